package cores

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, where to sleep is to work, so they don't
// depend on the machine's speed.

const (
	step    = 100 * time.Microsecond
	forever = time.Duration(math.MaxInt64)
)

// rig is a pool, and the core time that each client has had of it.
type rig struct {
	*Pool
	ctx  context.Context
	jobs sync.WaitGroup
	used [8]atomic.Int64
}

func withPool(t *testing.T, size int, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		r := &rig{Pool: NewPool(size), ctx: ctx}
		test(t, r)
		stop()
		r.jobs.Wait()
		time.Sleep(2 * turn)
		r.change(func() {
			if len(r.clients)+len(r.order)+r.searches != 0 || r.turning {
				t.Errorf("%d clients and %d searches are left", len(r.clients), r.searches)
			}
		})
	})
}

// do runs a job that needs some core time, and returns how long it took.
func (r *rig) do(client int, cost time.Duration, parallel bool) (took time.Duration, err error) {
	began := time.Now()
	r.Run(r.ctx, client, func(ctx context.Context) {
		for cost > 0 && ctx.Err() == nil {
			done := step
			if parallel {
				done *= time.Duration(1 + JobOf(ctx).Helpers())
			}
			time.Sleep(step)
			r.used[client].Add(int64(done))
			cost -= done
		}
		err = context.Cause(ctx)
	})
	return time.Since(began), err
}

// flood keeps a number of jobs going, and asks again as soon as one ends.
func (r *rig) flood(client, jobs int, cost time.Duration, parallel bool) (finished *atomic.Int64) {
	finished = new(atomic.Int64)
	for range jobs {
		r.jobs.Go(func() {
			for r.ctx.Err() == nil {
				if _, err := r.do(client, cost, parallel); err == nil {
					finished.Add(1)
				}
			}
		})
	}
	return finished
}

// shares returns how many cores each client has on average, once the pool has settled.
func (r *rig) shares() (cores [8]float64) {
	const span = 30 * turn
	time.Sleep(span)
	for i := range r.used {
		r.used[i].Store(0)
	}
	time.Sleep(span)
	for i := range r.used {
		cores[i] = float64(r.used[i].Load()) / float64(span)
	}
	return cores
}

func TestCoresAreSharedEvenlyBetweenTheClientsThatCanUseThem(t *testing.T) {
	type demand struct {
		jobs     int
		cost     time.Duration
		parallel bool
		want     float64
	}
	for name, c := range map[string]struct {
		size    int
		clients []demand
	}{
		"a lone client's searches":    {4, []demand{{6, forever, false, 4}}},
		"a lone client's helpers":     {4, []demand{{1, forever, true, 4}}},
		"a lone client's brief jobs":  {4, []demand{{20, moment / 2, false, 4}}},
		"a lone client's brief helps": {4, []demand{{1, moment / 2, true, 4}}},
		"many searches and one":       {2, []demand{{15, forever, false, 1}, {1, forever, false, 1}}},
		"helpers displace searches":   {8, []demand{{30, forever, false, 4}, {1, forever, true, 4}}},
		"what one can't use":          {8, []demand{{1, forever, true, 7}, {1, forever, false, 1}}},
		"an odd core":                 {3, []demand{{5, forever, false, 1.5}, {1, forever, true, 1.5}}},
		"more clients than cores":     {2, []demand{{9, forever, true, 2. / 3}, {2, forever, false, 2. / 3}, {1, forever, true, 2. / 3}}},
		"a flood of brief jobs":       {2, []demand{{50, moment / 2, false, 1}, {1, forever, true, 1}}},
		"a flood of middling jobs":    {2, []demand{{50, 4 * moment, false, 1}, {1, forever, true, 1}}},
		"a flood of refused searches": {2, []demand{{50, forever, false, 1}, {1, forever, true, 1}}},
	} {
		t.Run(name, func(t *testing.T) {
			withPool(t, c.size, func(t *testing.T, r *rig) {
				for i, d := range c.clients {
					r.flood(i, d.jobs, d.cost, d.parallel)
				}
				got := r.shares()
				for i, d := range c.clients {
					if math.Abs(got[i]/d.want-1) > 0.05 {
						t.Errorf("client %d has %.2f cores, want %.2f", i, got[i], d.want)
					}
				}
			})
		})
	}
}

