package bot

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
)

// Perfect returns the exact player. It takes the quickest win, holds a draw,
// and resists longest when lost. Any number of players can share s.
//
// It ignores Limits. Its Choice counts the nodes that s searched meanwhile,
// for any caller.
func Perfect(s *solver.Solver, seed uint64) game.Player {
	dice := level{state: *rand.NewPCG(seed, 0)}
	return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
		current, err := game.InPlay[connect4.Game](g)
		if err != nil {
			return game.Choice{}, err
		}
		p, began, nodesBefore := current.Position(), time.Now(), s.Nodes()
		best, err := s.BestMoves(ctx, p)
		if err != nil {
			return game.Choice{}, err
		}
		var shares odds
		for _, column := range best {
			shares[column] = 1
		}
		return game.Choice{
			Move:  dice.draw(p, shares).String(),
			Depth: connect4.Columns*connect4.Rows - p.Plies(),
			Nodes: s.Nodes() - nodesBefore,
			Time:  time.Since(began),
		}, nil
	})
}
