package lines

import (
	"context"
	"io"
	"iter"
)

// ReadContext is Read for a conversation: when ctx ends it yields ctx's error,
// even if r is silent. A read that is then under way is left to finish alone.
func ReadContext(ctx context.Context, r io.Reader) iter.Seq2[Line, error] {
	type result struct {
		line Line
		err  error
	}
	return func(yield func(Line, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		results := make(chan result)
		go func() {
			defer close(results)
			for line, err := range Read(r) {
				select {
				case results <- result{line, err}:
				case <-ctx.Done():
					return
				}
			}
		}()
		for {
			select {
			case next, more := <-results:
				if !more || !yield(next.line, next.err) {
					return
				}
			case <-ctx.Done():
				yield(Line{}, ctx.Err())
				return
			}
		}
	}
}
