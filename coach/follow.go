package coach

import (
	"slices"

	"github.com/inarow/inarow/coach/internal/plan"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// The refusals of [FollowPlan].
const (
	ErrorNoPlan      game.Code = "no_plan"
	ErrorNotThisPlan game.Code = "not_this_plan"
)

// Plans returns the plans at hand in g, and needs no solver. That of the side
// that has just moved comes first, with an empty Path. Then there is one for each
// move that sets one up: wins first, and then by the fewest rules. A side that
// holds a draw by a plan may have a win by other means.
func Plans(g game.Game) []Reason {
	reasons := []Reason{}
	typed, ok := g.(connect4.Game)
	if !ok || g.Result() != game.Ongoing {
		return reasons
	}
	add := func(l line, by By, p plan.Plan) {
		r := l.reason(by, planPattern(p, len(l.moves)))
		r.Text = english(r, Reason{}, connect4.SideNames())
		reasons = append(reasons, r)
	}
	if standing, ok := plan.Find(typed.Position(), game.Draw); ok {
		add(line{games: []game.Game{g}}, ByThreatened, standing)
	}
	for _, s := range setUps(typed.Position(), game.Draw) {
		if after, err := g.Play(s.move); err == nil {
			add(line{[]string{s.move}, []game.Game{g, after}}, ByPlayed, s.Plan)
		}
	}
	return reasons
}

// PlanMove is what a plan says some moves after it was set up.
type PlanMove struct {
	// Followed is false if the holder has made a move that the plan didn't
	// allow. Nothing else is set then.
	Followed bool `json:"followed"`
	// Moves are all that the plan allows, if the holder is to move. Move is the
	// one nearest the centre, and Why the rule that asks for it.
	Move  string   `json:"move,omitempty"`
	Moves []string `json:"moves"`
	Why   RuleType `json:"why,omitempty"`
	// Plan is what is left of the plan, while the game goes on.
	Plan *Plan `json:"plan,omitempty"`
}

// FollowPlan carries the plan that stands in start on to g, which continues
// start. It needs no solver. A refusal is a [*game.Error].
func FollowPlan(start, g game.Game) (PlanMove, error) {
	typed, isGrid := start.(connect4.Game)
	held, ok := plan.Find(typed.Position(), game.Draw)
	if !isGrid || !ok {
		return PlanMove{}, &game.Error{Code: ErrorNoPlan, Detail: "the side that has just moved in start holds no plan"}
	}
	if g == nil || g.Prefix(start.Len()) != start {
		return PlanMove{}, &game.Error{Code: ErrorNotThisPlan, Detail: "pos must be start, or continue it"}
	}
	answer := PlanMove{Moves: []string{}}
	for _, move := range g.Moves()[start.Len():] {
		if held.Board.Turn() == held.Holder {
			if allowed, _ := held.Answer(); !slices.Contains(columnNames(allowed), move) {
				return answer, nil
			}
		}
		held = held.Play(connect4.Column(columnOf(move)))
	}
	answer.Followed = true
	if g.Result() != game.Ongoing {
		return answer, nil
	}
	answer.Plan = describePlan(held)
	if g.Turn() == held.Holder {
		allowed, why := held.Answer()
		answer.Moves, answer.Why = columnNames(allowed), RuleType(why)
		answer.Move = slices.MinFunc(answer.Moves, func(a, b string) int {
			return apart(columnOf(a), connect4.Columns/2) - apart(columnOf(b), connect4.Columns/2)
		})
	}
	return answer, nil
}
