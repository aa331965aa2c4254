package cores

import (
	"context"
	"time"
)

// Allow returns a context that ends once the work has had so much time of its
// own, which leaves out its waits for a turn. It notices that only in Err, which
// every search polls.
func Allow(ctx context.Context, own time.Duration) (context.Context, context.CancelFunc) {
	limited, cancel := context.WithCancel(ctx)
	job := JobOf(ctx)
	return &allowance{limited, ctx, cancel, job, time.Now().Add(own - job.Waited())}, cancel
}

type allowance struct {
	context.Context
	parent   context.Context
	cancel   context.CancelFunc
	job      *Job
	deadline time.Time
}

func (a *allowance) Err() error {
	// The parent is asked, since that is where a job or a browser's engine pauses.
	if a.parent.Err() != nil || time.Until(a.deadline)+a.job.Waited() <= 0 {
		a.cancel()
	}
	return a.Context.Err()
}
