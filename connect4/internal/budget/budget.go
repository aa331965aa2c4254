// Package budget says when a level's search must stop.
package budget

import (
	"context"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

// Usual is the time for a move when nothing else limits it.
const Usual = time.Second / 3

// Budget is a search's limits. The zero value is never spent.
type Budget struct {
	// ended is a context's Err. It is called, where a look at Done would do,
	// because a browser can only deliver a cancellation during a call.
	ended func() error
	// job stops the clock while a server gives the core to others, so that a
	// busy one plays as well as an idle one.
	job      *cores.Job
	deadline time.Time
	nodes    uint64
}

// New starts the clock.
func New(ctx context.Context, limits game.Limits) Budget {
	if limits.Depth <= 0 && limits.Nodes == 0 && limits.Time <= 0 {
		limits.Time = Usual
	}
	b := Budget{ended: ctx.Err, job: cores.JobOf(ctx), nodes: limits.Nodes}
	if limits.Time > 0 {
		b.deadline = time.Now().Add(limits.Time - b.job.Waited())
	}
	return b
}

// Spent reports whether a search that has taken nodes must stop.
func (b *Budget) Spent(nodes uint64) bool {
	b.job.Yield()
	return b.ended != nil && b.ended() != nil ||
		b.nodes > 0 && nodes >= b.nodes ||
		!b.deadline.IsZero() && time.Until(b.deadline)+b.job.Waited() <= 0
}
