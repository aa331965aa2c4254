package records

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/notation"
)

// table is what a header says about the rows under it.
type table struct {
	delimiter rune
	names     []string
	// mayHaveIndex is for a header as pandas prints it or R saves it, with no name for the index.
	mayHaveIndex bool
	// The positions are in one column, or each cell has its own.
	column int
	cells  *notation.CellColumns
	// err is for a header that doesn't settle which column it is.
	err  error
	rows int
}

func (t *table) withoutIndex(fields []string) []string {
	if t.mayHaveIndex && len(fields) == len(t.names)+1 && (fields[0] == strconv.Itoa(t.rows) || fields[0] == strconv.Itoa(t.rows+1) && len(t.names) > 1) {
		return fields[1:]
	}
	return fields
}

// readRow reads a line under a header, and reports whether it is a row.
func (f *file) readRow(l line) bool {
	t := f.table
	if l.content() == "" && !strings.HasPrefix(strings.TrimSpace(l.raw), "#"+string(t.delimiter)) || isRule(l.raw) {
		f.take(1)
		return true
	}
	fields, length := f.gatherRow(l, t.delimiter)
	if len(fields) > len(t.names) {
		fields = split(l.drawn(), t.delimiter)
	}
	for len(fields) > len(t.names) && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	fields = t.withoutIndex(fields)

	var r notation.Reading
	switch named := slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return name == "" }); {
	case t.cells != nil && (len(fields) < f.Cells()/2 && len(strings.Fields(l.raw)) < f.Cells()/2 || notation.OpensLiteral(l.content())),
		t.cells == nil && len(t.names) == 1 && len(fields) > 1 && f.Column == "",
		t.cells == nil && len(named) == 1 && t.column == 0 && f.Column == "" && f.PartOf(l.drawn()) != notation.NoPart:
		t.rows++
		return false
	case t.cells != nil && len(fields) == len(t.names):
		fields[len(fields)-1] = datafile.Uncomment(fields[len(fields)-1])
		r = f.ParseCells(*t.cells, fields)
	case t.cells != nil:
		r = f.ParseRagged(*t.cells, l.content())
	case len(t.names) == 1:
		r = f.parseCell([]string{strings.Join(fields, " ")}, 0)
	case len(fields) > len(t.names):
		r.Err = badRow(l.raw, "this row has %d cells, and its header %d: put a cell that has a %q in quotes", len(fields), len(t.names), t.delimiter)
	default:
		r = f.parseCell(fields, t.column)
	}
	if r.Err != nil && (f.headerAt(0) != nil || len(fields) < len(t.names) && f.isTitle(l)) {
		f.table = nil // joined files have a header each
		return false
	}
	if err := f.checkSize(t, fields); err != nil {
		r = notation.Reading{Err: err}
	}
	t.rows++
	f.take(length)
	f.emit(l, r)
	return true
}

// checkSize refuses a row whose other columns hold a configuration for another game.
func (f *file) checkSize(t *table, fields []string) error {
	if at := slices.Index(t.names, "configuration"); 0 <= at && at < len(fields) {
		return f.CheckConfiguration(fields[at])
	}
	if !slices.Contains(t.names, "inarow") { // alone, "columns" could be the moves
		return nil
	}
	var given []string
	for _, name := range [...]string{"inarow", "rows", "columns"} {
		if at := slices.Index(t.names, name); 0 <= at && at < len(fields) && (at != t.column || t.cells != nil) && fields[at] != "" {
			given = append(given, fmt.Sprintf("%q:%q", name, strings.TrimSuffix(fields[at], ".0")))
		}
	}
	return f.CheckConfiguration("{" + strings.Join(given, ",") + "}")
}

// gatherRow splits a row, whose quoted cells may have line breaks.
func (f *file) gatherRow(l line, delimiter rune) (fields []string, length int) {
	const mostLines = 100
	text := l.raw
	for length = 1; length <= mostLines; length++ {
		fields, open := splitQuoted(text, delimiter)
		if !open {
			return fields, length
		}
		next, ok := f.peek(length, moment)
		if !ok || next.err != nil {
			break
		}
		text += "\n" + next.raw
	}
	return split(l.raw, delimiter), 1
}

// pickColumn reads the column that the user names, in a line with no header.
func (f *file) pickColumn(l line) notation.Reading {
	if text := l.content(); notation.OpensLiteral(text) && !isNumber(f.Column) {
		return f.Parse(text)
	}
	n, err := strconv.Atoi(f.Column)
	if err != nil {
		return notation.Reading{Err: badRow(l.raw, "no header above this line has the column %.40q, which --column names", f.Column)}
	}
	text := l.drawn()
	delimiter := delimiterOf(text)
	if f.Columns == 0 && delimiter == spaces { // there spaces part moves
		delimiter = '\t'
	}
	return f.parseCell(split(text, delimiter), n-1)
}

func (f *file) parseCell(fields []string, column int) notation.Reading {
	if column >= len(fields) {
		return notation.Reading{Err: badRow(strings.Join(fields, " "), "this row has no column %d", column+1)}
	}
	p, text := f.Parser, fields[column]
	if p.Column = ""; !strings.Contains(text, "\n") {
		// A column of numbers that has a gap becomes decimals. Excel is told to keep
		// one as text by a leading ' or =.
		if text = strings.TrimLeft(line{raw: text}.content(), "'=`"); isNumber(strings.TrimSuffix(text, ".0")) {
			text = strings.TrimSuffix(text, ".0")
		}
		if text = strings.Trim(text, "\"`"); hasThousands(text, ",") {
			text = strings.ReplaceAll(text, ",", "")
		} else if hasThousands(text, ".") {
			if strings.HasPrefix(text, "1.") {
				return notation.Reading{Err: badRow(text, "the 1. of %.20q may be a move or a move's number: keep that column as text", text)}
			}
			text = strings.ReplaceAll(text, ".", "")
		}
	}
	if isMissing(text) {
		return notation.Reading{Err: badRow("", "column %d of this row is empty: write start for the empty board", column+1)}
	}
	return p.Parse(text)
}

// isMissing recognises what tables have in place of a value.
func isMissing(cell string) bool {
	return strings.HasPrefix(cell, "#") || slices.Contains([]string{"", "nan", "na", "<na>", "n/a", "null", "none"}, strings.ToLower(strings.Trim(cell, " -–—()[]"))) && cell != "[]"
}

// hasThousands recognises a number that a spreadsheet shows as 44,536 or 44.536.
func hasThousands(text, separator string) bool {
	groups := strings.Split(text, separator)
	return len(groups) > 1 && isNumber(groups[0]) && !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 || !isNumber(group) })
}

func badRow(text, format string, args ...any) error {
	return &game.Error{Code: game.CodeBadNotation, Detail: fmt.Sprintf(format, args...), Params: map[string]string{"text": fmt.Sprintf("%.20s", text)}}
}
