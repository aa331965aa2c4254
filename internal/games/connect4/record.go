package connect4

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/internal/games"
)

const (
	cells        = connect4.Columns * connect4.Rows
	maxPonsScore = 18
	columnDigits = "1234567"
)

// newRecordReader knows two kinds of data file: UCI rows under a header, and the
// benchmark sets' "MOVES SCORE".
func newRecordReader() func(string) games.Record {
	var header uciHeader
	return func(line string) games.Record {
		fields := strings.FieldsFunc(width.Fold.String(line), func(r rune) bool {
			return r == ' ' || r == '\t' || r == ',' || r == ';' || r == '|'
		})
		if len(fields) < cells {
			return dropScore(line, fields)
		}
		if found, ok := parseUCIHeader(fields); ok {
			header = found
			return games.Record{Header: true}
		}
		return games.Record{Position: cmp.Or(header.arrange(fields), line)}
	}
}

// dropScore takes two fields for a position and its score, if they can be.
func dropScore(line string, fields []string) games.Record {
	if len(fields) != 2 || fields[0] != "start" && !allColumns(fields[0]) {
		return games.Record{Position: line}
	}
	moves, scoreText := fields[0], strings.Replace(fields[1], "−", "-", 1)
	if score, err := strconv.Atoi(scoreText); err != nil || score < -maxPonsScore || score > maxPonsScore {
		return games.Record{Position: line}
	}
	record := games.Record{Position: moves}
	if allColumns(moves + scoreText) {
		record.Note = fmt.Sprintf("%q is read as the position %s and its score; write %[2]s%s if all of it is moves",
			line, moves, scoreText)
	}
	return record
}

func allColumns(text string) bool { return strings.Trim(text, columnDigits) == "" }

// uciHeader has an entry for each column of a file: the place of that cell in a
// UCI row, or notACell. A data frame may have been saved with its columns in any
// order, and with an index or others among them.
type uciHeader []int

const notACell = -1

// parseUCIHeader recognises a row that names each cell, a1 to g6, once.
func parseUCIHeader(fields []string) (uciHeader, bool) {
	header := slices.Repeat(uciHeader{notACell}, len(fields))
	var named [cells]int
	for i, name := range fields {
		name = strings.ToLower(name)
		if len(name) == 2 && 'a' <= name[0] && name[0] <= 'g' && '1' <= name[1] && name[1] <= '6' {
			header[i] = int(name[0]-'a')*connect4.Rows + int(name[1]-'1')
			named[header[i]]++
		}
	}
	return header, slices.Min(named[:]) == 1 && slices.Max(named[:]) == 1
}

// arrange returns a row's cells as a plain UCI row, or "" if they don't fit the
// header.
func (h uciHeader) arrange(fields []string) string {
	if len(fields) != len(h) {
		// Another column is empty, unnamed or of several words. The cells can
		// still be told by what they hold.
		h = slices.DeleteFunc(slices.Clone(h), func(place int) bool { return place == notACell })
		fields = slices.DeleteFunc(fields, func(field string) bool { return len(field) != 1 || !strings.ContainsAny(field, "xobXOB") })
	}
	if len(h) == 0 || len(fields) != len(h) {
		return ""
	}
	var row [cells]string
	for i, place := range h {
		if place != notACell {
			row[place] = fields[i]
		}
	}
	return strings.Join(row[:], ",")
}
