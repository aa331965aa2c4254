package coach

import (
	"slices"

	"github.com/inarow/inarow/coach/internal/plan"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// plannerExpert is for the usual board, on which there are plans.
type plannerExpert struct{ connect4Expert }

func usual(g game.Game) connect4.Position {
	typed, _ := g.(connect4.Game)
	return typed.Position()
}

// nearestPlan may leave l at its last step: a plan is its own proof, and needn't
// be on the quickest way to win.
func (plannerExpert) nearestPlan(s *study, l line, side game.Side, outcome game.Outcome) (pattern, line, bool) {
	for n, move := range l.moves {
		before := l.games[n]
		if before.Turn() != side || s.failed() {
			continue
		}
		if n == 0 {
			if held, ok := plan.Find(usual(l.games[1]), outcome); ok {
				return planPattern(held, 1), l, true
			}
			continue
		}
		found := setUps(usual(before), outcome)
		if len(found) == 0 {
			continue
		}
		onLine := slices.IndexFunc(found, func(u setUp) bool { return u.move == move && len(u.Rules) == len(found[0].Rules) })
		u := found[max(onLine, 0)]
		path := line{append(l.moves[:n:n], u.move), append(l.games[:n+1:n+1], s.play(before, u.move))}
		return planPattern(u.Plan, n+1), path, true
	}
	return pattern{}, line{}, false
}

func (plannerExpert) planner(g game.Game, a game.Analysis) (string, bool) {
	if a.Value.Outcome == game.Loss || tactical(a.Value) {
		return "", false
	}
	for _, u := range setUps(usual(g), a.Value.Outcome) {
		if a.Of(u.move) == a.Value {
			return u.move, true
		}
	}
	return "", false
}
