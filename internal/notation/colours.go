package notation

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/inarow/inarow/game"
)

// cutColour takes a colour's name, initial or emoji off the front of text.
func cutColour(text string) (colour mark, rest string, ok bool) {
	for _, name := range colourNames {
		if rest, found := cutPrefixFold(text, string(name)); found {
			return name, rest, true
		}
	}
	symbol, size := utf8.DecodeRuneInString(text)
	colour, ok = symbolMark(symbol)
	return colour, text[size:], ok && !isDigit(symbol) && !colour.isEmpty() && colour != "a" && colour != "e" && colour != "*"
}

func isColourSeparator(r rune) bool { return isSeparator(r) || strings.ContainsRune(":_=()", r) }

// hasColours recognises "R4 Y4", "red: 4" and "A_Red". A B alone is a column.
func (p Parser) hasColours(text string) bool {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > 'i' || 'I' < r && r <= 'Z' }) {
		return false
	}
	colours, moves := splitColours(text)
	for _, colour := range colours {
		if colour != blueOrBlack {
			return len(moves) == len(colours)
		}
	}
	return false
}

// splitColours parts the colours from the moves, each of which is a column or a
// cell. It returns nothing if they don't take turns in the text.
func splitColours(text string) (colours []mark, moves []string) {
	text = strings.TrimLeftFunc(text, isColourSeparator)
	_, rest, colourLeads := cutColour(text)
	if _, _, twice := cutColour(strings.TrimLeftFunc(rest, isColourSeparator)); twice && strings.IndexAny(text, "bB") == 0 {
		colourLeads = false // "B_Red"
	}
	for wantColour := colourLeads; text != ""; wantColour = !wantColour {
		if wantColour {
			colour, rest, ok := cutColour(text)
			if !ok {
				return nil, nil
			}
			colours, text = append(colours, colour), rest
		} else if letter := text[0] | 0x20; !isDigit(rune(text[0])) && (letter < 'a' || letter > 'i') {
			return nil, nil
		} else if cell, rest, ok := cutCell(text); ok {
			moves, text = append(moves, cell), rest
		} else {
			moves, text = append(moves, text[:1]), text[1:]
		}
		text = strings.TrimLeftFunc(text, isColourSeparator)
	}
	return colours, moves
}

// dropColours checks that two colours take turns, and returns the moves.
func dropColours(text string) (string, error) {
	colours, moves := splitColours(text)
	for i := 1; i < len(colours); i++ {
		var detail string
		switch {
		case colours[i] == colours[i-1]:
			detail = fmt.Sprintf("%s moves twice in a row", colours[i])
		case colours[i] != colours[i%2]:
			detail = fmt.Sprintf("it is %s's turn, not %s's", colours[i%2], colours[i])
		default:
			continue
		}
		return "", &game.Error{Code: CodeWrongColour, Move: i + 1, Detail: detail, Params: map[string]string{"colour": string(colours[i])}}
	}
	return strings.Join(moves, " "), nil
}
