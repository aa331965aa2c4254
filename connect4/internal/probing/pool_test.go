package probing

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/inarow/inarow/internal/cores"
)

// endless searches until it is interrupted.
type endless struct {
	nodes uint64
	// calls counts the searches begun, apart from those of helpers.
	calls *atomic.Int32
}

func (e *endless) Nodes() uint64 { return e.nodes }
func (e *endless) Forget()       {}
func (e *endless) Probe(_ *int, _ int, supervisor Supervisor) (int, bool) {
	if _, own := supervisor.(*Call[int]); own {
		e.calls.Add(1)
	}
	for e.nodes += PollInterval; !supervisor.Interrupted(e.nodes); {
		e.nodes += PollInterval
	}
	return 0, false
}

func TestASearchInAServerTakesTheCoresThatOthersLeave(t *testing.T) {
	const threads = 4
	var calls atomic.Int32
	s, err := NewPool(threads, 1, func(*Shared) Worker[int] { return &endless{calls: &calls} })
	if err != nil {
		t.Fatal(err)
	}
	pool := cores.NewPool(threads)
	ctx, stop := context.WithCancel(t.Context())
	var jobs sync.WaitGroup
	await := func(workers int) { // The test's own time limit bounds this.
		for threads-len(s.idle) != workers {
			runtime.Gosched()
		}
	}
	search := func(ctx context.Context) {
		call, _ := s.Begin(ctx)
		defer call.End()
		if _, err := call.Score(0, 42, AnyScore); !errors.Is(err, context.Canceled) {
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
	for calls.Load() <= threads {
		runtime.Gosched()
	}
	await(threads)
	stop()
	s.Close() // which would free the table under a search, if it didn't wait for all
	jobs.Wait()
}
