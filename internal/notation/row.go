package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Part is what a line may be in a diagram, which is a board drawn over several lines.
type Part uint8

// The parts of a diagram.
const (
	NoPart Part = iota
	// Rule is a line of the frame, or an empty row that looks like one.
	Rule
	// Ruler names the columns.
	Ruler
	// OddRow has too many or too few cells.
	OddRow
	// RowOrMoves is a row such as 1122112, which by itself is a game.
	RowOrMoves
	Row
)

const (
	bars      = "|│┃║"
	narrowest = 4
)

// PartOf recognises a line of a diagram.
func (p Parser) PartOf(line string) Part {
	if p.Columns == 0 {
		return NoPart
	}
	line = narrow(line)
	cells, isRow := p.row(line)
	labels := len(cells) - p.Columns
	switch {
	case rulerWidth(line) == p.Columns:
		return Ruler
	case isRule(line) && (!isRow || isFiller(line, cells) || labels != 0):
		return Rule
	case !isRow || len(cells) < narrowest || len(cells) > 2*p.Columns || p.hasColours(line) && strings.ContainsFunc(line, isDigit),
		namesCell(line), p.scoresEachColumn(line):
		return NoPart
	}
	fits := labels == 0 || labels == 1 && (cells[0].isNumber() || cells[len(cells)-1].isNumber()) ||
		labels == 2 && cells[0].isNumber() && cells[0] == cells[len(cells)-1]
	switch moves := p.mayBeMoves(line); {
	case fits && moves:
		return RowOrMoves
	case fits:
		return Row
	case moves:
		return NoPart
	}
	return OddRow
}

// namesCell recognises "2. b1 e1", although each of its characters could be a mark.
func namesCell(line string) bool {
	return slices.ContainsFunc(words(line), func(word string) bool { return isCells(word) && word[0]|0x20 <= 'i' })
}

// scoresEachColumn recognises a line such as "12 -1 0 0 1 0 0 -1", whose moves are too
// many for a row's number.
func (p Parser) scoresEachColumn(line string) bool {
	moves, scores := p.cutColumnScores(line)
	return scores != nil && len(moves) > 1 && moves != strconv.Itoa(p.Rows)
}

// mayBeMoves reports whether a line is a game counted from 0, or could be meant as
// one counted from 1.
func (p Parser) mayBeMoves(line string) bool {
	text := strings.Trim(line, " \t[]\"'")
	p.Base = FromOne
	if p.after("").read(text) == nil {
		return true
	}
	p.Base = FromZero
	s := p.after("")
	return s.play("", s.read(text)).Err == nil
}

// row returns a line's cells, between any labels.
func (p Parser) row(line string) ([]mark, bool) {
	cells, ok := p.barred(line)
	if !ok {
		cells, ok = p.delimited(line)
	}
	if !ok {
		cells, ok = p.tokens(line)
	}
	return cells, ok && len(cells) > 2 && !slices.ContainsFunc(cells[1:len(cells)-1], isLabel)
}

// barred reads "| |X|O|", in which a space is a cell.
func (p Parser) barred(line string) ([]mark, bool) {
	fields := strings.Split(strings.Map(func(r rune) rune {
		if strings.ContainsRune(bars, r) {
			return '|'
		}
		return r
	}, line), "|")
	if len(fields) < narrowest {
		return nil, false
	}
	if len(fields) != p.Columns { // it has outer bars, with at most a label beyond each
		for _, outside := range [...]string{fields[0], fields[len(fields)-1]} {
			if label := strings.Trim(outside, " \t\r\"',;"); label != "" && !allDigits(label) {
				return nil, false
			}
		}
		fields = fields[1 : len(fields)-1]
	}
	return marksOf(fields)
}

// delimited reads a spreadsheet's row, in which nothing is a cell.
func (p Parser) delimited(line string) ([]mark, bool) {
	for _, delimiter := range [...]string{",", ";", "\t"} {
		if strings.Count(line, delimiter) == p.Columns-1 && !strings.ContainsFunc(line, isDigit) {
			return marksOf(strings.Split(line, delimiter))
		}
	}
	return nil, false
}

func marksOf(fields []string) ([]mark, bool) {
	cells := make([]mark, len(fields))
	for i, field := range fields {
		field = strings.Trim(field, " \t\r\"'()[]")
		m, ok := markOf(field)
		if !ok && allDigits(field) {
			m, ok = mark(field), true
		}
		if cells[i] = m; !ok {
			return nil, false
		}
	}
	return cells, true
}

var blankCells = strings.NewReplacer("[ ]", " . ", "( )", " . ", "' '", " . ", `" "`, " . ", "''", " . ", `""`, " . ")

// tokens reads marks that stand apart or run together. A number that is no mark
// stays as it is, since it may be a label.
func (p Parser) tokens(line string) (cells []mark, ok bool) {
	fields := strings.FieldsFunc(blankCells.Replace(line), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(bars+`,;:"'[]()`, r)
	})
	for i, field := range fields {
		if m, ok := markOf(field); ok {
			cells = append(cells, m)
			continue
		}
		if len(fields) > 1 && allDigits(field) && len(field) != p.Columns && (i == 0 || i == len(fields)-1) {
			cells = append(cells, mark(field))
			continue
		}
		for _, symbol := range field {
			m, ok := symbolMark(symbol)
			if !ok && !isDigit(symbol) {
				return nil, false
			} else if !ok {
				m = mark(symbol)
			}
			cells = append(cells, m)
		}
	}
	return cells, true
}

// isLabel reports whether m is a number that no cell holds.
func isLabel(m mark) bool { return allDigits(string(m)) && (len(m) > 1 || m[0] > '2') }

// IsRuler reports whether a line names the columns of a board of any width.
func IsRuler(line string) bool { return rulerWidth(narrow(line)) >= narrowest }

// rulerWidth counts the columns that a line names, which is 0 for any other line.
func rulerWidth(line string) int {
	names := strings.ToLower(strings.Map(func(r rune) rune {
		if isDigit(r) || unicode.IsLetter(r) {
			return r
		}
		return -1
	}, line))
	if strings.HasPrefix("123456789", names) || strings.HasPrefix("012345678", names) || strings.HasPrefix("abcdefghi", names) { //nolint:gocritic // The names are the prefix.
		return len(names)
	}
	return 0
}

// isRule reports whether a line has only what frames are drawn with.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 2 && !strings.ContainsFunc(line, func(r rune) bool {
		return !strings.ContainsRune(" \t+-=_|:~^/\\,;\"‾¯–—", r) && (r < '─' || r > '▟')
	})
}

// isFiller reports whether a row might as well be a rule, or a spreadsheet's empty row.
func isFiller(line string, cells []mark) bool {
	return count(cells, cells[0]) == len(cells) &&
		(cells[0] == "-" || cells[0] == "_" || cells[0] == blank && !strings.ContainsAny(line, bars))
}
