package bot

import (
	"cmp"
	"context"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

// Perfect is exact. It takes the quickest win, holds a draw, and resists
// longest when lost. A move that ends the game by repetition counts as the draw
// that it is. It ignores the opening rules.
func Perfect(s *solver.Solver, seed uint64) game.Player {
	random := newRandom(seed)
	return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
		began := time.Now()
		typed, err := game.InPlay[simpei.Game](g)
		if err != nil {
			return game.Choice{}, err
		}
		var (
			chosen       simpei.Move
			best         game.Value
			equal, nodes uint64
		)
		for m := range typed.Position().Moves() {
			value, err := valueInGame(s, typed, m)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return game.Choice{}, err
			}
			if nodes++; equal == 0 || value.Compare(best) > 0 {
				best, equal = value, 0
			}
			if value != best {
				continue
			}
			// Taking the nth equal move one time in n leaves each equally likely.
			if equal++; random.Uint64N(equal) == 0 {
				chosen = m
			}
		}
		return game.Choice{Move: chosen.String(), Depth: best.Plies, Nodes: nodes, Time: time.Since(began)}, nil
	})
}

func valueInGame(s *solver.Solver, g simpei.Game, m simpei.Move) (game.Value, error) {
	next, err := g.PlayMove(m)
	if err != nil || next.Result() == game.Drawn {
		return game.Value{}, err
	}
	return s.LookupMove(g.Position(), m)
}
