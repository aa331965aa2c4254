package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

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
	// for the rung to sense a win, or a move that loses.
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
	{Mind: mind.Mind{Attention: 6, Fade: 12, Whim: 12, Parity: true}},
	{Mind: mind.Mind{Attention: 9, Fade: 5, Whim: 10, Parity: true}},
	{Mind: mind.Mind{Attention: 15, Fade: 2, Whim: 9, Parity: true}},
	{Mind: seasoned, foresight: 34},
	{Mind: seasoned, foresight: 46},
	{Mind: seasoned, foresight: unerring, trapper: true},
}

var seasoned = mind.Mind{Attention: 12, Fade: 5, Whim: 9, Parity: true}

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
	choice := 0
	if r.foresight > 0 && len(ideas) > 1 && !p.Wins(ideas[0].Column) {
		horizon := r.foresight/2 + t.dice.IntN(r.foresight+1)
		found.depth = max(found.depth, min(horizon, board.Cells-p.Plies()))
		switch win := winWithin(p.Plies(), horizon); {
		case t.atLeast(p, win):
			choice = t.firstWorth(p, ideas, win)
		case r.trapper:
			choice = t.bestTrap(p, ideas)
		default:
			choice = t.firstWorth(p, ideas, 1-winWithin(p.Plies()+1, horizon-1))
		}
	}
	if t.err != nil {
		return finding{}, t.err
	}
	found.odds[ideas[choice].Column], found.nodes = 1, t.nodes
	return found, nil
}

// winWithin returns the lowest score of a win within horizon plies, for the
// side that moves at ply.
func winWithin(ply, horizon int) int { return max(board.WinAt(ply+(horizon-1)&^1), 1) }

// firstWorth returns the index of the first idea that is worth score, or else 0.
func (t *turn) firstWorth(p connect4.Position, ideas []mind.Idea, score int) int {
	return max(slices.IndexFunc(ideas, func(idea mind.Idea) bool { return t.isWorth(p, idea.Column, score) }), 0)
}

// isWorth reports whether playing c is worth score, or more, to the mover.
func (t *turn) isWorth(p connect4.Position, c connect4.Column, score int) bool {
	switch next := p.Play(c); next.Result() {
	case game.Ongoing:
		return !t.atLeast(next, 1-score)
	case game.Drawn:
		return score <= 0
	default:
		return true
	}
}

func (t *turn) atLeast(p connect4.Position, score int) (is bool) {
	if t.err == nil {
		is, t.err = t.solver.AtLeast(t.ctx, p, score)
	}
	return is
}

func (t *turn) consider(m mind.Mind, p connect4.Position) (ideas []mind.Idea) {
	if t.err == nil {
		var nodes uint64
		ideas, nodes, t.err = m.Consider(t.ctx, p, t.dice)
		t.nodes += nodes
	}
	return ideas
}
