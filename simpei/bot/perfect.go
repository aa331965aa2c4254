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
// longest when lost. It sees every draw that the game's history allows, by
// repetition or by the move limit. It ignores the opening rules.
func Perfect(s *solver.Solver, seed uint64) game.Player {
	s = cmp.Or(s, new(solver.Solver)) // which says what is missing
	random := newRandom(seed)
	return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
		began := time.Now()
		typed, err := game.InPlay[simpei.Game](g)
		if err != nil {
			return game.Choice{}, err
		}
		analysis, err := s.Analyze(ctx, g)
		if err != nil {
			return game.Choice{}, err
		}
		values := make(map[string]game.Value, len(analysis.Moves))
		for _, m := range analysis.Moves {
			values[m.Move] = m.Value
		}
		var (
			chosen       simpei.Move
			best         game.Value
			equal, nodes uint64
		)
		// What a seed chooses depends on this order.
		for m := range typed.Position().Moves() {
			value := values[m.String()]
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
