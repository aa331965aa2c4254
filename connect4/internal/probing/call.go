package probing

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/inarow/inarow/internal/cores"
)

const (
	// soloNodes is how far a call searches before it borrows idle threads, so
	// that an easy position doesn't pay for waking them.
	soloNodes = 2048
	// yieldNodes is how often a search lets other goroutines run, which keeps a
	// server's cheap requests quick. It is a few milliseconds.
	yieldNodes = 1 << 14
)

// Call is one request to a solver. It takes a worker when it first has to
// search, and supervises it.
type Call[Root any] struct {
	ctx    context.Context
	job    *cores.Job // nil outside a server, and until the first poll
	pool   *Pool[Root]
	worker lease[Root]

	// The current probe, which helpers join. They pass their results on through
	// the table.
	root     Root
	beta     int
	answered atomic.Bool
	helpers  sync.WaitGroup
	helping  atomic.Int32
}

// Begin returns a call, which must be ended.
func (p *Pool[Root]) Begin(ctx context.Context) (*Call[Root], error) {
	if p == nil {
		return nil, errors.New("the solver has no table: make it with New")
	}
	c := p.ended.Swap(nil)
	if c == nil {
		c = new(Call[Root])
	}
	c.ctx, c.pool = ctx, p
	return c, ctx.Err()
}

// End returns the call's worker, if it took one.
func (c *Call[Root]) End() {
	if c.worker.Worker != nil {
		c.pool.give(c.worker)
	}
	if c.worker.extra {
		c.pool.extras.RUnlock()
	}
	p := c.pool
	*c = Call[Root]{}
	p.ended.Store(c)
}

// probe returns a bound on the score of c.root: a lower one if it is at least
// beta, and otherwise an upper one.
func (c *Call[Root]) probe(beta int) (bound int, err error) {
	if c.worker.Worker == nil {
		if c.worker, err = c.pool.take(c.ctx); err != nil {
			return 0, err
		}
	}
	if c.pool.shared.Table == nil {
		return 0, errors.New("the solver is closed")
	}
	c.beta = beta
	c.answered.Store(false)
	bound, ok := c.worker.Probe(&c.root, beta, c)
	c.answered.Store(true)
	c.helpers.Wait()
	if !ok {
		return 0, c.ctx.Err()
	}
	return bound, nil
}

// Interrupted also sets any idle worker to help.
func (c *Call[Root]) Interrupted(nodes uint64) bool {
	p := c.pool
	if job := cores.JobOf(c.ctx); job != c.job { // so it is written before any helper starts
		c.job = job
	}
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
			w.Probe(&c.root, c.beta, helper[Root]{c})
			c.helping.Add(-1)
			p.give(w)
		})
	}
	yield(nodes)
	c.job.Yield()
	return c.ctx.Err() != nil
}

// mayHave reports whether a number of helpers would be in nobody's way.
func (c *Call[Root]) mayHave(helpers int32) bool {
	return c.pool.waiting.Load() == 0 && (c.job == nil || int(helpers) <= c.job.Helpers())
}

// helper supervises a borrowed worker.
type helper[Root any] struct{ *Call[Root] }

func (h helper[Root]) Interrupted(nodes uint64) bool {
	yield(nodes)
	return h.answered.Load() || !h.mayHave(h.helping.Load())
}

func yield(nodes uint64) {
	if nodes%yieldNodes == 0 {
		runtime.Gosched()
	}
}
