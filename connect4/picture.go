package connect4

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// String returns the position as a picture grid: six rows, top first, joined by
// "/", of x for the first player, o for the second and "." for an empty cell.
func (p Position) String() string {
	var picture strings.Builder
	for row := Rows - 1; row >= 0; row-- {
		for c := range Column(Columns) {
			side, _ := p.At(CellAt(c, row))
			picture.WriteByte(".xo"[side])
		}
		if row > 0 {
			picture.WriteByte('/')
		}
	}
	return picture.String()
}

// looksLikePicture leaves "4/4" to be refused as moves.
func looksLikePicture(text string) bool {
	return strings.Contains(text, "/") && strings.ContainsAny(text, ".xoXO")
}

func parsePicture(text string) (Position, string, error) {
	const form = "picture"
	rows := strings.Split(text, "/")
	if len(rows) != Rows {
		return Position{}, "", badGrid(form, "a picture has 6 rows joined by \"/\", not %d", len(rows))
	}
	bottom, moves := strings.TrimSpace(rows[Rows-1]), ""
	if end := strings.IndexFunc(bottom, isSeparator); end >= 0 {
		bottom, moves = bottom[:end], bottom[end:]
	}
	rows[Rows-1] = bottom

	var g grid
	for i, row := range rows {
		row = strings.TrimSpace(row)
		if n := utf8.RuneCountInString(row); n != Columns {
			return Position{}, "", badGrid(form, "a picture's rows have 7 cells, but row %d from the top has %d", i+1, n)
		}
		for c, symbol := range []rune(row) {
			if cell := CellAt(Column(c), Rows-1-i); !g.put(cell, unicode.ToLower(symbol), '.') {
				return Position{}, "", badGrid(form, "a picture's cells are x, o or \".\", but %s is %q", cell, string(symbol))
			}
		}
	}
	p, err := g.position()
	return p, moves, err
}
