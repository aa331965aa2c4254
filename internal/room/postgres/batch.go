package postgres

import (
	"context"
	"iter"
)

const maxBatch = 512

// batches yields all the requests that are waiting, whenever there is one. None
// waits for company, and yet the busier the database, the less each costs it.
func batches[Request any](ctx context.Context, requests <-chan Request) iter.Seq[[]Request] {
	return func(yield func([]Request) bool) {
		for {
			var batch []Request
			select {
			case first := <-requests:
				batch = append(batch, first)
			case <-ctx.Done():
				return
			}
			for waiting := true; waiting && len(batch) < maxBatch; {
				select {
				case next := <-requests:
					batch = append(batch, next)
				default:
					waiting = false
				}
			}
			if !yield(batch) {
				return
			}
		}
	}
}
