package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot/internal/mind"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
)

const (
	// Rungs is the number of the ladder's top rung.
	Rungs = 13
	// UnaidedRungs is the number of the highest rung that needs no solver.
	UnaidedRungs = 10
)

// rung is one step of the ladder. A change to any needs a new tournament.
type rung struct {
	mind.Mind
	// foresight is how many plies away, on average, the end of the game can be
	// for the rung to sense that a move spoils it.
	foresight int
	trapper   bool
}

var ladder = [Rungs]rung{
	{Mind: mind.Mind{Lapse: 1700, Fade: 400, Whim: 90}},
	{Mind: mind.Mind{Lapse: 930, Fade: 400, Whim: 75}},
	{Mind: mind.Mind{Lapse: 400, Fade: 400, Whim: 70}},
	{Mind: mind.Mind{Fade: 400, Whim: 65}},
	{Mind: mind.Mind{Fade: 300, Whim: 26}},
	{Mind: mind.Mind{Attention: 3, Fade: 130, Whim: 20}},
	{Mind: mind.Mind{Attention: 6, Fade: 45, Whim: 12}},
	{Mind: mind.Mind{Attention: 6, Fade: 15, Whim: 8, Parity: true}},
	{Mind: mind.Mind{Attention: 9, Fade: 6, Whim: 6, Parity: true}},
	{Mind: mind.Mind{Attention: 15, Fade: 3, Whim: 5, Parity: true}},
	{Mind: seasoned, foresight: 36},
	{Mind: seasoned, foresight: 50},
	{Mind: seasoned, foresight: unerring, trapper: true},
}

var seasoned = mind.Mind{Attention: 12, Fade: 5, Whim: 5, Parity: true}

// unerring is a foresight that reaches the end of any game, on any draw.
const unerring = 2 * board.Cells

// Rung returns the player on rung n of the ladder, from 1 to [Rungs]. Each wins
// about seven games in ten against the one below, and errs as a person does: it
// overlooks what is far off or hard to see. From rung 4 up, none misses a win
// or a block on the move. The top rung never spoils a won or drawn position,
// and sets traps where it can't win by force.
//
// Rungs up to [UnaidedRungs] don't use s, which may then be nil. A rung ignores
// limits and the clock, and learns nothing from one move for the next. With an
// n that is no rung, every choice is an error.
func Rung(n int, s *solver.Solver, seed uint64) game.Player {
	state := rand.NewPCG(seed, 1)
	dice := rand.New(state)
	return newLevel(seed, func(ctx context.Context, p connect4.Position, _ game.Limits) (finding, error) {
		switch {
		case n < 1 || n > Rungs:
			return finding{}, fmt.Errorf("there is no rung %d: the rungs are 1 to %d", n, Rungs)
		case n > UnaidedRungs && s == nil:
			return finding{}, errors.New("a rung above UnaidedRungs needs a solver")
		}
		stir(state, p)
		t := turn{ctx: ctx, solver: s, dice: dice}
		return t.take(ladder[n-1], p)
	})
}

// turn is the work on one move. After its first error its methods do nothing.
type turn struct {
	ctx    context.Context
	solver *solver.Solver
	dice   *rand.Rand
	// nodes leaves out the solver's, which depend on what it was asked before.
	nodes uint64
	err   error
}

func (t *turn) take(r rung, p connect4.Position) (finding, error) {
	found := finding{depth: r.Depth()}
	ideas := t.consider(r.Mind, p)
	if r.foresight > 0 && len(ideas) > 1 && !p.Wins(ideas[0].Column) {
		horizon := min(r.foresight/2+t.dice.IntN(r.foresight+1), board.Cells-p.Plies())
		found.depth = max(found.depth, horizon)
		if outcome := t.outcome(p); r.trapper && outcome != game.Win {
			ideas = t.bestTrap(p, outcome, ideas)
		} else {
			for len(ideas) > 1 && t.sensesSpoiling(p, outcome, ideas[0].Column, horizon) {
				ideas = ideas[1:]
			}
		}
	}
	if t.err != nil {
		return finding{}, t.err
	}
	found.odds[ideas[0].Column], found.nodes = 1, t.nodes
	return found, nil
}

// sensesSpoiling reports whether c throws away a win, or lets in a loss, that
// is within horizon plies. The position's outcome is before.
func (t *turn) sensesSpoiling(p connect4.Position, before game.Outcome, c connect4.Column, horizon int) bool {
	if before == game.Loss {
		return false
	}
	after := -t.outcome(p.Play(c))
	return after < before && (before == game.Win && t.endsWithin(p, horizon) || after == game.Loss && t.endsWithin(p.Play(c), horizon-1))
}

// endsWithin reports whether the mover, who has a forced win, needs no more than plies.
func (t *turn) endsWithin(p connect4.Position, plies int) bool {
	if t.err != nil || p.Plies()+plies >= board.Cells {
		return true
	}
	var score int
	score, t.err = t.solver.Score(t.ctx, p)
	return connect4.Value(p, score).Plies <= plies
}

// outcome is the mover's with perfect play, and takes a finished game too.
func (t *turn) outcome(p connect4.Position) (outcome game.Outcome) {
	switch result := p.Result(); {
	case t.err != nil || result == game.Drawn:
		return game.Draw
	case result != game.Ongoing:
		return game.Loss
	}
	outcome, t.err = t.solver.Outcome(t.ctx, p)
	return outcome
}

func (t *turn) consider(m mind.Mind, p connect4.Position) (ideas []mind.Idea) {
	if t.err == nil {
		var nodes uint64
		ideas, nodes, t.err = m.Consider(t.ctx, p, t.dice)
		t.nodes += nodes
	}
	return ideas
}
