package postgres

import (
	"sync/atomic"
	"time"
)

// clock tells the database's time without asking it. It runs on from its last
// reading by the monotonic clock, so this machine's time of day plays no part.
type clock struct{ last atomic.Pointer[reading] }

type reading struct{ database, local time.Time }

func (c *clock) now() time.Time {
	last := c.last.Load()
	return last.database.Add(time.Since(last.local))
}

// correct takes the database's answer to a question that was sent at asked. The
// clock moves only as far as that proves it wrong, so a slow answer does no harm.
func (c *clock) correct(answer, asked time.Time) {
	now, local := answer, time.Now()
	if last := c.last.Load(); last != nil {
		ahead := last.database.Add(local.Sub(last.local)).Sub(answer)
		now = answer.Add(min(max(ahead, 0), local.Sub(asked)))
	}
	c.last.Store(&reading{now, local})
}
