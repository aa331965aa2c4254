package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
)

// cutCell takes a letter and a row off the front of a word. A row has one digit,
// or is 10.
func cutCell(word string) (cell, rest string, ok bool) {
	if word == "" || word[0]|0x20 < 'a' || word[0]|0x20 > 'z' {
		return "", word, false
	}
	row := leadingDigits(word[1:])
	return word[:1+len(row)], word[1+len(row):], len(row) == 1 || row == "10"
}

// isCells reports whether a word is one or more cells, as in "d1" or "d1d2e1".
func isCells(word string) bool {
	for ok := true; ok; {
		if _, word, ok = cutCell(word); ok && word == "" {
			return true
		}
	}
	return false
}

// readCells checks that each cell is the one on which its disc lands.
func (s *sequence) readCells(word string) error {
	for word != "" {
		var cell string
		cell, word, _ = cutCell(word)
		column, ok := s.letter(rune(cell[0]))
		if !ok {
			return s.notAColumn(s.next(), cell[:1])
		}
		// The rules refuse a move in a full column.
		if lands := s.heights[column] + 1; lands <= s.Rows && cell[1:] != strconv.Itoa(lands) {
			cell, free := strings.ToLower(cell), cellName(column, lands-1)
			return &game.Error{
				Code: CodeWrongCell, Move: s.next(),
				Detail: fmt.Sprintf("a disc can't land on %s: the next free cell of that column is %s", cell, free),
				Params: map[string]string{"cell": cell, "free": free},
			}
		}
		s.drop(column)
	}
	return nil
}

// cellName takes a column and a row from the bottom, both from 0.
func cellName(column, row int) string { return string(rune('a'+column)) + strconv.Itoa(row+1) }
