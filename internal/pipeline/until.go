package pipeline

import (
	"context"
	"iter"
)

// Until yields what inputs does, for a conversation: when ctx ends it yields
// ctx's error, even if inputs is silent. A read that is then under way is left
// to finish alone.
func Until[T any](ctx context.Context, inputs iter.Seq2[T, error]) iter.Seq2[T, error] {
	type result struct {
		value T
		err   error
	}
	return func(yield func(T, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		results := make(chan result)
		go func() {
			defer close(results)
			for value, err := range inputs {
				if !send(ctx, results, result{value, err}) {
					return
				}
			}
		}()
		for next := range receive(ctx, results) {
			if !yield(next.value, next.err) {
				return
			}
		}
		if ctx.Err() != nil {
			yield(*new(T), ctx.Err())
		}
	}
}

func send[T any](ctx context.Context, c chan<- T, value T) bool {
	select {
	case c <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// receive yields from c until it is closed or ctx ends.
func receive[T any](ctx context.Context, c <-chan T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for ctx.Err() == nil {
			if value, open, _ := await(ctx, c, func() {}); !open || !yield(value) {
				return
			}
		}
	}
}
