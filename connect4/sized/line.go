package sized

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/inarow/inarow/game"
)

// Cell is a place on the board. Lists of cells go by column, and then by row.
type Cell struct{ Column, Row int }

// String returns the cell's name, from "a1" to "i10".
func (c Cell) String() string { return string(rune('a'+c.Column)) + strconv.Itoa(c.Row+1) }

func (c Cell) plus(times int, step Cell) Cell {
	return Cell{c.Column + times*step.Column, c.Row + times*step.Row}
}

func inOrder(cells []Cell) []Cell {
	slices.SortFunc(cells, func(a, b Cell) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) })
	return slices.Compact(cells)
}

// steps go along a line: upright, falling, across and rising.
var steps = [...]Cell{{0, 1}, {1, -1}, {1, 0}, {1, 1}}

func (s Size) holds(c Cell) bool {
	return uint(c.Column) < uint(s.Columns) && uint(c.Row) < uint(s.Rows)
}

// LinesThrough returns the lines of InARow cells that cell is in, each from end
// to end.
func (s Size) LinesThrough(cell Cell) (lines [][]Cell) {
	if s.Validate() != nil {
		return nil
	}
	for _, step := range steps {
		for before := s.InARow - 1; before >= 0; before-- {
			first := cell.plus(-before, step)
			if !s.holds(first) || !s.holds(first.plus(s.InARow-1, step)) {
				continue
			}
			line := make([]Cell, s.InARow)
			for i := range line {
				line[i] = first.plus(i, step)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// FromCentre returns how many columns lie between a column and the centre. An
// even board has two central columns.
func (s Size) FromCentre(column int) int { return max(2*column+1-s.Columns, s.Columns-1-2*column) / 2 }

// CentreFirst returns the columns from the centre outwards, left before right.
func (s Size) CentreFirst() []int {
	columns := make([]int, min(max(s.Columns, 0), MaxColumns))
	for i := range columns {
		columns[i] = i
	}
	slices.SortStableFunc(columns, func(a, b int) int { return s.FromCentre(a) - s.FromCentre(b) })
	return columns
}

// Landing returns the cell on which the next disc in a column lands.
func (p Position) Landing(column int) Cell { return Cell{column, p.Height(column)} }

// completes returns those of side's discs that make a line together with cell.
func (p *Position) completes(side game.Side, cell Cell) (discs []Cell) {
	own := &p.discs[side-game.First]
	run := func(step Cell, way int) (length int) {
		for c := cell.plus(way, step); length+1 < int(p.inARow) && p.has(c.Column) && c.Row >= 0 && own[c.Column]>>c.Row&1 == 1; c = c.plus(way, step) {
			length++
		}
		return length
	}
	for _, step := range steps {
		if before, after := run(step, -1), run(step, 1); before+1+after >= int(p.inARow) {
			for i := -before; i <= after; i++ {
				if i != 0 {
					discs = append(discs, cell.plus(i, step))
				}
			}
		}
	}
	return discs
}

// lined returns those of side's discs that stand in a line.
func (p *Position) lined(side game.Side) (cells []Cell) {
	for column := range int(p.columns) {
		for row := range p.Height(column) {
			if owner, _ := p.At(column, row); owner == side && p.completes(side, Cell{column, row}) != nil {
				cells = append(cells, Cell{column, row})
			}
		}
	}
	return cells
}

// Winning returns every disc that stands in a line, and none if nobody has won.
func (p Position) Winning() []Cell {
	if !p.won {
		return nil
	}
	return p.lined(p.Turn().Other())
}

// Threat is an empty cell that would complete a line for one side.
type Threat struct {
	Cell Cell
	// Discs are the side's discs in the lines that Cell would complete.
	Discs []Cell
	// Playable is true when the next disc in the column lands on Cell.
	Playable bool
}

// IsThreat reports whether cell is empty, and would complete a line for side.
func (p Position) IsThreat(side game.Side, cell Cell) bool {
	return (side == game.First || side == game.Second) && p.Size().holds(cell) &&
		cell.Row >= p.Height(cell.Column) && p.completes(side, cell) != nil
}

// Threats returns side's threats.
func (p Position) Threats(side game.Side) (threats []Threat) {
	for column := range int(p.columns) {
		for cell := p.Landing(column); cell.Row < int(p.rows); cell.Row++ {
			if p.IsThreat(side, cell) {
				threats = append(threats, Threat{cell, inOrder(p.completes(side, cell)), cell == p.Landing(column)})
			}
		}
	}
	return threats
}
