// Package cores shares a server's cores between its clients.
//
// Nobody says beforehand what a job will cost. Each starts at once, and one that
// is still running after a moment has become a search. The cores are dealt
// evenly to the clients that can use them, and a client's searches take turns on
// its own. A search waits for its turn inside its context's Err, so any code that
// polls that takes part.
package cores

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// moment is how long a job runs before it counts as a search.
	moment = 5 * time.Millisecond
	// turn is long enough for a search to win back the processor's caches.
	turn = 10 * time.Millisecond
	// SearchesPerCore bounds the memory of searches that have begun, and keeps
	// the slowest of expert's moves to a few seconds.
	SearchesPerCore = 9
)

// ErrBusy is the cause that ends a search for which there is no room.
var ErrBusy = errors.New("too many searches")

// Pool is a number of cores. It is safe for concurrent use.
type Pool struct {
	size int

	mu       sync.Mutex
	clients  map[any]*client
	order    []*client // in which cores are dealt
	searches int
	turning  bool // a timer will call nextTurn
}

// client is one who has work in hand.
type client struct {
	key any
	// A job goes through these in order. It is queued only while the client's
	// whole share is starting other jobs, and so never behind a search.
	queued, starting, searches []*Job
	// resting counts places in starting that are kept empty for now.
	resting int
	cores   int
}

// NewPool returns a pool of size cores, which must be at least 1.
func NewPool(size int) *Pool { return &Pool{size: size, clients: map[any]*client{}} }

// Run does work for the client with a key, which is any comparable value. Work
// must be given up when its context ends. If that happens before it has started,
// it is still called, so that it reports the cause in its own way.
func (p *Pool) Run(ctx context.Context, key any, work func(context.Context)) {
	j := &Job{pool: p}
	j.Context, j.cancel = context.WithCancelCause(ctx)
	defer j.cancel(nil)
	p.change(func() {
		if p.clients[key] == nil {
			p.clients[key] = &client{key: key}
			p.order = append(p.order, p.clients[key])
		}
		j.client = p.clients[key]
		j.client.queued = append(j.client.queued, j)
		j.setRunning(false)
	})
	defer p.change(func() { p.remove(j) })
	j.wait()
	j.waited.Store(0)
	work(j)
}

// Load counts the searches that have a core, and the jobs that wait.
func (p *Pool) Load() (running, waiting int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.order {
		waiting += len(c.queued)
		for _, j := range c.searches {
			if j.resume.Load() == nil {
				running++
			} else {
				waiting++
			}
		}
	}
	return running, waiting
}

// change runs edit under the lock, and deals the cores again. The methods
// below are called through it.
func (p *Pool) change(edit func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit()
	p.deal()
	if p.searches > 0 && !p.turning {
		p.turning = true
		time.AfterFunc(turn, func() { p.change(p.nextTurn) })
	}
}

// remove takes a job out of whichever list it is in.
func (p *Pool) remove(j *Job) {
	c := j.client
	switch {
	case drop(&c.starting, j):
		// A stream of new jobs would otherwise leave the client's searches no time.
		if took := min(time.Since(j.began), moment); took > 0 && c.hasPausedSearch() {
			c.resting++
			time.AfterFunc(took, func() { p.change(func() { c.resting-- }) })
		}
	case drop(&c.searches, j):
		p.searches--
	default:
		drop(&c.queued, j)
	}
	j.brief.Store(false)
	j.helpers.Store(0)
}

func drop(jobs *[]*Job, j *Job) (found bool) {
	i := slices.Index(*jobs, j)
	if i >= 0 {
		*jobs = slices.Delete(*jobs, i, i+1)
	}
	return i >= 0
}

// promote makes a search of a job whose moment is over. If there is no room, the
// client with the most searches loses one.
func (p *Pool) promote(j *Job) {
	if !j.brief.Load() { // another of its goroutines came first
		return
	}
	p.remove(j)
	j.client.searches = append(j.client.searches, j)
	if p.searches++; p.searches <= p.size*SearchesPerCore {
		return
	}
	greediest := j.client
	for _, c := range p.order {
		if len(c.searches) > len(greediest.searches) {
			greediest = c
		}
	}
	loser := j
	if greediest != j.client { // the newest has the least work to lose
		loser = slices.MaxFunc(greediest.searches, func(a, b *Job) int { return a.began.Compare(b.began) })
	}
	p.remove(loser)
	loser.cancel(ErrBusy)
}

// nextTurn sends the first client to the back, and so each client's first
// search, if it has been running.
func (p *Pool) nextTurn() {
	p.turning = false
	for _, c := range p.order {
		if len(c.searches) > 0 && c.searches[0].resume.Load() == nil {
			rotate(c.searches)
		}
	}
	if len(p.order) > 0 {
		rotate(p.order)
	}
}

func rotate[T any](list []T) {
	first := list[0]
	copy(list, list[1:])
	list[len(list)-1] = first
}
