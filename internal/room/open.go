package room

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inarow/inarow/internal/games"
)

// maxConflicts is how often other servers may get in ahead of one change.
const maxConflicts = 8

// openRoom is a room that is in use.
type openRoom struct {
	hub   *Hub
	id    string
	users int // under hub.mu

	// writing is held from reading the state to replacing it. It is apart from
	// mu so that a slow disk delays no view.
	writing sync.Mutex
	// loadsBegun numbers the loads, and lastLoad, under writing, is the last that worked.
	loadsBegun atomic.Int64
	lastLoad   int64

	mu       sync.Mutex
	state    *state      // never changed in place
	position *games.View // of state, made on first use
	seen     [2]time.Time
	streams  Streams // on this server
	audience audience
}

// freshness says whether a request can do with a room as this server remembers
// it, which may lack what another server has just done.
type freshness bool

const (
	remembered freshness = false
	fresh      freshness = true
)

// acquire returns a room, loading it if need be. Call release after.
func (h *Hub) acquire(id string, need freshness) (*openRoom, error) {
	h.mu.Lock()
	r := h.open[id]
	if r == nil {
		r = &openRoom{hub: h, id: id}
		h.open[id] = r
	}
	r.users++
	h.mu.Unlock()

	var err error
	if r.current() == nil || need == fresh && h.shared != nil {
		err = r.refresh()
	}
	if err == nil && r.current().gone(h.now()) {
		err = ErrNoSuchRoom
	}
	if err != nil {
		h.release(r)
		return nil, err
	}
	return r, nil
}

func (h *Hub) release(r *openRoom) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(h.open, r.id)
	}
}

// enter is acquire, and also says who the visitor is.
func (h *Hub) enter(id, secret string, need freshness) (*openRoom, Role, error) {
	r, err := h.acquire(id, need)
	if err != nil {
		return nil, Watcher, err
	}
	who, err := r.current().identify(secret)
	if err != nil {
		h.release(r)
		return nil, Watcher, err
	}
	return r, who, nil
}

func (r *openRoom) current() *state {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

// refresh makes sure of a load that began after the call did. Callers who wait
// together share one.
func (r *openRoom) refresh() error {
	before := r.loadsBegun.Load()
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.lastLoad > before {
		return nil
	}
	return r.load()
}

// load reads the room from the store. The caller holds r.writing.
func (r *openRoom) load() error {
	number := r.loadsBegun.Add(1)
	var s state
	var err error
	if s.Record, err = r.hub.store.Load(r.id); errors.Is(err, ErrNoSuchRoom) {
		return err
	}
	if err == nil {
		s.kind, err = r.hub.games.Game(s.Game)
	}
	if err == nil {
		s.game, err = s.kind.Parse(s.Round.Pos)
	}
	if err != nil {
		if !errors.Is(err, ErrClosed) {
			r.hub.log.Error("reading a game failed", "room", r.id, "error", err)
		}
		return errNotLoaded
	}
	r.lastLoad = number
	r.publish(func() {
		r.state, r.position = &s, nil
		for who, at := range s.Seen {
			r.seen[who] = latest(r.seen[who], at)
		}
	})
	return nil
}

// change applies edit to a copy of the state, stores the copy, and only then
// shows it. If anything fails, the room stays as it was.
func (r *openRoom) change(edit func(*state) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	for range maxConflicts {
		next := *r.current()
		next.Version++
		next.Updated = r.hub.now()
		if next.Cancelled { // since it was acquired
			return ErrNoSuchRoom
		}
		if err := edit(&next); errors.Is(err, errNoChange) {
			return nil
		} else if err != nil {
			return err
		}
		switch err := r.hub.store.Save(next.Record); {
		case err == nil:
			r.publish(func() { r.state, r.position = &next, nil })
			return nil
		case !errors.Is(err, ErrConflict):
			return r.hub.writeFailed(r.id, err)
		}
		if err := r.load(); err != nil {
			return err
		}
	}
	return errNotSaved
}
