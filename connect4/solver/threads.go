package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver/internal/search"
)

const (
	// soloNodes is how far a call searches before it borrows idle threads, so
	// that an easy position doesn't pay for waking them.
	soloNodes = 2048
	// yieldNodes is how often a search lets other goroutines run, which keeps a
	// server's cheap requests quick. It is about two milliseconds.
	yieldNodes = 1 << 14
)

// pool lends out a fixed number of workers.
type pool struct {
	shared search.Shared
	// idle holds a nil for each worker that nobody has needed yet.
	idle    chan *search.Worker
	waiting atomic.Int32
	nodes   atomic.Uint64
}

// lease is a worker on loan.
type lease struct {
	*search.Worker
	nodesBefore uint64
}

func (p *pool) lend(w *search.Worker) lease {
	if w == nil {
		w = search.NewWorker(&p.shared)
	}
	return lease{w, w.Nodes()}
}

// take waits for a worker. Helpers see the wait, and hand theirs back.
func (p *pool) take(ctx context.Context) (lease, error) {
	if w, ok := p.takeIdle(); ok {
		return w, nil
	}
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	select {
	case w := <-p.idle:
		return p.lend(w), nil
	case <-ctx.Done():
		return lease{}, ctx.Err()
	}
}

func (p *pool) takeIdle() (lease, bool) {
	select {
	case w := <-p.idle:
		return p.lend(w), true
	default:
		return lease{}, false
	}
}

func (p *pool) give(w lease) {
	p.nodes.Add(w.Nodes() - w.nodesBefore)
	p.idle <- w.Worker
}

// call is one request to the solver. It takes a worker when it first has to
// search, and supervises it.
type call struct {
	ctx    context.Context
	solver *Solver
	worker lease

	// The current probe, which helpers join. They pass their results on through
	// the table.
	root      board.Node
	ply, beta int
	answered  atomic.Bool
	helpers   sync.WaitGroup
}

// end returns the call's worker, if it took one.
func (c *call) end() {
	if c.worker.Worker != nil {
		c.solver.pool.give(c.worker)
	}
}

// probe returns a bound on the score of c.root: a lower one if it is at least
// beta, and otherwise an upper one.
func (c *call) probe(beta int) (bound int, err error) {
	if c.worker.Worker == nil {
		if c.worker, err = c.solver.pool.take(c.ctx); err != nil {
			return 0, err
		}
	}
	if c.solver.pool.shared.Table == nil {
		return 0, errClosed
	}
	c.beta = beta
	c.answered.Store(false)
	bound, ok := c.worker.Probe(&c.root, c.ply, beta, c)
	c.answered.Store(true)
	c.helpers.Wait()
	if !ok {
		return 0, c.ctx.Err()
	}
	return bound, nil
}

// Interrupted also sets any idle worker to help.
func (c *call) Interrupted(nodes uint64) bool {
	p := &c.solver.pool
	for len(p.idle) > 0 && nodes-c.worker.nodesBefore >= soloNodes && p.waiting.Load() == 0 {
		w, ok := p.takeIdle()
		if !ok {
			break
		}
		c.helpers.Go(func() {
			w.Probe(&c.root, c.ply, c.beta, helper{c})
			p.give(w)
		})
	}
	yield(nodes)
	return c.ctx.Err() != nil
}

// helper supervises a borrowed worker.
type helper struct{ *call }

func (h helper) Interrupted(nodes uint64) bool {
	yield(nodes)
	return h.answered.Load() || h.solver.pool.waiting.Load() > 0
}

func yield(nodes uint64) {
	if nodes%yieldNodes == 0 {
		runtime.Gosched()
	}
}
