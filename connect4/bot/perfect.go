package bot

import (
	"cmp"
	"context"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
)

// Perfect returns the exact player. It takes the quickest win, holds a draw,
// and resists longest when lost. Any number of players can share s.
//
// It ignores Limits. Its Choice counts the nodes that s searched meanwhile,
// for any caller.
func Perfect(s *solver.Solver, seed uint64) game.Player {
	s = cmp.Or(s, new(solver.Solver)) // which says what is missing
	return newLevel(seed, func(ctx context.Context, p connect4.Position, _ game.Limits) (finding, error) {
		nodesBefore := s.Nodes()
		best, err := s.BestMoves(ctx, p)
		found := finding{depth: board.Cells - p.Plies(), nodes: s.Nodes() - nodesBefore}
		for _, column := range best {
			found.odds[column] = 1
		}
		return found, err
	})
}
