package cores

import (
	"slices"
	"time"
)

// deal decides afresh which jobs run. The caller holds p.mu.
func (p *Pool) deal() {
	p.order = slices.DeleteFunc(p.order, func(c *client) bool {
		idle := len(c.queued)+len(c.starting)+len(c.searches) == 0
		if idle {
			delete(p.clients, c.key)
		}
		return idle
	})
	for _, c := range p.order {
		c.start(max(1, p.size/len(p.order)))
		c.cores = 0
	}
	// One core at a time goes round the clients that can use another.
	for left, before := p.size, 0; left > 0 && left != before; {
		before = left
		for _, c := range p.order {
			if left > 0 && c.canUseAnother() {
				c.cores++
				left--
			}
		}
	}
	for _, c := range p.order {
		c.spend()
	}
}

// start lets queued jobs start, up to a number at once. They run even if the
// client is dealt no core.
func (c *client) start(atOnce int) {
	for len(c.queued) > 0 && len(c.starting)+c.resting < atOnce {
		j := c.queued[0]
		c.queued, c.starting = c.queued[1:], append(c.starting, j)
		j.began = time.Now()
		j.brief.Store(true)
		j.setRunning(true)
	}
}

func (c *client) canUseAnother() bool {
	return c.cores < len(c.starting)+len(c.searches) || c.parallelJob() != nil
}

// spend gives the client's cores to its starting jobs, then to its searches, and
// then to the helpers of one job.
func (c *client) spend() {
	left := c.cores - len(c.starting)
	for _, j := range c.searches {
		j.setRunning(left > 0)
		left--
	}
	helped := c.parallelJob()
	for _, jobs := range [...][]*Job{c.searches, c.starting} {
		for _, j := range jobs {
			if j == helped {
				j.helpers.Store(int64(max(0, left)))
			} else {
				j.helpers.Store(0)
			}
		}
	}
}

// parallelJob returns the first job that can use more cores than one, or nil.
func (c *client) parallelJob() *Job {
	for _, jobs := range [...][]*Job{c.searches, c.starting} {
		for _, j := range jobs {
			if j.parallel.Load() {
				return j
			}
		}
	}
	return nil
}

func (c *client) hasPausedSearch() bool {
	return slices.ContainsFunc(c.searches, func(j *Job) bool { return j.resume.Load() != nil })
}
