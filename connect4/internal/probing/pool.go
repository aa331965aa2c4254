// Package probing finds a score by a series of probes, each of which asks
// whether it is at least beta. It runs them on a fixed number of threads around
// one table, for a search of any board.
package probing

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/internal/cores"
)

const (
	defaultTableMB = 64
	maxThreads     = 1024
)

// Supervisor is asked, every fraction of a millisecond, whether to give up.
type Supervisor interface {
	Interrupted(nodes uint64) bool
}

// Worker is one thread's search.
type Worker[Root any] interface {
	// Probe returns a lower bound on root's score if that is at least beta, and
	// otherwise an upper bound below beta. ok is false if the supervisor
	// interrupted it. root must have no win on the move, a move that doesn't
	// lose at once, and three empty cells.
	Probe(root *Root, beta int, supervisor Supervisor) (bound int, ok bool)
	// Nodes counts the nodes that the worker has ever searched.
	Nodes() uint64
	// Forget clears what the worker has learnt, but not the shared table.
	Forget()
}

// Pool owns a table, and lends out a fixed number of workers.
type Pool[Root any] struct {
	shared    Shared
	memory    table.Memory
	cleanup   runtime.Cleanup
	newWorker func(*Shared) Worker[Root]
	// idle holds a nil for each worker that nobody has needed yet.
	idle    chan Worker[Root]
	waiting atomic.Int32
	nodes   atomic.Uint64
	// ended is a call to use again: allocating one takes a sixth of an easy position's time.
	ended atomic.Pointer[Call[Root]]
	// spare holds workers beyond the fixed number.
	spare sync.Pool
	// extras is read-locked for each of those that is a call's first. Helpers
	// end before it does.
	extras    sync.RWMutex
	exclusive sync.Mutex
}

// NewPool reserves a table, which goes back at Close or when the pool is garbage
// collected. Zero stands for a thread for each core, and for 64 MB.
func NewPool[Root any](threads, tableMB int, newWorker func(*Shared) Worker[Root]) (*Pool[Root], error) {
	threads = cmp.Or(threads, runtime.GOMAXPROCS(0))
	if threads < 1 || threads > maxThreads {
		return nil, fmt.Errorf("can't search on %d threads: the number must be from 1 to %d", threads, maxThreads)
	}
	memory, err := table.Allocate(cmp.Or(tableMB, defaultTableMB))
	if err != nil {
		return nil, err
	}
	p := &Pool[Root]{memory: memory, newWorker: newWorker, idle: make(chan Worker[Root], threads)}
	p.cleanup = runtime.AddCleanup(p, table.Memory.Release, memory)
	p.shared.Table, p.shared.Parallel = memory.Table, threads > 1
	for range threads {
		p.idle <- nil
	}
	return p, nil
}

// lease is a worker on loan.
type lease[Root any] struct {
	Worker[Root]
	nodesBefore uint64
	extra       bool
}

func (p *Pool[Root]) lend(w Worker[Root]) lease[Root] {
	if w == nil {
		w = p.newWorker(&p.shared)
	}
	return lease[Root]{Worker: w, nodesBefore: w.Nodes()}
}

// take waits for a worker. Helpers see the wait, and hand theirs back.
func (p *Pool[Root]) take(ctx context.Context) (lease[Root], error) {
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
		return lease[Root]{}, ctx.Err()
	}
}

func (p *Pool[Root]) takeIdle() (lease[Root], bool) {
	select {
	case w := <-p.idle:
		return p.lend(w), true
	default:
		return lease[Root]{}, false
	}
}

// takeExtra is for a server, which shares out the cores itself, and whose
// paused searches keep their workers.
func (p *Pool[Root]) takeExtra() lease[Root] {
	w, _ := p.spare.Get().(Worker[Root])
	extra := p.lend(w)
	extra.extra = true
	return extra
}

func (p *Pool[Root]) give(w lease[Root]) {
	p.nodes.Add(w.Nodes() - w.nodesBefore)
	if w.extra {
		p.spare.Put(w.Worker)
	} else {
		p.idle <- w.Worker
	}
}

// Nodes counts the positions that finished calls have searched.
func (p *Pool[Root]) Nodes() uint64 {
	if p == nil {
		return 0
	}
	return p.nodes.Load()
}

// Clear forgets every earlier search, once the running ones have finished.
func (p *Pool[Root]) Clear() {
	p.whileIdle(func(workers []lease[Root]) {
		clear(p.shared.Table)
		for _, w := range workers {
			w.Forget()
		}
	})
}

// Close gives the table's memory back, once the running searches have finished.
func (p *Pool[Root]) Close() {
	p.whileIdle(func([]lease[Root]) {
		if p.shared.Table != nil {
			p.shared.Table = nil
			p.cleanup.Stop()
			p.memory.Release()
		}
	})
}

// whileIdle runs work while it holds every worker, so that nothing is searching.
// A solver that wasn't made by its New has no pool.
func (p *Pool[Root]) whileIdle(work func([]lease[Root])) {
	if p == nil {
		return
	}
	p.exclusive.Lock()
	defer p.exclusive.Unlock()
	workers := make([]lease[Root], cap(p.idle))
	for i := range workers {
		workers[i], _ = p.take(context.Background()) // Only the context can fail it.
	}
	p.extras.Lock()
	defer p.extras.Unlock()
	work(workers)
	for _, w := range workers {
		p.give(w)
	}
}
