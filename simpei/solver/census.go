package solver

import (
	"context"
	"sync/atomic"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// Tally counts the positions with one number of pieces, up to symmetry and
// from the point of view of the side to move.
type Tally struct {
	Pieces    int `json:"pieces"`
	Positions int `json:"positions"`
	Won       int `json:"won"`
	Lost      int `json:"lost"`
	Drawn     int `json:"drawn"`
	// LongestWin is in plies.
	LongestWin int `json:"longest_win"`
	// Reachable counts those that arise in an unfinished game from the start.
	Reachable int `json:"reachable"`
}

// Census returns a tally for each number of pieces, from none to eight.
func (s *Solver) Census(ctx context.Context, options Options) ([]Tally, error) {
	t, err := s.wholeTable(ctx)
	if err != nil {
		return nil, err
	}
	c, reached := &crew{Options: options}, newMarks(t.cellCount)
	reached.add(t.cell(board.Position{}))
	census := make([]Tally, len(t.layers))
	for pieces := range census {
		if err := t.markReachable(ctx, c, reached, pieces); err != nil {
			return nil, err
		}
		census[pieces] = t.tally(reached, pieces)
		c.report(census[pieces].Positions)
	}
	return census, nil
}

// markReachable marks the positions of a layer that follow a marked one. Most
// have one among their first few predecessors, so looking back is far quicker
// than playing every move.
func (x *index) markReachable(ctx context.Context, c *crew, reached marks, pieces int) error {
	var grew atomic.Bool
	sweep := func(r *row) error {
		for cell, p := range x.positions(r) {
			if !reached.has(cell) && x.followsMarked(p, reached) {
				reached.add(cell)
				grew.Store(true)
			}
		}
		return nil
	}
	for {
		if err := c.eachRow(ctx, x.layers[pieces], sweep); err != nil {
			return err
		}
		// Only slides lead back into their own layer, and need another sweep.
		if pieces < maxPieces || !grew.Swap(false) {
			return nil
		}
	}
}

func (x *index) followsMarked(p board.Position, reached marks) bool {
	for before := range p.PlacePredecessors {
		if reached.has(x.cell(before)) {
			return true
		}
	}
	if p.Placing() {
		return false
	}
	for before := range p.SlidePredecessors {
		if reached.has(x.cell(before)) {
			return true
		}
	}
	return false
}

func (t *table) tally(reached marks, pieces int) Tally {
	tally, rows := Tally{Pieces: pieces}, t.layers[pieces]
	for i := range rows {
		for cell := range t.positions(&rows[i]) {
			tally.Positions++
			if reached.has(cell) {
				tally.Reachable++
			}
			switch value := valueOf(t.cells[cell]); value.Outcome {
			case game.Win:
				tally.Won++
				tally.LongestWin = max(tally.LongestWin, value.Plies)
			case game.Loss:
				tally.Lost++
			case game.Draw:
				tally.Drawn++
			}
		}
	}
	return tally
}
