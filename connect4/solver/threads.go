package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver/internal/search"
	"github.com/inarow/inarow/internal/cores"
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
	// spare holds workers beyond the fixed number.
	spare sync.Pool
	// extras is read-locked for each of those that is a call's first. Helpers
	// end before it does.
	extras sync.RWMutex
}

// lease is a worker on loan.
type lease struct {
	*search.Worker
	nodesBefore uint64
	extra       bool
}

func (p *pool) lend(w *search.Worker) lease {
	if w == nil {
		w = search.NewWorker(&p.shared)
	}
	return lease{Worker: w, nodesBefore: w.Nodes()}
}

// take waits for a worker. Helpers see the wait, and hand theirs back.
func (p *pool) take(ctx context.Context) (lease, error) {
	if w, ok := p.takeIdle(); ok {
		return w, nil
	}
	if cores.JobOf(ctx) != nil {
		p.extras.RLock()
		return p.takeExtra(), nil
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

// takeExtra is for a server, which shares out the cores itself, and whose
// paused searches keep their workers.
func (p *pool) takeExtra() lease {
	w, _ := p.spare.Get().(*search.Worker)
	extra := p.lend(w)
	extra.extra = true
	return extra
}

func (p *pool) give(w lease) {
	p.nodes.Add(w.Nodes() - w.nodesBefore)
	if w.extra {
		p.spare.Put(w.Worker)
	} else {
		p.idle <- w.Worker
	}
}

// call is one request to the solver. It takes a worker when it first has to
// search, and supervises it.
type call struct {
	ctx    context.Context
	job    *cores.Job // nil outside a server
	solver *Solver
	worker lease

	// The current probe, which helpers join. They pass their results on through
	// the table.
	root      board.Node
	ply, beta int
	answered  atomic.Bool
	helpers   sync.WaitGroup
	helping   atomic.Int32
}

// end returns the call's worker, if it took one.
func (c *call) end() {
	if c.worker.Worker != nil {
		c.solver.pool.give(c.worker)
	}
	if c.worker.extra {
		c.solver.pool.extras.RUnlock()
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
	for nodes-c.worker.nodesBefore >= soloNodes && c.mayHave(c.helping.Load()+1) {
		w, ok := p.takeIdle()
		if !ok && c.job != nil {
			w, ok = p.takeExtra(), true
		}
		if !ok {
			break
		}
		c.helping.Add(1)
		c.helpers.Go(func() {
			w.Probe(&c.root, c.ply, c.beta, helper{c})
			c.helping.Add(-1)
			p.give(w)
		})
	}
	yield(nodes)
	c.job.Yield()
	return c.ctx.Err() != nil
}

// mayHave reports whether a number of helpers would be in nobody's way.
func (c *call) mayHave(helpers int32) bool {
	return c.solver.pool.waiting.Load() == 0 && (c.job == nil || int(helpers) <= c.job.Helpers())
}

// helper supervises a borrowed worker.
type helper struct{ *call }

func (h helper) Interrupted(nodes uint64) bool {
	yield(nodes)
	return h.answered.Load() || !h.mayHave(h.helping.Load())
}

func yield(nodes uint64) {
	if nodes%yieldNodes == 0 {
		runtime.Gosched()
	}
}
