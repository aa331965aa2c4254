package coach

import (
	"cmp"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

type connect4Expert struct{}

const centreColumn = connect4.Column(connect4.Columns / 2)

var allFours = connect4.Lines()

func (connect4Expert) names() [2]string { return connect4.SideNames() }

// drawnPlies is the whole game: a threat on the wrong row shows its worth only
// when its column fills.
func (connect4Expert) drawnPlies() int { return connect4.Columns * connect4.Rows }

// choose prefers a block, then for the winner a move that makes threats, and
// then the centre. It asks for one move's value at a time, and stops at the
// first that is best.
func (connect4Expert) choose(s *study, g game.Game, v game.Value) string {
	p := grid(g)
	if wins := playableThreats(p, p.Turn()); len(wins) > 0 {
		return wins[0].Column().String()
	}
	if blocks := playableThreats(p, p.Turn().Other()); len(blocks) > 0 {
		return blocks[0].Column().String()
	}
	candidates := openColumns(p)
	if v.Outcome == game.Win {
		var threats [connect4.Columns]int
		for _, c := range candidates {
			threats[c] = len(p.Play(c).Threats(p.Turn()))
		}
		slices.SortStableFunc(candidates, func(a, b connect4.Column) int { return cmp.Compare(threats[b], threats[a]) })
	}
	last := len(candidates) - 1
	for _, c := range candidates[:last] {
		if s.worth(g, c.String()) == v {
			return c.String()
		}
	}
	return candidates[last].String()
}

func (connect4Expert) owns(g game.Game, side game.Side, cell string) bool {
	owner, _ := grid(g).At(connect4.CellAt(connect4.Column(cell[0]-'a'), int(cell[1]-'1')))
	return owner == side
}

func (e connect4Expert) look(g game.Game, j Judgement) Look {
	if look, ok := lookAtPieces(e, g, j); ok {
		return look
	}
	p := grid(g)
	best := columnOf(j.Move)
	if slices.ContainsFunc(j.Reasons, func(r Reason) bool { return r.Code == CodeCentre }) {
		return Look{Code: LookCentre, Cells: nearestLandings(p, centreColumn)}
	}
	// The area is off-centre by turns, or its middle would always be the answer.
	middle := min(max(int(best)+p.Plies()%3-1, 1), connect4.Columns-2)
	return Look{Code: LookArea, Cells: nearestLandings(p, connect4.Column(middle))}
}

// nearestLandings names the playable cells of the three open columns nearest c.
func nearestLandings(p connect4.Position, c connect4.Column) []string {
	columns := openColumns(p)
	slices.SortStableFunc(columns, func(a, b connect4.Column) int { return cmp.Compare(apart(a, c), apart(b, c)) })
	var cells []string
	for _, near := range columns[:min(len(columns), 3)] {
		cells = append(cells, landing(p, near).String())
	}
	slices.Sort(cells)
	return cells
}

func grid(g game.Game) connect4.Position {
	typed, _ := g.(connect4.Game)
	return typed.Position()
}

// columnOf reads a move in canonical notation.
func columnOf(move string) connect4.Column { return connect4.Column(move[0] - '1') }

func apart(a, b connect4.Column) int { return int(max(a, b) - min(a, b)) }

// openColumns lists the columns with room, from the centre outwards.
func openColumns(p connect4.Position) []connect4.Column {
	columns := connect4.CentreFirst()
	return slices.DeleteFunc(columns[:], func(c connect4.Column) bool { return !p.CanPlay(c) })
}

func landing(p connect4.Position, c connect4.Column) connect4.Cell {
	return connect4.CellAt(c, p.Height(c))
}

// above returns the next cell up. Over the top row that is off the board, and
// never a threat.
func above(cell connect4.Cell) connect4.Cell { return connect4.CellAt(cell.Column(), cell.Row()+1) }

func onOwnRow(side game.Side, cell connect4.Cell) bool {
	return (cell.Row()%2 == 0) == (side == game.First)
}

func isThreat(p connect4.Position, side game.Side, cell connect4.Cell) bool {
	return slices.ContainsFunc(p.Threats(side), func(t connect4.Threat) bool { return t.Cell == cell })
}

func playableThreats(p connect4.Position, side game.Side) []connect4.Cell {
	var cells []connect4.Cell
	for _, t := range p.Threats(side) {
		if t.Playable {
			cells = append(cells, t.Cell)
		}
	}
	return cells
}

// linesThrough returns the lines through cell in which fits accepts the owner
// of each other cell. An empty cell's owner is 0.
func linesThrough(p connect4.Position, cell connect4.Cell, fits func(owner game.Side) bool) []connect4.Line {
	return slices.DeleteFunc(slices.Clone(allFours), func(four connect4.Line) bool {
		return !slices.Contains(four[:], cell) || slices.ContainsFunc(four[:], func(c connect4.Cell) bool {
			owner, _ := p.At(c)
			return c != cell && !fits(owner)
		})
	})
}

// foursThrough returns the lines through cell whose other three discs are side's.
func foursThrough(p connect4.Position, side game.Side, cell connect4.Cell) []connect4.Line {
	return linesThrough(p, cell, func(owner game.Side) bool { return owner == side })
}

// threatPattern marks side's threats on cells, with their lines.
func threatPattern(code Code, p connect4.Position, side game.Side, cells ...connect4.Cell) pattern {
	found := pattern{code: code, side: side, cells: cellNames(cells...)}
	for _, cell := range cells {
		for _, four := range foursThrough(p, side, cell) {
			found.lines = append(found.lines, cellNames(four[:]...))
		}
	}
	return found
}

func cellNames(cells ...connect4.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return names
}
