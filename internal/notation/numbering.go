package notation

import (
	"errors"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// FirstColumn returns the number of the leftmost column.
func (o Options) FirstColumn() int {
	if o.Base == FromZero {
		return 0
	}
	return 1
}

func (p Parser) lastColumn() int { return p.FirstColumn() + p.Columns - 1 }

// Respell returns a move or a position, in canonical notation, as the user counts
// columns. Any other text stays as it is.
func (p Parser) Respell(text string) string {
	at := strings.IndexByte(text, ' ') + 1
	if p.Base != FromZero || at > 0 && !strings.Contains(text[:at], "/") || strings.Trim(text[at:], "123456789") != "" {
		return text
	}
	return text[:at] + strings.Map(func(r rune) rune { return r - 1 }, text[at:])
}

// RespellProse is Respell for the moves in an English sentence. A digit by itself is
// a move, unless it counts something.
func (p Parser) RespellProse(text string) string {
	if p.Base != FromZero {
		return text
	}
	said := strings.Split(text, " ")
	counting := false // in a list such as "rows 1, 3 and 5"
	for i, word := range said {
		bare := strings.ToLower(strings.TrimRight(word, ".,:;"))
		switch {
		case len(bare) != 1 || !isDigit(rune(bare[0])):
			counting = word == bare && (slices.Contains([]string{"move", "moves", "row", "rows"}, bare) || counting && (bare == "and" || bare == "or")) || word == "Move"
		case !counting && (bare != word || i+1 == len(said) || !slices.Contains([]string{"move", "moves", "more", "plies"}, strings.TrimRight(said[i+1], ".,:;"))):
			said[i] = p.Respell(bare) + word[1:]
		}
	}
	return strings.Join(said, " ")
}

// RespellError is Respell for the column that a refusal by the rules names.
func (p Parser) RespellError(err error) error {
	refusal, ok := errors.AsType[*game.Error](err)
	if !ok || p.Base != FromZero || refusal.Code != CodeColumnFull {
		return err
	}
	return ColumnFull(refusal.Move, atoi(p.Respell(refusal.Params["column"])))
}
