package proof

// Grid is a board's size, and the distance from a cell to the one on its right.
type Grid struct{ Columns, Rows, InARow, Stride int }

// Shape is what can be worked out once for a board's size. Its arrays have a
// place for every uint8, so that no index needs a check.
type Shape struct {
	All, Bottom, EvenRows Cells
	// lifted holds the lines that have a line one row under them.
	lifted Lines
	// Each of these is All if a line is no longer than that, and else empty.
	upToThree, upToFour Cells

	Cell [256]Cell
	Line [256]Line
}

// Cell is what is known of one cell.
type Cell struct {
	Bit, Column Cells
	// The lines through this cell, the one on top of it, and the one under it.
	Through, Above, under Lines
	// The lines through this cell or any above it, through this cell or every
	// second one above it, and through this cell or an odd one above it.
	upFrom, alternateFrom, oddFrom Lines
	// Every second cell of the column, and those of them from this one up.
	sameParity, claims Cells
	// reserve counts this cell, the one under it and those above it.
	reserve int
}

// Line is what is known of one line.
type Line struct {
	Cells Cells
	// needs is the line's cells, and all those under them.
	needs Cells
}

// NewShape describes a grid whose lines have the numbers of their places in
// lines. A line's number must be one more than that of the line a row under it.
func NewShape(grid Grid, lines []Cells) *Shape {
	s := new(Shape)
	for number, cells := range lines {
		s.Line[number].Cells = cells
		if cells != 0 && number > 0 && cells == lines[number-1]<<1 {
			s.lifted = s.lifted.With(uint8(number))
		}
		for rest := cells; rest != 0; rest = rest.Rest() {
			cell := &s.Cell[rest.Lowest()]
			cell.Through = cell.Through.With(uint8(number))
		}
	}
	for column := range grid.Columns {
		s.addColumn(uint8(column*grid.Stride), uint8(grid.Rows))
	}
	if grid.InARow <= 3 {
		s.upToThree = s.All
	}
	if grid.InARow <= 4 {
		s.upToFour = s.All
	}
	return s
}

func (s *Shape) addColumn(bottom, rows uint8) {
	var byParity [2]Cells
	var above, twoAbove Cell
	var oddLines Lines
	for depth := range rows {
		at := bottom + rows - 1 - depth
		c := &s.Cell[at]
		c.Bit, c.reserve = c.Bit.With(at), int(depth)+2
		c.Above, c.under = above.Through, s.Cell[at-1].Through
		c.upFrom, c.alternateFrom, c.oddFrom = c.Through|above.upFrom, c.Through|twoAbove.alternateFrom, c.Through|oddLines
		c.claims = c.Bit | twoAbove.claims
		for lines := c.upFrom; lines != 0; lines = lines.Rest() {
			s.Line[lines.Lowest()].needs |= c.Bit
		}
		if byParity[depth%2] |= c.Bit; depth%2 == 1 {
			oddLines |= c.Through
		}
		above, twoAbove = *c, above
	}
	column := byParity[0] | byParity[1]
	for depth := range rows {
		c := &s.Cell[bottom+rows-1-depth]
		c.Column, c.sameParity = column, byParity[depth%2]
	}
	s.All, s.Bottom, s.EvenRows = s.All|column, s.Bottom.With(bottom), s.EvenRows|byParity[0]
}

// Playable returns the lowest free cell of each column.
func (s *Shape) Playable(occupied Cells) Cells { return (occupied<<1 | s.Bottom) & s.All &^ occupied }

// Lifted returns the lines that lie one row above those in lines.
func (s *Shape) Lifted(lines Lines) Lines { return lines << 1 & s.lifted }

// TwoShort returns the cells on top of an upright run that lacks at most two discs.
func (s *Shape) TwoShort(discs Cells) Cells {
	return discs << 1 & (discs<<2 | s.upToThree) & (discs<<3 | s.upToFour)
}
