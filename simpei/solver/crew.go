package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Options say how to run a job that visits every position.
type Options struct {
	// Threads is the number of goroutines. 0 means one for each core.
	Threads int
	// Progress, if not nil, is told how many of the [Positions] are done. It
	// is called from one goroutine at a time.
	Progress func(done int)
}

// crew shares rows among goroutines.
type crew struct {
	Options
	mu   sync.Mutex
	done int
}

// eachRow calls visit once for each row, and stops at the first error or when
// ctx ends.
func (c *crew) eachRow(ctx context.Context, rows []row, visit func(*row) error) error {
	threads := c.Threads
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(threads, len(rows)) {
		group.Go(func() error {
			for i := int(taken.Add(1)); i <= len(rows); i = int(taken.Add(1)) {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := visit(&rows[i-1]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// report counts more positions as done.
func (c *crew) report(positions int) {
	if c.Progress == nil || positions == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done += positions
	c.Progress(c.done)
}

// marks is a bit for each cell, safe for concurrent use.
type marks []atomic.Uint32

func newMarks(cells int) marks { return make(marks, cells/32+1) }

func (m marks) has(cell int) bool { return m[uint(cell)/32].Load()>>(uint(cell)%32)&1 != 0 }

// add marks a cell, and reports whether this call was the first to.
func (m marks) add(cell int) bool {
	word, bit := &m[uint(cell)/32], uint32(1)<<(uint(cell)%32)
	return word.Load()&bit == 0 && word.Or(bit)&bit == 0
}
