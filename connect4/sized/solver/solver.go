// Package solver gives the exact score of a position on a board of any size.
//
// It has no book, so an early position on a large board may take longer than
// anyone can wait: give the context a deadline. For the usual board, package
// connect4/solver is faster.
package solver

import (
	"cmp"
	"context"
	"fmt"

	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/solver/internal/layout"
	"github.com/inarow/inarow/connect4/sized/solver/internal/medium"
	"github.com/inarow/inarow/connect4/sized/solver/internal/narrow"
	"github.com/inarow/inarow/connect4/sized/solver/internal/wide"
	"github.com/inarow/inarow/game"
)

// FullColumn stands in for the score of a column that takes no move.
const FullColumn = -1000

// Options configure a Solver. The zero value is the default.
type Options struct {
	// TableMB is the size of the table, 64 by default. 8×7 needs at least 2.
	TableMB int
	// Threads is how many threads all calls together may use, by default one
	// for each core.
	Threads int
}

// Solver solves positions of one size. It is safe for concurrent use: calls
// share its table and its threads. A lone call uses all the threads, and when
// there are more calls than threads, the later ones wait.
//
// Every method refuses a finished game with [game.CodeGameOver], and a position
// of another size with [game.CodeWrongGame]. It returns its context's error
// within a millisecond of work after the context ends.
type Solver struct {
	size sized.Size
	pool *probing.Pool[sized.Position]
}

// New returns a solver. It is cheap: the table's memory is reserved, but isn't
// touched until a search needs it. The memory goes back at Close, or else when
// the solver is garbage collected.
func New(size sized.Size, options Options) (*Solver, error) {
	if err := size.Validate(); err != nil {
		return nil, err
	}
	board, workers := layout.Of(size), wide.Workers
	if board.Bits <= 64 {
		if least := table.MinBuckets(board.Bits) * table.BucketBytes >> 20; options.TableMB > 0 && options.TableMB < least {
			return nil, fmt.Errorf("a table of %d MB is too small for %s, which needs %d MB", options.TableMB, size, least)
		}
		if workers = narrow.Workers; len(board.Lines) > 64 {
			workers = medium.Workers
		}
	}
	pool, err := probing.NewPool(options.Threads, options.TableMB, workers(board))
	if err != nil {
		return nil, err
	}
	return &Solver{size, pool}, nil
}

// ask runs question as one call, which keeps its worker between probes.
func ask[T any](ctx context.Context, s *Solver, p sized.Position, question func(call) (T, error)) (T, error) {
	var none T
	c, err := s.pool.Begin(ctx)
	if err = cmp.Or(err, s.refuse(p)); err != nil {
		return none, err
	}
	defer c.End()
	answer, err := question(call{c})
	if err != nil {
		return none, err
	}
	return answer, nil
}

func (s *Solver) refuse(p sized.Position) error {
	if p.Size() != s.size {
		return &game.Error{Code: game.CodeWrongGame, Detail: fmt.Sprintf("this solver is for %s, and not for %s", s.size, p.Size())}
	}
	if result := p.Result(); result != game.Ongoing {
		return game.OverError(result)
	}
	return nil
}

// Score returns the exact score of p.
func (s *Solver) Score(ctx context.Context, p sized.Position) (int, error) {
	return ask(ctx, s, p, func(c call) (int, error) { return c.score(p, probing.AnyScore) })
}

// Outcome returns only who wins, which is quicker to find than the score.
func (s *Solver) Outcome(ctx context.Context, p sized.Position) (game.Outcome, error) {
	sign, err := ask(ctx, s, p, func(c call) (int, error) { return c.score(p, probing.AnyOutcome) })
	return game.Outcome(sign), err
}

// Scores returns what each column is worth to the side that plays it, or
// FullColumn.
func (s *Solver) Scores(ctx context.Context, p sized.Position) ([]int, error) {
	return ask(ctx, s, p, func(c call) ([]int, error) { return c.columns(p, probing.AnyScore) })
}

// Outcomes is Scores with 1 for any win and -1 for any loss, and is quicker.
func (s *Solver) Outcomes(ctx context.Context, p sized.Position) ([]int, error) {
	return ask(ctx, s, p, func(c call) ([]int, error) { return c.columns(p, probing.AnyOutcome) })
}

// BestMoves returns every best column, from left to right. It is quicker than
// Scores, because it doesn't ask how bad the other moves are.
func (s *Solver) BestMoves(ctx context.Context, p sized.Position) ([]int, error) {
	return ask(ctx, s, p, func(c call) (best []int, err error) {
		score, err := c.score(p, probing.AnyScore)
		if err != nil {
			return nil, err
		}
		scores, err := c.columns(p, probing.Window{Low: score - 1, High: score})
		for column, worth := range scores {
			if worth == score {
				best = append(best, column)
			}
		}
		return best, err
	})
}

// Nodes counts the positions that finished calls have searched.
func (s *Solver) Nodes() uint64 { return s.pool.Nodes() }

// Clear forgets every earlier search, once the running ones have finished. It
// is for benchmarks: answers never depend on it.
func (s *Solver) Clear() { s.pool.Clear() }

// Close gives the table's memory back, once the running searches have finished.
// A later search is an error.
func (s *Solver) Close() { s.pool.Close() }
