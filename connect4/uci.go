package connect4

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const uciCells = Columns * Rows

// uciFields splits a row as spreadsheets save it, with or without quotes.
func uciFields(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r == ',' || r == ';' || r == '"' || r == '\'' || unicode.IsSpace(r)
	})
}

// looksLikeUCI takes a row with a few cells too many, too few or misspelt for a
// UCI row too, so that the refusal speaks of what its writer meant. No game has
// that many fields of x, o and b: x and o aren't columns, and b holds six discs.
func looksLikeUCI(text string) bool {
	const enough = uciCells / 2
	if !strings.ContainsAny(text, "xobXOB") {
		return false
	}
	cells := 0
	for _, field := range uciFields(text) {
		if field == "x" || field == "o" || field == "b" {
			cells++
		}
	}
	return cells >= enough
}

func parseUCI(text string) (Position, error) {
	const form = "uci"
	fields := uciFields(text)
	if isOutcome(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	if len(fields) == uciCells+1 && len(fields[uciCells]) > 1 {
		return Position{}, badGrid(form, "a UCI row's outcome is win, loss, draw or a number, not %q", excerpt(fields[uciCells]))
	}
	if len(fields) != uciCells {
		return Position{}, badGrid(form, "a UCI row has 42 cells, not %d", len(fields))
	}
	var g grid
	for i, field := range fields {
		if cell := CellAt(Column(i/Rows), i%Rows); len(field) != 1 || !g.put(cell, rune(field[0]), 'b') {
			return Position{}, badGrid(form, "a UCI row's cells are x, o or b, but %s is %q", cell, excerpt(field))
		}
	}
	return g.position()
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
