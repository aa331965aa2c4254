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
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/book"
	"github.com/inarow/inarow/connect4/solver/internal/search"
	"github.com/inarow/inarow/connect4/solver/internal/table"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

// FullColumn stands in for the score of a column that takes no move.
const FullColumn = -1000

const (
	defaultTableMB = 64
	maxThreads     = 1024
)

var errClosed = errors.New("the solver is closed")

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
	pool      pool
	useBook   bool
	memory    table.Memory
	cleanup   runtime.Cleanup
	exclusive sync.Mutex
}

// New returns a solver. It is cheap: the table's memory is reserved, but isn't
// touched until a search needs it. The memory goes back at Close, or else when
// the solver is garbage collected.
func New(options Options) (*Solver, error) {
	threads := cmp.Or(options.Threads, runtime.GOMAXPROCS(0))
	if threads < 1 || threads > maxThreads {
		return nil, fmt.Errorf("can't search on %d threads: the number must be from 1 to %d", threads, maxThreads)
	}
	memory, err := table.Allocate(cmp.Or(options.TableMB, defaultTableMB))
	if err != nil {
		return nil, err
	}
	s := &Solver{memory: memory, useBook: !options.NoBook}
	s.cleanup = runtime.AddCleanup(s, table.Memory.Release, memory)
	s.pool.shared.Table, s.pool.shared.Parallel = memory.Table, threads > 1
	s.pool.idle = make(chan *search.Worker, threads)
	for range threads {
		s.pool.idle <- nil
	}
	return s, nil
}

// ask runs question as one call, which keeps its worker between probes.
func ask[T any](ctx context.Context, s *Solver, p connect4.Position, question func(*call) (T, error)) (T, error) {
	var none T
	if result := p.Result(); result != game.Ongoing {
		return none, game.OverError(result)
	}
	if s.pool.idle == nil {
		return none, errors.New("the solver has no table: make it with New")
	}
	if err := cmp.Or(p.Validate(), ctx.Err()); err != nil {
		return none, err
	}
	c := &call{ctx: ctx, job: cores.JobOf(ctx), solver: s}
	defer c.end()
	answer, err := question(c)
	if err != nil {
		return none, err
	}
	return answer, nil
}

// Score returns the exact score of p.
func (s *Solver) Score(ctx context.Context, p connect4.Position) (int, error) {
	return ask(ctx, s, p, func(c *call) (int, error) { return c.score(p, anyScore) })
}

// Outcome returns only who wins, which is quicker to find than the score.
func (s *Solver) Outcome(ctx context.Context, p connect4.Position) (game.Outcome, error) {
	sign, err := ask(ctx, s, p, func(c *call) (int, error) { return c.score(p, anyOutcome) })
	return game.Outcome(sign), err
}

// AtLeast reports whether the score of p is score or more. That takes a single
// search, which is the shorter the further score is from 0.
func (s *Solver) AtLeast(ctx context.Context, p connect4.Position, score int) (bool, error) {
	score = anyScore.clamp(score)
	return ask(ctx, s, p, func(c *call) (bool, error) {
		clamped, err := c.score(p, window{score - 1, score})
		return clamped == score, err
	})
}

// Scores returns what each column is worth to the side that plays it, or
// FullColumn.
func (s *Solver) Scores(ctx context.Context, p connect4.Position) ([connect4.Columns]int, error) {
	return s.columns(ctx, p, anyScore)
}

// Outcomes is Scores with 1 for any win and -1 for any loss, and is quicker.
func (s *Solver) Outcomes(ctx context.Context, p connect4.Position) ([connect4.Columns]int, error) {
	return s.columns(ctx, p, anyOutcome)
}

func (s *Solver) columns(ctx context.Context, p connect4.Position, wanted window) ([connect4.Columns]int, error) {
	return ask(ctx, s, p, func(c *call) (scores [connect4.Columns]int, err error) {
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
func (s *Solver) Nodes() uint64 { return s.pool.nodes.Load() }

// Clear forgets every earlier search, once the running ones have finished. It
// is for benchmarks: answers never depend on it.
func (s *Solver) Clear() {
	s.whileIdle(func(workers []lease) {
		clear(s.pool.shared.Table)
		for _, w := range workers {
			w.Forget()
		}
	})
}

// Close gives the table's memory back, once the running searches have finished.
// A later search is an error. The garbage collector doesn't see the table's
// size, so a program that makes many solvers should close each.
func (s *Solver) Close() {
	s.whileIdle(func([]lease) {
		if s.pool.shared.Table != nil {
			s.pool.shared.Table = nil
			s.cleanup.Stop()
			s.memory.Release()
		}
	})
}

// whileIdle runs work while it holds every worker, so that nothing is searching.
func (s *Solver) whileIdle(work func([]lease)) {
	s.exclusive.Lock()
	defer s.exclusive.Unlock()
	workers := make([]lease, cap(s.pool.idle))
	for i := range workers {
		workers[i], _ = s.pool.take(context.Background()) // Only the context can fail it.
	}
	s.pool.extras.Lock()
	defer s.pool.extras.Unlock()
	work(workers)
	for _, w := range workers {
		s.pool.give(w)
	}
}
