// Package notation reads positions as people and other programs write them, for
// a game of falling discs on a board of any size.
//
// It only translates. [Parser.Parse] recognises a form by its shape, that form's
// file turns it into canonical notation, and the game's own rules read that. A
// text that has two readings is refused with [CodeAmbiguous].
package notation

import (
	"fmt"
	"strings"

	"github.com/inarow/inarow/game"
)

const startWord = "start"

// Size is a board's shape, and the length of a winning line. It has at most 9
// columns, since a move is one digit.
type Size struct{ Columns, Rows, Line int }

// Cells returns the number of cells on the board.
func (s Size) Cells() int { return s.Columns * s.Rows }

// GameID returns the id of the game that has the size.
func (s Size) GameID() string { return fmt.Sprintf("connect%d-%dx%d", s.Line, s.Columns, s.Rows) }

// Parser reads one game's positions.
type Parser struct {
	// Game is the game's id, which links and JSON objects may name.
	Game string
	// Size is zero for a game with no falling discs. Its own notation is then the
	// only one, bare or in a link or a JSON object.
	Size
	Options
	// Rules reads canonical notation: column digits from 1, after a picture and a
	// space if there is one. With a bad move, it returns the game up to that move.
	Rules func(canonical string) (game.Game, error)
	// Resize, if set, lets a Kaggle configuration pick the game with an id. Without
	// it, one for another size is refused.
	Resize func(id string) (Parser, error)
}

// Reading is what a text holds.
type Reading struct {
	// Game may come with an Err, and is then the game up to the bad move.
	Game game.Game
	Note Note
	Err  error
}

// Note tells of a choice that the reader made. Notes of one Kind say the same
// about different lines.
type Note struct{ Kind, Text string }

func refused(err error) Reading { return Reading{Err: err} }

// Parse reads one position in any form.
func (p Parser) Parse(text string) Reading {
	if p.IsPlain(text) || p.isCanonicalPicture(text) {
		return p.rules(text)
	}
	readings := p.ParseAll(text)
	if len(readings) != 1 {
		return refused(badNotation(0, text, "this is a list of %d positions, where one is wanted", len(readings)))
	}
	return readings[0]
}

// ParseAll is Parse for a text that may also be a JSON list of positions.
func (p Parser) ParseAll(text string) []Reading {
	if trimmed := DropName(strings.TrimSpace(narrow(text))); OpensLiteral(trimmed) && !p.listsRows(trimmed) {
		return p.parseLiteral(trimmed)
	}
	return []Reading{p.parseText(text)}
}

// listsRows reports whether text is a diagram whose rows are each in brackets.
func (p Parser) listsRows(text string) bool {
	first, _, more := strings.Cut(text, "\n")
	return more && Depth(first) == 0 && p.looksLikeDiagram(text)
}

func (p Parser) parseText(written string) Reading {
	text := strings.TrimSpace(narrow(written))
	switch {
	case IsLink(text):
		return p.parseLink(text)
	case p.Columns == 0:
		return p.rules(written)
	case p.looksLikePicture(text):
		return p.parsePicture(text)
	case p.looksLikeDiagram(text):
		return p.Diagram(strings.Split(text, "\n"))
	case p.looksLikeUCI(text):
		return p.parseUCI(text)
	case p.looksLikeFlat(text):
		return p.parseFlat(text)
	default:
		return p.parseFields(text)
	}
}

// IsPlain reports whether text is nothing but canonical moves.
func (p Parser) IsPlain(text string) bool {
	for i := range len(text) {
		if text[i] < '1' || text[i] > '0'+byte(p.Columns) {
			return false
		}
	}
	return p.Base != FromZero && len(text) > 0 && (len(text) != p.Cells() || strings.Trim(text, "12") != "")
}

func (p Parser) rules(canonical string) Reading {
	g, err := p.Rules(canonical)
	return Reading{Game: g, Err: err}
}
