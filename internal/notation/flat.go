package notation

import (
	"slices"
	"strings"
)

// looksLikeFlat recognises a whole board on one line. No game is that long in two
// or three columns. As with a UCI row, a few cells may be missing.
func (p Parser) looksLikeFlat(text string) bool {
	if len(text) < p.Cells()*3/4 {
		return false
	}
	tokens, ok := p.tokens(text)
	return ok && len(tokens) > max(p.Cells()*3/4, 3*p.Rows) && !slices.ContainsFunc(tokens[1:len(tokens)-1], isLabel)
}

// parseFlat reads a board's cells, row by row from the top. One more number is an
// index before them or an outcome after them, whichever leaves a position.
func (p Parser) parseFlat(text string) Reading {
	const form = "flat"
	tokens, _ := p.tokens(text)
	var found []Reading
	if extra := len(tokens) - p.Cells(); extra >= 0 && extra <= 2 {
		for skip := extra / 2; skip <= min(extra, 1); skip++ {
			cells, others := tokens[skip:skip+p.Cells()], slices.Concat(tokens[:skip], tokens[skip+p.Cells():])
			if !slices.ContainsFunc(cells, isLabel) && !slices.ContainsFunc(others, func(m mark) bool { return !m.isNumber() }) {
				found = append(found, p.parseBoard(board{form: form, cells: cells}))
			}
		}
	}
	switch {
	case len(found) == 0 || len(tokens) != p.Cells() && !strings.ContainsAny(text, " ,;\t|"):
		return refused(badGrid(form, "a board on one line has %d cells, not %d", p.Cells(), len(tokens)))
	case len(found) == 1 || found[1].Err != nil:
		return found[0]
	case found[0].Err != nil || found[0].Game.String() == found[1].Game.String():
		return found[1]
	}
	return refused(badGrid(form, "this row has %d numbers, and either its first or its last is no cell: give the table a header", len(tokens)))
}

// CellColumns is where a table keeps a board's cells.
type CellColumns struct {
	// columns has the table's column for each place on the board.
	columns []int
	// named is for the names a1, a2 and so on, as in the UCI data set.
	named bool
}

// CellColumns finds a column for each cell in a header. They are named as cells,
// in any order, or numbered from the top left: by row and column, as in r0c0, or after
// one prefix, as in pos_01.
func (s Size) CellColumns(header []string) (CellColumns, bool) {
	if s.Columns == 0 || len(header) < s.Cells() {
		return CellColumns{}, false
	}
	named := map[string]int{}
	numbered := map[string]map[int]int{} // by prefix, then by number
	for i, name := range header {
		name = strings.ToLower(strings.TrimSpace(narrow(name)))
		if _, twice := named[name]; twice && isCells(name) {
			return CellColumns{}, false
		}
		named[name] = i
		if prefix := strings.TrimRightFunc(name, isDigit); prefix != name {
			if numbered[prefix] == nil {
				numbered[prefix] = map[int]int{}
			}
			numbered[prefix][atoi(name[len(prefix):])] = i
		}
	}
	if columns, ok := s.eachPlace(func(place int) (int, bool) { i, ok := named[s.nameAt(place)]; return i, ok }); ok {
		return CellColumns{columns, true}, true
	}
	if columns, ok := s.byRowAndColumn(header); ok {
		return CellColumns{columns: columns}, true
	}
	var found []CellColumns
	for _, numbers := range numbered {
		first := 1
		if _, ok := numbers[0]; ok {
			first = 0
		}
		columns, ok := s.eachPlace(func(place int) (int, bool) { i, ok := numbers[first+place]; return i, ok })
		if ok && len(numbers) <= s.Cells()+1 { // one more may be an outcome
			found = append(found, CellColumns{columns: columns})
		}
	}
	if len(found) != 1 {
		return CellColumns{}, false
	}
	return found[0], true
}

func (s Size) byRowAndColumn(header []string) (columns []int, ok bool) {
	at, first := map[[2]int]int{}, 1
	for i, name := range header {
		if numbers := strings.FieldsFunc(name, func(r rune) bool { return !isDigit(r) }); len(numbers) == 2 {
			row, column := atoi(numbers[0]), atoi(numbers[1])
			if name[0]|0x20 == 'x' || strings.HasPrefix(strings.ToLower(name), "col") || name[0]|0x20 == 'c' && leadingDigits(name[1:]) != "" {
				row, column = column, row
			}
			at[[2]int{row, column}], first = i, min(first, row)
		}
	}
	if len(at) != s.Cells() {
		return nil, false
	}
	return s.eachPlace(func(place int) (int, bool) {
		i, ok := at[[2]int{first + place/s.Columns, first + place%s.Columns}]
		return i, ok
	})
}

func (s Size) eachPlace(column func(place int) (int, bool)) (columns []int, ok bool) {
	columns = make([]int, s.Cells())
	for place := range columns {
		if columns[place], ok = column(place); !ok {
			return nil, false
		}
	}
	return columns, true
}

// ParseCells reads the board in a table's row, which has as many fields as its header.
func (p Parser) ParseCells(at CellColumns, fields []string) Reading {
	const form = "table"
	cells, letters := make([]mark, p.Cells()), true
	for place, column := range at.columns {
		m, ok := markOf(strings.Replace(narrow(fields[column]), ",", ".", 1)) // 1,0 where commas are decimal
		if !ok {
			return refused(badGrid(form, "%s is %q, which is neither a disc nor an empty cell", p.nameAt(place), excerpt(fields[column])))
		}
		cells[place], letters = m, letters && isUCICell(string(m))
	}
	if count(cells, blank) > 0 && (count(cells, "0") > 0 || count(cells, blueOrBlack) > count(cells, blank)) {
		return refused(badGrid(form, "%s has no value", p.nameAt(slices.Index(cells, blank))))
	}
	if letters {
		return p.rules(p.fixedPicture(cells, "x", "o"))
	}
	return p.parseBoard(board{form: form, cells: cells, coded: at.named})
}

// ParseRagged reads a UCI row whose other columns don't fit its header, since the
// cells can still be told by what they hold.
func (p Parser) ParseRagged(at CellColumns, line string) Reading {
	cells := slices.DeleteFunc(uciFields(narrow(line)), func(field string) bool { return !isUCICell(field) })
	if len(cells) != p.Cells() {
		return refused(badGrid("table", "this row doesn't have its header's columns"))
	}
	fields := make([]string, slices.Max(at.columns)+1)
	for i, column := range slices.Sorted(slices.Values(at.columns)) {
		fields[column] = cells[i]
	}
	return p.ParseCells(at, fields)
}
