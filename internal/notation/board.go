package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// board is the marks of a grid, row by row from the top, before anyone knows which
// is whose.
type board struct {
	form  string
	cells []mark
	// caption is the words round the board, which may say who is to move.
	caption string
	// coded is for numbers that stand for names in an order of their own, so that 1
	// need not have begun.
	coded bool
}

// customs are the pairs of marks of which the first begins, unless the board or the
// user says otherwise.
var customs = [][2]mark{{"x", "o"}, {"1", "2"}, {"1", "-1"}}

// place returns the index of a cell in a board.
func (s Size) place(column, row int) int { return (s.Rows-1-row)*s.Columns + column }

func (s Size) nameAt(place int) string { return cellName(place%s.Columns, s.Rows-1-place/s.Columns) }

// parseBoard works out which mark is empty and which began.
func (p Parser) parseBoard(b board) Reading {
	discs := p.discsOf(b.cells)
	if len(discs) > 2 {
		return refused(badGrid(b.form, "a board has two kinds of disc, but this one has %s", join(discs)))
	}
	if p.floats(b.cells, discs) && !p.floats(p.upsideDown(b.cells), discs) {
		return p.refuseUpsideDown(b, discs)
	}
	discs = append(discs, "", "")[:2] // a side that has no disc yet has no mark
	one, other := discs[0], discs[1]
	if count(b.cells, other) > count(b.cells, one) {
		one, other = other, one
	}
	read := func(first, second mark) Reading { return p.rules(p.picture(b.cells, first, second)) }
	switch said := p.saidToBegin(b, one, other); {
	case said == one && one != "":
		return read(one, other)
	case said == other && other != "":
		return read(other, one)
	case p.First != "" && one != "":
		return refused(p.noSuchMark(b, one, other))
	case other == "" || count(b.cells, one) != count(b.cells, other):
		return withCustom(read(one, other), one, other)
	}

	// With equal counts, only a line of four tells: its owner moved last.
	if slices.Contains(customs, [2]mark{other, one}) {
		one, other = other, one
	}
	straight, swapped := read(one, other), read(other, one)
	switch {
	case straight.Err != nil && swapped.Err == nil:
		return withCustom(swapped, other, one)
	case straight.Err != nil || swapped.Err != nil:
		return straight
	case slices.Contains(customs, [2]mark{one, other}) && (!b.coded || other != "2"):
		return straight
	}
	return refused(Ambiguous(OptionFirst, []string{string(one), string(other)},
		"%s and %s have the same number of discs, so either may have begun: say which with --first %[1]s or --first %[2]s", one, other))
}

// saidToBegin returns the mark that the user or the caption says began, or "".
func (p Parser) saidToBegin(b board, one, other mark) mark {
	for _, m := range [...]mark{one, other} {
		if p.First != "" && m.isCalled(p.First) {
			return m
		}
	}
	if p.First != "" || count(b.cells, one) != count(b.cells, other) {
		return ""
	}
	return toMove(b.caption, one, other) // with equal counts, that side began
}

func (p Parser) noSuchMark(b board, one, other mark) error {
	marks := slices.DeleteFunc([]mark{one, other}, func(m mark) bool { return m == "" })
	return badGrid(b.form, "--first %s names no disc on this board, which has %s", excerpt(p.First), join(marks))
}

// withCustom notes that the board itself overruled a custom.
func withCustom(r Reading, first, second mark) Reading {
	for _, custom := range customs {
		if r.Err == nil && first == custom[1] && (second == custom[0] || second == "") {
			r.Note = Note{"began", fmt.Sprintf("%s must have begun, so it is read as the first player, whose mark in answers is x", first)}
		}
	}
	return r
}

// discsOf returns the marks that aren't empty cells.
func (p Parser) discsOf(cells []mark) (discs []mark) {
	hasEmpty := false
	for _, m := range cells {
		if hasEmpty = hasEmpty || m.isEmpty(); !m.isEmpty() && !slices.Contains(discs, m) {
			discs = append(discs, m)
		}
	}
	if hasEmpty {
		return discs
	}
	// A mark such as ⚪ is the empty cell if no disc is above it or, on a faulty
	// board, if it is the commonest of three.
	var commonest mark
	without := func(m mark) []mark {
		return slices.DeleteFunc(slices.Clone(discs), func(d mark) bool { return d == m })
	}
	for _, m := range discs {
		if m.mayBeEmpty() && !p.floats(cells, without(m)) {
			return without(m)
		}
		if n := count(cells, m); m.mayBeEmpty() && n > count(cells, commonest) && (len(discs) > 2 || n > len(cells)*3/4) {
			commonest = m
		}
	}
	return without(commonest)
}

func (s Size) floats(cells, discs []mark) bool {
	for i, m := range cells[:len(cells)-s.Columns] {
		if slices.Contains(discs, m) && !slices.Contains(discs, cells[i+s.Columns]) {
			return true
		}
	}
	return false
}

func (s Size) upsideDown(cells []mark) []mark {
	rows := slices.Collect(slices.Chunk(cells, s.Columns))
	slices.Reverse(rows)
	return slices.Concat(rows...)
}

func (p Parser) refuseUpsideDown(b board, discs []mark) Reading {
	discs = append(discs, "")
	r := p.rules(p.picture(b.cells, discs[0], discs[1]))
	if refusal, ok := errors.AsType[*game.Error](r.Err); ok {
		refusal.Detail += " (the board seems to be upside down: its top row must come first)"
	}
	return r
}

// picture returns the canonical form of a board.
func (s Size) picture(cells []mark, first, second mark) string {
	picture := make([]byte, 0, len(cells)+s.Rows)
	for i, m := range cells {
		if i > 0 && i%s.Columns == 0 {
			picture = append(picture, '/')
		}
		switch m {
		case first:
			picture = append(picture, 'x')
		case second:
			picture = append(picture, 'o')
		default:
			picture = append(picture, '.')
		}
	}
	return string(picture)
}

// fixedPicture is for the forms in which x begins by definition, unless the user
// names o.
func (p Parser) fixedPicture(cells []mark, first, second mark) string {
	if p.First != "" && second.isCalled(p.First) {
		first, second = second, first
	}
	return p.picture(cells, first, second)
}

func count(cells []mark, m mark) (n int) {
	for _, cell := range cells {
		if cell == m {
			n++
		}
	}
	return n
}

func join(marks []mark) string {
	names := make([]string, len(marks))
	for i, m := range marks {
		names[i] = string(m)
	}
	return strings.Join(names, ", ")
}
