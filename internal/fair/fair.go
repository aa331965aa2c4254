// Package fair deals balanced openings: varied positions that are drawn with
// perfect play, of which no two are alike by symmetry.
package fair

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

const (
	// A length is used up after so many known openings in a row, or so many tries.
	maxKnown = 20
	maxTries = 20_000
)

// Dealer gives the same openings for a seed, the shortest first. Once they are
// used up it starts again. It is for one goroutine at a time.
type Dealer struct {
	kind  *games.Kind
	dice  *rand.Rand
	plies int
	seen  map[string]bool
	dealt []game.Game
	again int
}

// NewDealer refuses a game that has no balanced openings.
func NewDealer(kind *games.Kind, seed uint64) (*Dealer, error) {
	if kind.Fair == nil {
		return nil, fmt.Errorf("%s has no balanced openings: give a file of openings", kind.ID)
	}
	const stream = 0xfa17 // apart from the players' seeds
	return &Dealer{kind: kind, dice: rand.New(rand.NewPCG(seed, stream)), plies: kind.Fair.FewestPlies, seen: map[string]bool{}}, nil
}

// Next returns the next opening.
func (d *Dealer) Next(ctx context.Context) (game.Game, error) {
	for ; d.plies <= d.kind.Fair.MostPlies; d.plies++ {
		for tries, known := 0, 0; tries < maxTries && known < maxKnown; tries++ {
			opening, err := d.try(ctx)
			if err != nil {
				return nil, err
			}
			if opening == nil {
				continue
			}
			if board := d.kind.Fair.Board(opening); !d.seen[board] {
				d.seen[board], d.dealt = true, append(d.dealt, opening)
				return opening, nil
			}
			known++
		}
	}
	if len(d.dealt) == 0 {
		return nil, fmt.Errorf("found no drawn position among %s's first moves", d.kind.ID)
	}
	d.again++
	return d.dealt[(d.again-1)%len(d.dealt)], nil
}

// try plays at random, and ends with a move that draws. If none does, it returns nil.
func (d *Dealer) try(ctx context.Context) (g game.Game, err error) {
	for g = d.kind.Start; g.Len() < d.plies; {
		moves := g.Legal()
		if g.Len() == d.plies-1 {
			if moves, err = d.drawingMoves(ctx, g); len(moves) == 0 {
				return nil, err
			}
		}
		if g, err = g.Play(moves[d.dice.IntN(len(moves))]); err != nil || g.Result() != game.Ongoing {
			return nil, err
		}
	}
	return g, ctx.Err()
}

func (d *Dealer) drawingMoves(ctx context.Context, g game.Game) (moves []string, err error) {
	analysis, err := d.kind.Analyzer.Analyze(ctx, g)
	// A player who passes over a win on the move makes a silly opening.
	if err != nil || analysis.Value == (game.Value{Outcome: game.Win, Plies: 1}) {
		return nil, err
	}
	for _, m := range analysis.Moves {
		if m.Value.Outcome == game.Draw {
			moves = append(moves, m.Move)
		}
	}
	return moves, nil
}
