// Package pipeline runs a stream of inputs through slow work, so that a context
// can end it even while the input is silent.
package pipeline

import (
	"context"
	"iter"
	"sync"
)

// window is how far reading may run ahead of the results. It bounds memory, and
// lets the other cores carry on past a slow input.
const window = 256

type job[In, Out any] struct {
	in   In
	out  Out
	done chan struct{}
}

// Map does work on each input, on several goroutines, and yields the results in
// order. It calls idle before it waits for one, which is the time to flush. When
// ctx ends, it still yields those that were finished in order.
func Map[In, Out any](
	ctx context.Context, inputs iter.Seq[In], workers int, work func(context.Context, In) Out, idle func(),
) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		var crew sync.WaitGroup
		defer crew.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		todo, ordered := make(chan *job[In, Out], window), make(chan *job[In, Out], window)
		// Nothing waits for the reader, which a silent pipe may hold for ever.
		go func() {
			defer close(ordered)
			defer close(todo)
			for in := range inputs {
				j := &job[In, Out]{in: in, done: make(chan struct{})}
				if !send(ctx, ordered, j) || !send(ctx, todo, j) {
					return
				}
			}
		}()
		for range max(1, workers) {
			crew.Go(func() {
				for j := range receive(ctx, todo) {
					j.out = work(ctx, j.in)
					close(j.done)
				}
			})
		}
		for {
			j, open, ready := await(ctx, ordered, idle)
			if open {
				_, _, ready = await(ctx, j.done, idle)
			}
			if !open || !ready || !yield(j.out) {
				return
			}
		}
	}
}

// await receives from c, and calls idle first if it has to wait. What is ready
// is received even after ctx has ended.
func await[T any](ctx context.Context, c <-chan T, idle func()) (value T, open, ready bool) {
	select {
	case value, open = <-c:
		return value, open, true
	default:
		idle()
	}
	select {
	case value, open = <-c:
		return value, open, true
	case <-ctx.Done():
		return value, false, false
	}
}
