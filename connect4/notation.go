package connect4

import (
	"strings"
	"unicode"
)

const startWord = "start"

// Parse reads a game in any of these forms:
//
//	start                   the empty board, as is ""
//	4453                    moves; also "4 4 5 3", "4,4;5-3", "DDEC" or "４４５３"
//	......./…/...x... 53    a picture: six rows, top first; moves may follow
//	b,b,…,x,o,…,b,win       a UCI row: 42 cells from a1 to g6; an outcome may follow
//	{"board":[…],"mark":1}  a Kaggle ConnectX observation
//
// A refusal is a [*game.Error]. When a move is at fault, the game up to that
// move comes with it.
func Parse(text string) (Game, error) {
	start, moves, err := parseStart(strings.TrimSpace(narrow(text)))
	if err != nil {
		return Game{}, err
	}
	g := From(start)
	for _, symbol := range moves {
		if isSeparator(symbol) {
			continue
		}
		if g, err = g.playSymbol(symbol); err != nil {
			return g, err
		}
	}
	return g, nil
}

// parseStart reads the position that text begins with, and returns the rest.
func parseStart(text string) (start Position, moves string, err error) {
	switch {
	case len(text) >= len(startWord) && strings.EqualFold(text[:len(startWord)], startWord):
		return Position{}, text[len(startWord):], nil
	case strings.HasPrefix(text, "{"):
		return parseKaggle(text)
	case looksLikePicture(text):
		return parsePicture(text)
	case looksLikeUCI(text):
		start, err = parseUCI(text)
		return start, "", err
	default:
		return Position{}, text, nil
	}
}

func (g Game) playSymbol(symbol rune) (Game, error) {
	switch lower := unicode.ToLower(symbol); {
	case lower == '0':
		return g, noSuchColumn(g.Len()+1, 0)
	case '1' <= lower && lower <= '9':
		return g.Drop(Column(lower - '1'))
	case 'a' <= lower && lower <= 'g':
		return g.Drop(Column(lower - 'a'))
	default:
		return g, notAColumn(g.Len()+1, string(symbol))
	}
}

// isSeparator includes the comma and the long-vowel mark, which a Japanese
// keyboard gives for "," and "-".
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;-、､ー", r) || r > unicode.MaxASCII && unicode.Is(unicode.Dash, r)
}

// narrow turns full-width characters into ASCII.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, text)
}
