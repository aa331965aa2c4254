// Package bot holds the computer players for a board of any size. They play as
// their namesakes in package connect4/bot do, which are faster on the usual board.
//
// Each picks at random among equal moves. Players made with the same seed make
// the same choices when asked the same questions; Expert needs a depth or a
// node limit for that. A player is cheap to make, and is for one goroutine at a
// time.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/solver"
	"github.com/inarow/inarow/game"
)

// finding is what a level makes of a position, and what that cost.
type finding struct {
	// tickets are the columns to draw from, each as often as it is likely.
	tickets []int
	depth   int
	nodes   uint64
}

func newLevel(seed uint64, think func(context.Context, sized.Position, game.Limits) (finding, error)) game.Player {
	state := rand.NewPCG(seed, 0)
	return game.PlayerFunc(func(ctx context.Context, g game.Game, limits game.Limits) (game.Choice, error) {
		current, err := game.InPlay[sized.Game](g)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return game.Choice{}, err
		}
		began, p := time.Now(), current.Position()
		found, err := think(ctx, p, limits)
		if err != nil {
			return game.Choice{}, err
		}
		// A caller who makes a new player for each move, with the same seed, would
		// otherwise get the same draw all game.
		state.Seed(state.Uint64()^keyOf(p), state.Uint64())
		column := found.tickets[state.Uint64()%uint64(len(found.tickets))]
		return game.Choice{Move: sized.Move(column), Depth: found.depth, Nodes: found.nodes, Time: time.Since(began)}, nil
	})
}

// Easy returns a player that doesn't search. It wins now if it can, otherwise
// blocks the opponent's win on the next move, and otherwise drops near the
// centre. It ignores limits.
func Easy(seed uint64) game.Player { return newLevel(seed, glance) }

// nearCentre is the odds of a column, by its distance from the centre.
var nearCentre = [...]int{16, 12, 4, 1, 1}

func glance(_ context.Context, p sized.Position, _ game.Limits) (found finding, _ error) {
	size := p.Size()
	for _, side := range [...]game.Side{p.Turn(), p.Turn().Other()} {
		urgent := slices.DeleteFunc(size.CentreFirst(), func(column int) bool { return !p.IsThreat(side, p.Landing(column)) })
		if len(urgent) > 0 {
			return finding{tickets: urgent}, nil
		}
	}
	for column := range size.Columns {
		if p.CanPlay(column) {
			found.tickets = append(found.tickets, slices.Repeat([]int{column}, nearCentre[size.FromCentre(column)])...)
		}
	}
	return found, nil
}

const hardDepth = 6

// Hard returns a player that searches exactly 6 plies with alpha-beta, and
// scores what it finds there over all the lines. It ignores limits.
func Hard(seed uint64) game.Player {
	return newLevel(seed, func(_ context.Context, p sized.Position, _ game.Limits) (finding, error) {
		s := newSearcher(p, nil)
		depth := min(hardDepth, s.left())
		moves := s.rank(depth, s.slack())
		return finding{s.equals(moves), depth, s.nodes}, nil
	})
}

// Expert returns a player that deepens [Hard]'s search from 4 plies, one at a
// time, for a third of a second, and plays the result of the last depth that it
// finished. It answers sooner once it has seen how the game ends. Any limit
// replaces the third of a second.
func Expert(seed uint64) game.Player {
	return newLevel(seed, func(ctx context.Context, p sized.Position, limits game.Limits) (found finding, _ error) {
		s := newSearcher(p, borrowTable())
		defer tables.Put(s.table)
		for depth, moves := range s.deepen(ctx, limits, s.slack()) {
			if found.tickets, found.depth = s.equals(moves), depth; decided(moves[0].score) {
				break
			}
		}
		found.nodes = s.nodes
		return found, nil
	})
}

// Perfect returns the exact player. It takes the quickest win, holds a draw,
// and resists longest when lost. It ignores limits, and early on a large board
// it may take longer than anyone can wait. Any number of players can share s.
func Perfect(s *solver.Solver, seed uint64) game.Player {
	s = cmp.Or(s, new(solver.Solver)) // which says what is missing
	return newLevel(seed, func(ctx context.Context, p sized.Position, _ game.Limits) (finding, error) {
		nodesBefore := s.Nodes()
		best, err := s.BestMoves(ctx, p)
		return finding{best, p.Size().Cells() - p.Plies(), s.Nodes() - nodesBefore}, err
	})
}
