package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// connect4Expert knows a board of any size.
type connect4Expert struct{ planless }

func (connect4Expert) names() [2]string { return connect4.SideNames() }

// drawnPlies is the whole game: a threat on the wrong row shows its worth only
// when its column fills.
func (connect4Expert) drawnPlies() int { return sized.MaxColumns * sized.MaxRows }

// choose prefers a block, then for the winner a move that makes threats, and
// then the centre. It asks for one move's value at a time, and stops at the
// first that is best.
func (connect4Expert) choose(s *study, g game.Game, v game.Value) string {
	p := grid(g)
	if wins := playableThreats(p, p.Turn()); len(wins) > 0 {
		return sized.Move(wins[0].Column)
	}
	if blocks := playableThreats(p, p.Turn().Other()); len(blocks) > 0 {
		return sized.Move(blocks[0].Column)
	}
	candidates := openColumns(p)
	if v.Outcome == game.Win {
		var threats [sized.MaxColumns]int
		for _, c := range candidates {
			threats[c] = len(p.Play(c).Threats(p.Turn()))
		}
		slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(threats[b], threats[a]) })
	}
	last := len(candidates) - 1
	for _, c := range candidates[:last] {
		if s.worth(g, sized.Move(c)) == v {
			return sized.Move(c)
		}
	}
	return sized.Move(candidates[last])
}

func (connect4Expert) owns(g game.Game, side game.Side, cell string) bool {
	row, _ := strconv.Atoi(cell[1:]) // the name is the coach's own
	owner, _ := grid(g).At(int(cell[0]-'a'), row-1)
	return owner == side
}

func (e connect4Expert) look(g game.Game, j Judgement) Look {
	if look, ok := lookAtPieces(e, g, j); ok {
		return look
	}
	p := grid(g)
	best := columnOf(j.Move)
	if slices.ContainsFunc(j.Reasons, func(r Reason) bool { return r.Code == CodeCentre }) {
		return Look{Code: LookCentre, Cells: nearestLandings(p, p.Size().Columns/2)}
	}
	// The area is off-centre by turns, or its middle would always be the answer.
	middle := min(max(best+p.Plies()%3-1, 1), p.Size().Columns-2)
	return Look{Code: LookArea, Cells: nearestLandings(p, middle)}
}

// nearestLandings names the playable cells of the three open columns nearest c.
func nearestLandings(p sized.Position, c int) []string {
	columns := openColumns(p)
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(apart(a, c), apart(b, c)) })
	var cells []string
	for _, near := range columns[:min(len(columns), 3)] {
		cells = append(cells, p.Landing(near).String())
	}
	slices.Sort(cells)
	return cells
}

func grid(g game.Game) sized.Position {
	p, _ := sized.PositionOf(g)
	return p
}

// columnOf reads a move in canonical notation.
func columnOf(move string) int { return int(move[0] - '1') }

func apart(a, b int) int { return max(a, b) - min(a, b) }

// openColumns lists the columns with room, from the centre outwards.
func openColumns(p sized.Position) []int {
	return slices.DeleteFunc(p.Size().CentreFirst(), func(c int) bool { return !p.CanPlay(c) })
}

// above returns the next cell up. Over the top row that is off the board, and
// never a threat.
func above(cell sized.Cell) sized.Cell { return sized.Cell{Column: cell.Column, Row: cell.Row + 1} }

// hasOwnRows reports whether the rows tend to fall to the sides in turn, as they
// do when every column holds an even number of discs.
func hasOwnRows(p sized.Position) bool { return p.Size().Rows%2 == 0 }

func onOwnRow(side game.Side, cell sized.Cell) bool {
	return (cell.Row%2 == 0) == (side == game.First)
}

func playableThreats(p sized.Position, side game.Side) []sized.Cell {
	var cells []sized.Cell
	for c := range p.Size().Columns {
		if p.IsThreat(side, p.Landing(c)) {
			cells = append(cells, p.Landing(c))
		}
	}
	return cells
}

// linesThrough returns the lines through cell in which fits accepts the owner
// of each other cell. An empty cell's owner is 0.
func linesThrough(p sized.Position, cell sized.Cell, fits func(owner game.Side) bool) [][]sized.Cell {
	return slices.DeleteFunc(p.Size().LinesThrough(cell), func(line []sized.Cell) bool {
		return slices.ContainsFunc(line, func(c sized.Cell) bool {
			owner, _ := p.At(c.Column, c.Row)
			return c != cell && !fits(owner)
		})
	})
}

// completedLines returns the lines through cell whose other discs are side's.
func completedLines(p sized.Position, side game.Side, cell sized.Cell) [][]sized.Cell {
	return linesThrough(p, cell, func(owner game.Side) bool { return owner == side })
}

// threatPattern marks side's threats on cells, with their lines.
func threatPattern(code Code, p sized.Position, side game.Side, cells ...sized.Cell) pattern {
	found := pattern{code: code, side: side, cells: cellNames(cells...)}
	for _, cell := range cells {
		for _, line := range completedLines(p, side, cell) {
			found.lines = append(found.lines, cellNames(line...))
		}
	}
	return found
}

func cellNames[Cell fmt.Stringer](cells ...Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return names
}
