package solver

import (
	"context"
	"slices"

	"github.com/inarow/inarow/simpei/internal/board"
)

// Build solves the game from nothing and returns the packed table, which is
// the same bytes on every run and with any number of threads.
//
// Positions of eight pieces lead to each other, so they are settled a ply at a
// time, from the wins in one outwards:
//
//   - A position is won in n+1 if it leads to one that is lost in n. These are
//     found by undoing moves from the positions just lost.
//   - A position is lost once every move leads to a won one. Each open position
//     remembers one successor that is not won, its escape, and looks at its
//     moves again only when that escape closes.
//
// Whatever is open when a ply settles nothing is a draw. Marking a position
// twice does no harm, so symmetry needs no care, as it would with the usual
// counts of open moves. A placement adds a piece, so each smaller layer takes
// one pass over the layer above it.
func Build(ctx context.Context, options Options) ([]byte, error) {
	x, c := sharedIndex(), &crew{Options: options}
	cells := make([]plies, x.cellCount)
	if err := solveSliding(ctx, c, x, cells); err != nil {
		return nil, err
	}
	for pieces := maxPieces - 1; pieces >= 0; pieces-- {
		err := c.eachRow(ctx, x.moverRows(pieces), func(r *row) error {
			count := 0
			for p := range x.byMover(r, pieces) {
				cells[x.cell(p)] = x.fromSuccessors(cells, p)
				count++
			}
			c.report(count)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return pack(ctx, c, x, cells)
}

// retrograde is the state of the analysis of the sliding phase. Goroutines
// learn of each other's results only through won, and each cell has one writer.
type retrograde struct {
	*index
	crew  *crew
	cells []plies
	won   marks
	// open and justLost are kept by row number.
	open     [][]openPosition
	justLost [][]int32
}

type openPosition struct{ cell, escape int32 }

// noEscape is the cell of the empty board, to which no move leads.
const noEscape = 0

func solveSliding(ctx context.Context, c *crew, x *index, cells []plies) error {
	a := retrograde{
		index: x, crew: c, cells: cells, won: newMarks(x.cellCount),
		open: make([][]openPosition, x.rowCount), justLost: make([][]int32, x.rowCount),
	}
	pass := func(step func(*row, plies), ply plies) error {
		return c.eachRow(ctx, x.layers[maxPieces], func(r *row) error {
			step(r, ply)
			return nil
		})
	}
	if err := pass(a.findImmediateWins, winsNow); err != nil {
		return err
	}
	for ply := hardReach; ; ply += 2 {
		if err := pass(a.findLosses, ply); err != nil {
			return err
		}
		if !slices.ContainsFunc(a.justLost, func(lost []int32) bool { return len(lost) > 0 }) {
			break
		}
		if err := pass(a.findWins, ply+1); err != nil {
			return err
		}
	}
	for _, draws := range a.open {
		c.report(len(draws))
	}
	return nil
}

func (a *retrograde) findImmediateWins(r *row, ply plies) {
	open, wins := make([]openPosition, 0, widestRow), 0
	for cell, p := range a.positions(r) {
		if p.Wins() == 0 {
			open = append(open, openPosition{int32(cell), noEscape})
			continue
		}
		a.won.add(cell)
		a.cells[cell] = ply
		wins++
	}
	a.open[r.number] = open
	a.crew.report(wins)
}

func (a *retrograde) findLosses(r *row, ply plies) {
	open, lost := a.open[r.number][:0], a.justLost[r.number][:0]
	for _, o := range a.open[r.number] {
		if a.won.has(int(o.cell)) {
			continue
		}
		if o.escape == noEscape || a.won.has(int(o.escape)) {
			o.escape = a.findEscape(a.position(r, o.cell))
		}
		if o.escape == noEscape {
			a.cells[o.cell] = ply
			lost = append(lost, o.cell)
		} else {
			open = append(open, o)
		}
	}
	a.open[r.number], a.justLost[r.number] = open, lost
	a.crew.report(len(lost))
}

func (a *retrograde) findEscape(p board.Position) int32 {
	for cell := range a.successors(p) {
		if !a.won.has(cell) {
			return int32(cell)
		}
	}
	return noEscape
}

// findWins lists a position's predecessors before it marks any, so that their
// cache misses overlap.
func (a *retrograde) findWins(r *row, ply plies) {
	wins, cells := 0, make([]int, 0, 256)
	for _, lost := range a.justLost[r.number] {
		cells = cells[:0]
		for before := range a.position(r, lost).SlidePredecessors {
			cells = append(cells, a.cell(before))
		}
		for _, cell := range cells {
			if a.won.add(cell) {
				a.cells[cell] = ply
				wins++
			}
		}
	}
	a.crew.report(wins)
}

func (a *retrograde) position(r *row, cell int32) board.Position {
	return board.Position{Mover: a.sets[int(cell)-r.base], Other: a.sets[r.set]}
}
