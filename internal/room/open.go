package room

import (
	"errors"
	"sync"
	"time"

	"github.com/inarow/inarow/internal/games"
)

// openRoom is a room that is in use.
type openRoom struct {
	hub   *Hub
	id    string
	users int // under hub.mu

	// writing is held from reading the state to replacing it. It is apart from
	// mu so that a slow disk delays no view.
	writing sync.Mutex

	mu       sync.Mutex
	state    *state      // never changed in place
	position *games.View // of state, made on first use
	seen     [2]time.Time
	streams  [watcher + 1]int
	watches  map[*Watch]struct{}
}

// acquire returns a room, loading it if nobody is using it. Call release after.
func (h *Hub) acquire(id string) (*openRoom, error) {
	h.mu.Lock()
	r := h.open[id]
	if r == nil {
		r = &openRoom{hub: h, id: id, watches: map[*Watch]struct{}{}}
		h.open[id] = r
	}
	r.users++
	h.mu.Unlock()

	err := r.loadOnce()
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
func (h *Hub) enter(id, secret string) (*openRoom, Role, error) {
	r, err := h.acquire(id)
	if err != nil {
		return nil, watcher, err
	}
	who, err := r.current().identify(secret)
	if err != nil {
		h.release(r)
		return nil, watcher, err
	}
	return r, who, nil
}

func (r *openRoom) current() *state {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.state
}

func (r *openRoom) loadOnce() error {
	if r.current() != nil {
		return nil
	}
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.current() != nil {
		return nil
	}
	return r.load()
}

// load reads the room from the store. The caller holds r.writing.
func (r *openRoom) load() error {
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
		r.hub.log.Error("reading a game failed", "room", r.id, "error", err)
		return errNotLoaded
	}
	r.publish(func() { r.state, r.position, r.seen = &s, nil, s.Seen })
	return nil
}

// change applies edit to a copy of the state, stores the copy, and only then
// shows it. If anything fails, the room stays as it was.
func (r *openRoom) change(edit func(*state) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	for reloaded := false; ; reloaded = true {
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
		case reloaded || !errors.Is(err, ErrConflict):
			return r.hub.writeFailed(r.id, err)
		}
		if err := r.load(); err != nil {
			return err
		}
	}
}

// publish runs update under the lock, and wakes every watch. It waits for none
// of them: one that is slow just skips to the latest view.
func (r *openRoom) publish(update func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	update()
	for w := range r.watches {
		select {
		case w.changed <- struct{}{}:
		default:
		}
	}
}
