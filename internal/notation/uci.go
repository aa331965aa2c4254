package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// uciFields splits a row as spreadsheets save it, with or without quotes.
func uciFields(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r == ',' || r == ';' || r == '"' || r == '\'' || r == '|' || unicode.IsSpace(r)
	})
}

func isUCICell(field string) bool { return field == "x" || field == "o" || field == "b" }

// looksLikeUCI takes a row with a few cells too many, too few or misspelt for a
// UCI row too, so that the refusal speaks of what its writer meant. No game has
// that many fields of x, o and b: x and o aren't columns, and b soon fills.
func (p Parser) looksLikeUCI(text string) bool {
	if !strings.ContainsAny(text, "xobXOB") {
		return false
	}
	cells, fields := 0, uciFields(text)
	for _, field := range fields {
		if isUCICell(field) {
			cells++
		} else if field == "." || field == "-" || field == "_" { // the empty cells of another form
			return false
		}
	}
	return cells >= p.Cells()/2 && cells > len(fields)/2
}

// parseUCI reads the cells column by column, each from the bottom. An index may
// come before them, and an outcome after.
func (p Parser) parseUCI(text string) Reading {
	const form = "uci"
	fields := uciFields(text)
	if isOutcome(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	if len(fields) > p.Cells() && allDigits(fields[0]) {
		fields = fields[1:]
	}
	if last := fields[len(fields)-1]; len(fields) == p.Cells()+1 && len(last) > 1 {
		return refused(badGrid(form, "a UCI row's outcome is win, loss, draw or a number, not %q", excerpt(last)))
	}
	if len(fields) != p.Cells() {
		return refused(badGrid(form, "a UCI row has %d cells, not %d", p.Cells(), len(fields)))
	}
	cells := make([]mark, p.Cells())
	for i, field := range fields {
		place := p.place(i/p.Rows, i%p.Rows)
		if cells[place] = mark(field); !isUCICell(field) {
			return refused(badGrid(form, "a UCI row's cells are x, o or b, but %s is %q", p.nameAt(place), excerpt(field)))
		}
	}
	return p.rules(p.fixedPicture(cells, "x", "o"))
}

// isOutcome accepts numbers, because copies of the data set often encode the
// label as one.
func isOutcome(field string) bool {
	if slices.Contains([]string{"win", "loss", "draw"}, field) {
		return true
	}
	_, err := strconv.ParseFloat(field, 64)
	return err == nil
}
