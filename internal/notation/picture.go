package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inarow/inarow/game"
)

// looksLikePicture leaves "4/4" to be refused as moves, and "1. d1 1/2" to be read.
func (p Parser) looksLikePicture(text string) bool {
	top, _, slashed := strings.Cut(text, "/")
	if !slashed || splitNumbered(top) != nil {
		return false
	}
	if moves, ended := p.cutResult(text); ended.text != "" && !strings.Contains(moves, "/") {
		return false
	}
	slashes := strings.Count(text, "/")
	return strings.ContainsAny(text, ".xoXO") && (slashes == p.Rows-1 || !p.looksLikeDiagram(text)) ||
		slashes == p.Rows-1 && utf8.RuneCountInString(top) == p.Columns
}

// isCanonicalPicture reports whether text is a picture, and any moves, as Rules reads them.
func (p Parser) isCanonicalPicture(text string) bool {
	picture, moves, spaced := strings.Cut(text, " ")
	if p.Columns == 0 || len(picture) != p.Rows*(p.Columns+1)-1 || p.First != "" || spaced && !p.IsPlain(moves) {
		return false
	}
	for i := range len(picture) {
		if slash := i%(p.Columns+1) == p.Columns; slash && picture[i] != '/' || !slash && strings.IndexByte(".xo", picture[i]) < 0 {
			return false
		}
	}
	return true
}

// cutPicture parts a picture's rows from what follows them.
func cutPicture(text string) (rows []string, rest string) {
	rows = strings.Split(text, "/")
	bottom := strings.TrimSpace(rows[len(rows)-1])
	if end := strings.IndexFunc(bottom, isSeparator); end >= 0 {
		bottom, rest = bottom[:end], bottom[end:]
	}
	rows[len(rows)-1] = bottom
	return rows, rest
}

// parsePicture reads rows joined by "/", and any moves after them.
func (p Parser) parsePicture(text string) Reading {
	const form = "picture"
	// Without an x or an o, its discs are other marks, or it has none.
	if !strings.ContainsAny(text, "xoXO") && strings.Count(text, "/") == p.Rows-1 && !strings.ContainsFunc(text, unicode.IsSpace) {
		if rows := strings.Split(text, "/"); p.CountRows(rows) == p.Rows && (!strings.Contains(text, ".") || strings.ContainsAny(text, "rR")) {
			return p.Diagram(rows)
		}
	}
	rows, rest := cutPicture(text)
	if len(rows) != p.Rows {
		return refused(badGrid(form, "a picture has %d rows joined by \"/\", not %d", p.Rows, len(rows)))
	}
	cells := make([]mark, 0, p.Cells())
	for i, row := range rows {
		row = strings.TrimSpace(row)
		if n := utf8.RuneCountInString(row); n != p.Columns {
			return refused(badGrid(form, "a picture's rows have %d cells, but row %d from the top has %d", p.Columns, i+1, n))
		}
		for _, symbol := range row {
			at := strings.IndexRune(".xo", unicode.ToLower(symbol))
			if at < 0 {
				return refused(badGrid(form, "a picture's cells are x, o or \".\", but %s is %q", p.nameAt(len(cells)), string(symbol)))
			}
			cells = append(cells, mark(".xo"[at:at+1]))
		}
	}
	return p.parseMoves(p.fixedPicture(cells, "x", "o"), p.dropScores(rest))
}

// Board returns the picture of a game's last position, which tells whether two games
// have come to the same board.
func (p Parser) Board(g game.Game) string {
	cells := slices.Repeat([]mark{dot}, p.Cells())
	start := g.Prefix(0).String()
	if start == startWord {
		start = p.picture(cells, "x", "o")
	}
	picture, heights, side := []byte(start), p.after(start).heights, g.Prefix(0).Turn()
	for _, move := range g.Moves() {
		column := int(move[0] - '1')
		heights[column]++
		picture[(p.Rows-heights[column])*(p.Columns+1)+column], side = ".xo"[side], side.Other()
	}
	return string(picture)
}
