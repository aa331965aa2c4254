package cores

import (
	"context"
	"sync/atomic"
	"time"
)

// Job is the context of one piece of work in a [Pool].
type Job struct {
	context.Context
	cancel context.CancelCauseFunc
	pool   *Pool
	client *client
	began  time.Time

	// brief is set during the job's first moment.
	brief atomic.Bool
	// resume is nil while the job may run, and is closed when it may again.
	resume   atomic.Pointer[chan struct{}]
	parallel atomic.Bool
	helpers  atomic.Int64
	waited   atomic.Int64
}

type jobKey struct{}

// JobOf returns the job that ctx belongs to, or nil outside any pool.
func JobOf(ctx context.Context) *Job {
	j, _ := ctx.Value(jobKey{}).(*Job)
	return j
}

// Value implements [context.Context].
func (j *Job) Value(key any) any {
	if key == (jobKey{}) {
		return j
	}
	return j.Context.Value(key)
}

// Err implements [context.Context], after a Yield.
func (j *Job) Err() error {
	j.Yield()
	return j.Context.Err()
}

// Yield returns when it is the job's turn, or its context has ended. It is for
// code that may be given a derived context, whose Err doesn't reach the job's.
// A nil job returns at once.
func (j *Job) Yield() {
	if j == nil {
		return
	}
	if j.brief.Load() && time.Since(j.began) >= moment {
		j.pool.change(func() { j.pool.promote(j) })
	}
	j.wait()
}

// Waited returns how long the work has spent in Yield, which a search with a
// time limit should not count. It is 0 for a nil job.
func (j *Job) Waited() time.Duration {
	if j == nil {
		return 0
	}
	return time.Duration(j.waited.Load())
}

// Helpers returns how many goroutines the job may run just now beside its own.
// To ask is to say that it can use any number.
func (j *Job) Helpers() int {
	if !j.parallel.Load() {
		j.pool.change(func() { j.parallel.Store(true) })
	}
	return int(j.helpers.Load())
}

func (j *Job) wait() {
	resume := j.resume.Load()
	if resume == nil {
		return
	}
	paused := time.Now()
	select {
	case <-*resume:
	case <-j.Done():
	}
	j.waited.Add(int64(time.Since(paused)))
}

// setRunning takes effect at the job's next Yield. The caller holds the pool's lock.
func (j *Job) setRunning(running bool) {
	switch resume := j.resume.Load(); {
	case running && resume != nil:
		j.resume.Store(nil)
		close(*resume)
	case !running && resume == nil:
		j.resume.Store(new(make(chan struct{})))
	}
}
