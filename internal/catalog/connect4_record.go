package catalog

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/inarow/inarow/connect4"
)

const (
	connect4Cells = connect4.Columns * connect4.Rows
	maxPonsScore  = 18
	columnDigits  = "1234567"
)

// record knows two kinds of data file: UCI rows under a header, and the
// benchmark sets' "MOVES SCORE".
func (connect4Rules) record(line string) Record {
	fields := strings.FieldsFunc(width.Narrow.String(line), func(r rune) bool {
		return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '|'
	})
	if isUCIHeader(fields) {
		return Record{Header: true}
	}
	if len(fields) != 2 || fields[0] != "start" && !allColumns(fields[0]) {
		return Record{Position: line}
	}
	moves, scoreText := fields[0], strings.Replace(fields[1], "−", "-", 1)
	if score, err := strconv.Atoi(scoreText); err != nil || score < -maxPonsScore || score > maxPonsScore {
		return Record{Position: line}
	}
	record := Record{Position: moves}
	if allColumns(moves + scoreText) {
		record.Note = fmt.Sprintf("%q is read as the position %s and its score; write %[2]s%s if all of it is moves",
			line, moves, scoreText)
	}
	return record
}

func allColumns(text string) bool { return strings.Trim(text, columnDigits) == "" }

// isUCIHeader recognises the cells' names, a1 to g6, with or without a name for
// the outcome. Any other order is refused as a bad line, since the rows under
// it would be misread.
func isUCIHeader(fields []string) bool {
	if len(fields) < connect4Cells {
		return false
	}
	for i, field := range fields[:connect4Cells] {
		cell := connect4.CellAt(connect4.Column(i/connect4.Rows), i%connect4.Rows)
		if !strings.EqualFold(field, cell.String()) {
			return false
		}
	}
	return true
}
