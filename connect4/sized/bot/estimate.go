package bot

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

const (
	// estimateNodes is a limit that repeats, as a clock's wouldn't.
	estimateNodes = 500_000
	// clearLead is the score that counts for half of a win.
	clearLead = 60
)

// Estimator returns what judges every move with [Expert]'s search. Its answer
// depends on the position alone.
func Estimator() game.Estimator { return estimator{} }

type estimator struct{}

func (estimator) Estimate(ctx context.Context, g game.Game, depth int) (game.Estimate, error) {
	current, err := game.InPlay[sized.Game](g)
	if err != nil {
		return game.Estimate{}, err
	}
	limits := game.Limits{Depth: depth}
	if depth <= 0 {
		limits.Nodes = estimateNodes
	}
	s := newSearcher(current.Position(), borrowTable())
	defer tables.Put(s.table)

	var found game.Estimate
	var before [sized.MaxColumns]int
	for depth, moves := range s.deepen(ctx, limits, anySlack) {
		first := found.Depth == 0
		found = game.Estimate{Depth: depth}
		for _, m := range moves {
			// The side that moves last looks better off, so two depths are averaged.
			if first {
				before[m.column] = m.score
			}
			found.Moves = append(found.Moves, s.describe(m, depth, float64(m.score+before[m.column])/2))
			before[m.column] = m.score
		}
		if !slices.ContainsFunc(moves, func(m scored) bool { return !decided(m.score) }) {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		return game.Estimate{}, err
	}
	slices.SortFunc(found.Moves, func(a, b game.MoveEstimate) int {
		if a.Proved != nil && b.Proved != nil {
			return cmp.Or(b.Proved.Compare(*a.Proved), cmp.Compare(a.Move, b.Move))
		}
		return cmp.Or(cmp.Compare(b.Advantage, a.Advantage), cmp.Compare(a.Move, b.Move))
	})
	return found, nil
}

func (s *searcher) describe(m scored, depth int, lead float64) game.MoveEstimate {
	move := game.MoveEstimate{Move: sized.Move(m.column)}
	switch {
	case decided(m.score):
		outcome := game.Outcome(cmp.Compare(m.score, 0))
		move.Advantage, move.Proved = float64(outcome), &game.Value{Outcome: outcome, Plies: winScore - max(m.score, -m.score) - s.plies}
	case depth == s.left():
		move.Proved = &game.Value{}
	default:
		hundredths := int(math.Round(100 * lead / (math.Abs(lead) + clearLead)))
		move.Advantage = float64(min(max(hundredths, -99), 99)) / 100
	}
	return move
}