func TestABriefJobWaitsForNoSearch(t *testing.T) {
	withPool(t, 2, func(t *testing.T, r *rig) {
		for client := range 6 {
			r.flood(client, 2*SearchesPerCore/6, forever, true)
		}
		time.Sleep(10 * turn)
		for client := range 7 { // all but the last have searches of their own
			if took, err := r.do(client, moment/2, false); took != moment/2 || err != nil {
				t.Errorf("client %d took %v: %v", client, took, err)
			}
		}
	})
}

func TestAClientsOwnSearchesAllMakeProgress(t *testing.T) {
	withPool(t, 1, func(t *testing.T, r *rig) {
		r.flood(0, 2, forever, false)
		finished := r.flood(0, 1, 5*turn, false)
		r.flood(0, 20, moment/2, false)
		if time.Sleep(100 * turn); finished.Load() < 2 {
			t.Errorf("%d searches finished", finished.Load())
		}
	})
}

func TestTheClientWithTheMostSearchesMakesRoom(t *testing.T) {
	withPool(t, 1, func(t *testing.T, r *rig) {
		ended := make(chan error, SearchesPerCore)
		for range SearchesPerCore {
			r.jobs.Go(func() { _, err := r.do(0, forever, false); ended <- err })
		}
		time.Sleep(20 * turn)
		if running, waiting := r.Load(); running != 1 || waiting != SearchesPerCore-1 {
			t.Errorf("%d run and %d wait", running, waiting)
		}
		if _, err := r.do(0, 2*moment, false); !errors.Is(err, ErrBusy) || len(ended) != 0 {
			t.Errorf("one too many got %v, and ended %d others", err, len(ended))
		}
		if _, err := r.do(1, 2*moment, false); err != nil || len(ended) != 1 || !errors.Is(<-ended, ErrBusy) {
			t.Errorf("another client got %v", err)
		}
	})
}

func TestWaitedIsTheTimeWithoutACore(t *testing.T) {
	withPool(t, 1, func(t *testing.T, r *rig) {
		r.flood(0, 1, forever, false)
		r.Run(r.ctx, 1, func(ctx context.Context) {
			derived, cancel := context.WithCancel(ctx)
			defer cancel()
			began, job := time.Now(), JobOf(derived)
			for range 1000 {
				time.Sleep(step)
				job.Yield()
			}
			if worked := time.Since(began) - job.Waited(); worked != 1000*step || job.Waited() < 800*step {
				t.Errorf("worked for %v, and waited for %v", worked, job.Waited())
			}
		})
	})
}

func TestASearchThatBlocksDoesNotKeepItsCore(t *testing.T) {
	withPool(t, 1, func(t *testing.T, r *rig) {
		r.jobs.Go(func() {
			r.Run(r.ctx, 0, func(ctx context.Context) {
				time.Sleep(moment)
				_ = ctx.Err()
				<-ctx.Done()
			})
		})
		time.Sleep(turn)
		if _, err := r.do(1, 10*turn, false); err != nil {
			t.Error(err)
		}
	})
}

func TestJobsThatLeaveAtAnyStageLeaveNothingBehind(t *testing.T) {
	withPool(t, 3, func(_ *testing.T, r *rig) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			ctx, cancel := context.WithTimeout(r.ctx, time.Duration(random.Int64N(int64(20*turn))))
			visitor := &rig{Pool: r.Pool, ctx: ctx}
			client, cost, parallel := random.IntN(4), step<<random.IntN(10), random.IntN(2) == 0
			r.jobs.Go(func() { defer cancel(); _, _ = visitor.do(client, cost, parallel) })
			time.Sleep(time.Duration(random.IntN(10)) * step)
		}
	})
}
