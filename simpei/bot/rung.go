package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/bot/internal/mind"
	"github.com/inarow/inarow/simpei/internal/board"
	"github.com/inarow/inarow/simpei/solver"
)

const (
	// Rungs is the number of the ladder's top rung.
	Rungs = 13
	// UnaidedRungs is the number of the highest rung that needs no solver.
	UnaidedRungs = 8
)

// rung is one step of the ladder. A change to any needs a new tournament.
type rung struct {
	mind.Mind
	// foresight is how many plies away, on average, the end of the game can be
	// for the rung to know a move's value.
	foresight int
	trapper   bool
}

var ladder = [Rungs]rung{
	{Mind: mind.Mind{Lapse: 2400, Fade: 400, Whim: 200}},
	{Mind: mind.Mind{Lapse: 1450, Fade: 400, Whim: 100}},
	{Mind: mind.Mind{Lapse: 630, Fade: 400, Whim: 52}},
	{Mind: mind.Mind{Fade: 400, Whim: 22}},
	{Mind: mind.Mind{Attention: 1, Fade: 280, Whim: 16}},
	{Mind: mind.Mind{Attention: 2, Fade: 160, Whim: 12}},
	{Mind: mind.Mind{Attention: 3, Fade: 20, Whim: 6}},
	{Mind: mind.Mind{Attention: 4, Fade: 2, Whim: 5}},
	{Mind: seasoned, foresight: 9},
	{Mind: seasoned, foresight: 13},
	{Mind: seasoned, foresight: 17},
	{Mind: seasoned, foresight: 22},
	{Mind: seasoned, foresight: unerring, trapper: true},
}

var seasoned = mind.Mind{Attention: 2, Fade: 20, Whim: 6}

// unerring is a foresight that reaches the end of any game, on any draw.
const unerring = 2 * game.MaxMoves

// Rung returns the player on rung n of the ladder, from 1 to [Rungs]. Each wins
// about seven games in ten against the one below, and errs as a person does: it
// overlooks what is far off or hard to see. From rung 4 up, none misses a win
// or a block on the move. The top rung never spoils a won or drawn position,
// and sets traps where it can't win by force.
//
// Rungs up to [UnaidedRungs] don't use s, which may then be nil. A rung ignores
// the opening rules and the clock, and learns nothing from one move for the
// next. With an n that is no rung, every choice is an error.
func Rung(n int, s *solver.Solver, seed uint64) game.Player {
	state := rand.NewPCG(seed, 1)
	dice := rand.New(state)
	return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
		began := time.Now()
		played, err := game.InPlay[simpei.Game](g)
		switch err := cmp.Or(err, ctx.Err()); {
		case err != nil:
			return game.Choice{}, err
		case n < 1 || n > Rungs:
			return game.Choice{}, fmt.Errorf("there is no rung %d: the rungs are 1 to %d", n, Rungs)
		case n > UnaidedRungs && s == nil:
			return game.Choice{}, errors.New("a rung above UnaidedRungs needs a solver")
		}
		// The game is stirred in for callers who make a new player, with the same
		// seed, for each move: they would get the same blind spots all game.
		p := boardOf(played.Position())
		state.Seed(state.Uint64()^p.Mover, state.Uint64()^p.Other^uint64(g.Len())<<board.Bits)
		choice, err := ladder[n-1].choose(ctx, s, played, dice)
		choice.Time = time.Since(began)
		return choice, err
	})
}

// option is a legal move, and its value as far as the rung can tell.
type option struct {
	move  simpei.Move
	value game.Value
}

func (r rung) choose(ctx context.Context, s *solver.Solver, g simpei.Game, dice *rand.Rand) (_ game.Choice, err error) {
	p := g.Position()
	options := make([]option, 0, p.CountMoves())
	for m := range p.Moves() {
		options = append(options, option{move: m})
	}
	horizon := 0
	if r.foresight > 0 {
		horizon = r.foresight/2 + dice.IntN(r.foresight+1)
		if err := appraise(ctx, s, g, options); err != nil {
			return game.Choice{}, err
		}
		best := bestWithin(horizon, slices.Clone(options))
		horizon = min(horizon, best[0].value.Plies)
		if r.trapper && best[0].value.Outcome != game.Win && best[0].value.Plies != 2 {
			if best, err = bestTraps(ctx, s, p, options, dice); err != nil {
				return game.Choice{}, err
			}
		}
		options = best
	}
	moves := make([]board.Move, len(options))
	for i, o := range options {
		moves[i] = setsOf(o.move)
	}
	thought, err := r.Choose(ctx, boardOf(p), moves, dice)
	if err != nil {
		return game.Choice{}, err
	}
	return game.Choice{Move: options[thought.Best].move.String(), Depth: max(thought.Depth, horizon), Nodes: thought.Nodes}, nil
}

// appraise gives the options their exact values.
func appraise(ctx context.Context, s *solver.Solver, g simpei.Game, options []option) error {
	analysis, err := s.Analyze(ctx, g)
	values := make(map[string]game.Value, len(analysis.Moves))
	for _, m := range analysis.Moves {
		values[m.Move] = m.Value
	}
	for i, o := range options {
		options[i].value = values[o.move.String()]
	}
	return err
}

// within returns how v looks to one who sees horizon plies: an end that is
// further off can't be told from a draw.
func within(horizon int, v game.Value) game.Value {
	if v.Plies > horizon {
		return game.Value{}
	}
	return v
}

// looksBest returns the best of the options' values within horizon.
func looksBest(horizon int, options []option) game.Value {
	best := within(horizon, options[0].value)
	for _, o := range options {
		if v := within(horizon, o.value); v.Compare(best) > 0 {
			best = v
		}
	}
	return best
}

// bestWithin keeps the options that look best within horizon.
func bestWithin(horizon int, options []option) []option {
	best := looksBest(horizon, options)
	return slices.DeleteFunc(options, func(o option) bool { return within(horizon, o.value) != best })
}

func setsOf(m simpei.Move) board.Move {
	return board.Move{
		From: board.Set(simpei.PointsOf(m.From)), To: board.Set(simpei.PointsOf(m.To)),
		Caught: board.Set(m.Caught), Landed: board.Set(m.Landed),
	}
}
