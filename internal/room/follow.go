package room

import (
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
)

// catchUpLoads is how many rooms are read at once after missed changes. More
// would keep requests waiting.
const catchUpLoads = 32

// follow keeps the rooms in memory up with what other servers do to them.
func (h *Hub) follow() {
	missed := make(chan struct{}, 1)
	h.following.Go(func() {
		for {
			select {
			case <-missed:
				h.catchUp()
			case <-h.closing:
				return
			}
		}
	})
	h.shared.Follow(Follower{
		Changed: func(id string) {
			if r := h.ifOpen(id); r != nil {
				h.following.Go(r.reread)
			}
		},
		Missed: func() {
			select {
			case missed <- struct{}{}:
			default:
			}
		},
	})
}

func (h *Hub) catchUp() {
	h.mu.Lock()
	ids := slices.Collect(maps.Keys(h.open))
	h.mu.Unlock()
	var loads errgroup.Group
	loads.SetLimit(catchUpLoads)
	for _, id := range ids {
		if r := h.ifOpen(id); r != nil {
			loads.Go(func() error { r.reread(); return nil })
		}
	}
	_ = loads.Wait()
}

// ifOpen acquires a room only if it is in use.
func (h *Hub) ifOpen(id string) *openRoom {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.open[id]
	if r != nil {
		r.users++
	}
	return r
}

// reread refreshes a room from ifOpen, and releases it.
func (r *openRoom) reread() {
	defer r.hub.release(r)
	_ = r.refresh() // a failure is logged, and Missed follows it
}
