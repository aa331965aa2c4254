package solver

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/internal/cores"
)

func TestASearchInAServerTakesTheThreadsThatOthersLeave(t *testing.T) {
	const threads = 4
	s, err := New(Options{Threads: threads, TableMB: 1, NoBook: true})
	if err != nil {
		t.Fatal(err)
	}
	pool := cores.NewPool(threads)
	ctx, stop := context.WithCancel(t.Context())
	var jobs sync.WaitGroup
	await := func(workers int) { // The test's own time limit bounds this.
		for threads-len(s.pool.idle) != workers {
			runtime.Gosched()
		}
	}
	search := func(ctx context.Context) {
		if _, err := s.Score(ctx, connect4.New().Position()); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
	jobs.Go(func() { pool.Run(ctx, "first", search) })
	await(threads)
	for client := range threads - 1 {
		jobs.Go(func() { pool.Run(ctx, client, func(ctx context.Context) { <-ctx.Done() }) })
	}
	await(1)
	for client := range threads { // one more search than the solver has workers
		jobs.Go(func() { pool.Run(ctx, threads+client, search) })
	}
	await(threads)
	stop()
	s.Close() // which would free the table under a search, if it didn't wait for all
	jobs.Wait()
}
