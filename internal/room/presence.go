package room

import (
	"time"
)

const (
	// A room's streams are limited for each role, so that a crowd of watchers
	// can't keep a player out.
	maxWatchers    = 500
	maxSeatStreams = 32
	// seenPrecision saves a write on each of a quick run of visits.
	seenPrecision = 5 * time.Second
)

// Watch follows a room. While a player has one, they are connected.
type Watch struct {
	room    *openRoom
	who     Role
	changed chan struct{}
}

// Watch begins to follow a room, as a watcher if secret is empty. Call Close
// at the end.
func (h *Hub) Watch(id, secret string) (*Watch, error) {
	r, who, err := h.enter(id, secret, fresh)
	if err != nil {
		return nil, err
	}
	limit, what := maxSeatStreams, "a seat may have up to %d open streams"
	if who == Watcher {
		limit, what = maxWatchers, "a game may have up to %d watchers"
	}
	w := &Watch{room: r, who: who, changed: make(chan struct{}, 1)}
	r.publish(func() {
		if r.allStreams()[who] >= limit {
			err = refusal(CodeTooManyStreams, what, limit)
			return
		}
		r.streams[who]++
		r.audience.add(w)
	})
	if err != nil {
		h.release(r)
		return nil, err
	}
	r.shareStream(who, +1)
	r.noteSeenToMove(who) // Close would too, but not if the server is killed
	return w, nil
}

// Changed receives once at the start, and again whenever View may differ. A
// watcher is not woken for a small change in the number of watchers.
func (w *Watch) Changed() <-chan struct{} { return w.changed }

// View returns the room as it stands.
func (w *Watch) View() View { return w.room.view(w.who) }

// Gone reports whether the room has ceased to be: its invitation was cancelled, or has expired.
func (w *Watch) Gone() bool { return w.room.current().gone(w.room.hub.now()) }

// Close stops following the room.
func (w *Watch) Close() {
	r := w.room
	r.noteSeen(w.who) // first, or a claim could count from an earlier visit
	r.publish(func() {
		r.streams[w.who]--
		r.audience.remove(w)
	})
	r.shareStream(w.who, -1)
	r.hub.release(r)
}

// allStreams counts the streams on every server. The caller holds r.mu.
func (r *openRoom) allStreams() Streams {
	all := r.streams
	for who, elsewhere := range r.state.Elsewhere.Streams {
		all[who] += elsewhere
	}
	return all
}

func (r *openRoom) shareStream(who Role, change int) {
	if shared := r.hub.shared; shared != nil {
		shared.CountStream(r.id, who, change)
	}
}

// noteSeenToMove is noteSeen for the only player whose absence counts.
func (r *openRoom) noteSeenToMove(who Role) {
	if s := r.current(); s.Round.side(who) == s.game.Turn() {
		r.noteSeen(who)
	}
}

// noteSeen records that a player is here now.
func (r *openRoom) noteSeen(who Role) {
	now := r.hub.now()
	r.mu.Lock()
	matters := who != Watcher && r.state.inPlay() == nil && now.Sub(r.seen[who]) >= seenPrecision
	r.mu.Unlock()
	if !matters {
		return
	}
	r.publish(func() { r.seen[who] = now })
	if err := r.hub.store.NoteSeen(r.id, who, now); err != nil {
		_ = r.hub.writeFailed(r.id, err) // that puts off every claim, which is all that is at stake
	}
}
