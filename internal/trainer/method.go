package trainer

import (
	"cmp"
	"context"
	"slices"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// Method is a way to win that a person can follow to the end with no search.
type Method string

// The methods.
const (
	// Plan is one of the coach's plans.
	Plan Method = "plan"
	// Forcing is a run of moves that each threaten to win at once, but for the
	// last, which may leave the opponent only moves that lose at once.
	Forcing Method = "forcing"
)

// longestRun is the most plies that a forcing run may last.
const longestRun = 8

// finder looks for methods. After a failure it finds none, and err has the cause.
type finder struct {
	Trainer
	ctx    context.Context
	forced map[run]bool
	err    error
}

type run struct {
	key   string
	plies int
}

func (t Trainer) finder(ctx context.Context) *finder {
	return &finder{Trainer: t, ctx: ctx, forced: map[run]bool{}}
}

// method returns how the side to move in g, which is worth v, is beaten.
func (f *finder) method(g game.Game, v game.Value) Method {
	switch {
	case v.Outcome != game.Loss || g.Result() != game.Ongoing:
		return ""
	case winningPlan(g) != nil:
		return Plan
	case f.Forcing && f.forces(g, v, longestRun):
		return Forcing
	default:
		return ""
	}
}

// winningPlan returns the plan by which the side that has just moved wins, if any.
func winningPlan(g game.Game) *coach.Plan {
	if plans := coach.Plans(g); len(plans) > 0 && len(plans[0].Path) == 0 && plans[0].Plan.Outcome == game.Win {
		return plans[0].Plan
	}
	return nil
}

// forces reports whether a forcing run ends g, which is lost and worth v, within plies.
func (f *finder) forces(g game.Game, v game.Value, plies int) bool {
	if v.Plies <= 2 {
		return true
	}
	if rules, ok := g.(interface{ Threatens() bool }); v.Plies > plies || !ok || !rules.Threatens() {
		return false
	}
	this := run{f.Key(g), plies}
	if known, ok := f.forced[this]; ok {
		return known
	}
	f.forced[this] = !slices.ContainsFunc(f.moves(g), func(reply game.MoveValue) bool {
		return reply.Value.Plies > 2 && !f.goesOn(after(g, reply.Move), plies-2)
	})
	return f.forced[this] && f.err == nil
}

// goesOn reports whether the attacker has a move in g that leaves a run of plies.
func (f *finder) goesOn(g game.Game, plies int) bool {
	return slices.ContainsFunc(f.moves(g), func(m game.MoveValue) bool {
		v := left(m.Value)
		return m.Value.Outcome == game.Win && v.Plies <= plies && f.forces(after(g, m.Move), v, plies)
	})
}

func (f *finder) moves(g game.Game) []game.MoveValue {
	a, err := f.Analyzer.Analyze(f.ctx, g)
	f.err = cmp.Or(f.err, err, f.ctx.Err())
	if f.err != nil {
		return nil
	}
	return a.Moves
}
