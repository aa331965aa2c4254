package records

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/internal/notation"
)

var nameSpacing = strings.NewReplacer("_", " ", "-", " ", "*", "", "`", "", "'", "", `"`, "", "“", "", "”", "")

func plainName(name string) string {
	return strings.Join(strings.Fields(nameSpacing.Replace(strings.ToLower(name))), " ")
}

// headerAt recognises a header, i lines on, by its names.
func (f *file) headerAt(i int) *table {
	l, _ := f.peek(i, forever)
	text := strings.TrimSpace(l.raw)
	commented := strings.HasPrefix(text, "# ") // numpy.savetxt writes its header so
	if text = strings.TrimPrefix(text, "# "); !commented && !strings.HasPrefix(text, "#") && !strings.HasPrefix(text, "|") {
		text = l.drawn()
	}
	if strings.TrimSpace(text) == "" || notation.OpensLiteral(strings.TrimSpace(text)) || notation.IsLink(text) {
		return nil
	}
	t := &table{delimiter: delimiterOf(text)}
	t.names, t.mayHaveIndex = split(text, t.delimiter), t.delimiter == spaces || strings.HasPrefix(text, `"`)
	if cells, ok := f.CellColumns(t.names); ok && f.Column == "" {
		t.cells = &cells
		return t
	}
	if commented && f.Column == "" || strings.HasPrefix(text, "#") && (len(t.names) < 2 || t.names[0] != "#") {
		return nil
	}
	found := f.positionColumns(t.names)
	if len(found) == 0 {
		return nil
	}
	if t.column = found[0]; t.delimiter == spaces && len(t.names) > 1 && !f.rowFollows(t, i) {
		return nil
	}
	if len(found) > 1 {
		t.err = whichColumn(t.names, found)
	}
	return t
}

// positionColumns returns the columns that a header may keep its positions in.
func (f *file) positionColumns(names []string) []int {
	named := func(wanted ...string) (found []int) {
		for i, name := range names {
			if slices.Contains(wanted, plainName(name)) {
				found = append(found, i)
			}
		}
		return found
	}
	if f.Column != "" && !isNumber(f.Column) {
		return named(plainName(f.Column))
	}
	for _, group := range notation.PositionNames {
		found := named(group...)
		if n, _ := strconv.Atoi(f.Column); len(found) > 0 && n > 0 {
			return []int{n - 1}
		} else if len(found) > 0 {
			return found
		}
	}
	return nil
}

// rowFollows tells a header that is only spaced from a title with "moves" in it.
func (f *file) rowFollows(t *table, i int) bool {
	next, ok := f.peek(i+1, moment)
	if ok && (isRule(next.raw) || next.isBlank()) {
		next, ok = f.peek(i+2, moment)
	}
	fields := t.withoutIndex(split(next.drawn(), spaces))
	return ok && len(fields) == len(t.names) && t.column < len(fields) && !isWordy(fields[t.column])
}

func whichColumn(names []string, columns []int) error {
	var numbers, flags []string
	for _, column := range columns[:min(len(columns), 8)] {
		numbers, flags = append(numbers, strconv.Itoa(column+1)), append(flags, fmt.Sprintf("--column %d (%.30s)", column+1, names[column]))
	}
	return notation.Ambiguous(notation.OptionColumn, numbers,
		"more than one of this table's columns may hold its positions: say which with %s", strings.Join(flags, " or "))
}

func (f *file) readHeader(l line) bool {
	t := f.headerAt(0)
	if t == nil {
		return false
	}
	f.take(1)
	if f.table = t; t.err != nil {
		f.send(Record{Line: l.number, Reading: notation.Reading{Err: t.err}, Fatal: true})
	}
	return true
}
