package solver

import (
	"context"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
)

// Verify checks every value against the values of the position's successors.
// That proves the whole table, by induction on the number of plies. It only
// plays moves forwards, so it doesn't rest on the undoing that [Build] uses.
func (s *Solver) Verify(ctx context.Context, options Options) error {
	t, err := s.wholeTable(ctx)
	if err != nil {
		return err
	}
	c := &crew{Options: options}
	for pieces := range t.layers {
		err := c.eachRow(ctx, t.moverRows(pieces), func(r *row) error {
			count := 0
			for p := range t.byMover(r, pieces) {
				if got, want := t.cells[t.cell(p)], t.fromSuccessors(t.cells, p); got != want {
					return damaged("it gives %s for %s, but the moves from there give %s",
						valueOf(got), setupOf(p), valueOf(want))
				}
				count++
			}
			c.report(count)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Solver) wholeTable(ctx context.Context) (*table, error) {
	t, err := s.table()
	if err != nil {
		return nil, err
	}
	return t, t.unpackAll(ctx)
}

// setupOf gives colours to a position of the table.
func setupOf(p board.Position) simpei.Position {
	turn := game.First
	if board.Count(p.Mover) < board.Count(p.Other) {
		p, turn = p.Swap(), game.Second
	}
	// The table holds only piece counts that fit a turn.
	setup, _ := simpei.NewPosition(simpei.Points(p.Mover), simpei.Points(p.Other), turn)
	return setup
}
