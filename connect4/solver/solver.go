// Package solver gives the exact value of any Four in a Row position.
//
// A score is Pascal Pons's, for the side to move: 0 is a draw, a win is 22
// minus the number of discs that the winner has played at the end, and a loss
// is the negative of that. [connect4.Value] turns one into a number of plies.
//
// Early positions come from an embedded book. The rest are searched, on every
// core, with one table of fixed size.
package solver

import (
	"cmp"
	"context"
	"sync"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/book"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/solver/internal/search"
	"github.com/inarow/inarow/game"
)

// FullColumn stands in for the score of a column that takes no move.
const FullColumn = -1000

// openingBook is opened at the first position that it could hold.
var openingBook = sync.OnceValues(book.Embedded)

// Options configure a Solver. The zero value is the default.
type Options struct {
	// TableMB is the size of the table, 64 by default. Each thread adds about
	// 0.3 MB to that.
	TableMB int
	// Threads is how many threads all calls together may use, by default one
	// for each core.
	Threads int
	// NoBook makes the solver search every position.
	NoBook bool
}

// Solver solves positions. It is safe for concurrent use: calls share its
// table and its threads. A lone call uses all the threads, and when there are
// more calls than threads, the later ones wait.
//
// Every method refuses a finished game with [game.CodeGameOver], and a position
// that fails [connect4.Position.Validate]. It returns its context's error within
// a millisecond of work after the context ends.
type Solver struct {
	pool    *probing.Pool[board.Node]
	useBook bool
}

// New returns a solver. It is cheap: the table's memory is reserved, but isn't
// touched until a search needs it. The memory goes back at Close, or else when
// the solver is garbage collected.
func New(options Options) (*Solver, error) {
	pool, err := probing.NewPool(options.Threads, options.TableMB, search.NewWorker)
	if err != nil {
		return nil, err
	}
	return &Solver{pool, !options.NoBook}, nil
}

// ask runs question as one call, which keeps its worker between probes.
func ask[T any](ctx context.Context, s *Solver, p connect4.Position, question func(call) (T, error)) (T, error) {
	var none T
	if result := p.Result(); result != game.Ongoing {
		return none, game.OverError(result)
	}
	c, err := s.pool.Begin(ctx)
	if err := cmp.Or(p.Validate(), err); err != nil {
		return none, err
	}
	defer c.End()
	answer, err := question(call{c, s.useBook})
	if err != nil {
		return none, err
	}
	return answer, nil
}

// Score returns the exact score of p.
func (s *Solver) Score(ctx context.Context, p connect4.Position) (int, error) {
	return ask(ctx, s, p, func(c call) (int, error) { return c.score(p, probing.AnyScore) })
}

// Outcome returns only who wins, which is quicker to find than the score.
func (s *Solver) Outcome(ctx context.Context, p connect4.Position) (game.Outcome, error) {
	sign, err := ask(ctx, s, p, func(c call) (int, error) { return c.score(p, probing.AnyOutcome) })
	return game.Outcome(sign), err
}

// AtLeast reports whether the score of p is score or more. That takes a single
// search, which is the shorter the further score is from 0.
func (s *Solver) AtLeast(ctx context.Context, p connect4.Position, score int) (bool, error) {
	score = probing.AnyScore.Clamp(score)
	return ask(ctx, s, p, func(c call) (bool, error) {
		clamped, err := c.score(p, probing.Window{Low: score - 1, High: score})
		return clamped == score, err
	})
}

// Scores returns what each column is worth to the side that plays it, or
// FullColumn.
func (s *Solver) Scores(ctx context.Context, p connect4.Position) ([connect4.Columns]int, error) {
	return s.columns(ctx, p, probing.AnyScore)
}

// Outcomes is Scores with 1 for any win and -1 for any loss, and is quicker.
func (s *Solver) Outcomes(ctx context.Context, p connect4.Position) ([connect4.Columns]int, error) {
	return s.columns(ctx, p, probing.AnyOutcome)
}

func (s *Solver) columns(ctx context.Context, p connect4.Position, wanted probing.Window) ([connect4.Columns]int, error) {
	return ask(ctx, s, p, func(c call) (scores [connect4.Columns]int, err error) {
		for _, column := range connect4.CentreFirst() {
			scores[column] = FullColumn
			if p.CanPlay(column) {
				if scores[column], err = c.moveScore(p, column, wanted); err != nil {
					break
				}
			}
		}
		return scores, err
	})
}

// Nodes counts the positions that finished calls have searched.
func (s *Solver) Nodes() uint64 { return s.pool.Nodes() }

// Clear forgets every earlier search, once the running ones have finished. It
// is for benchmarks: answers never depend on it.
func (s *Solver) Clear() { s.pool.Clear() }

// Close gives the table's memory back, once the running searches have finished.
// A later search is an error. The garbage collector doesn't see the table's
// size, so a program that makes many solvers should close each.
func (s *Solver) Close() { s.pool.Close() }
