package room

import (
	"cmp"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

const sweepInterval = time.Hour

// Hub serves every room. It is safe for concurrent use. A room is in memory only
// while a request or a stream is using it.
type Hub struct {
	store Store
	// shared is the store again, or nil if no other server uses it.
	shared SharedStore
	games  games.Catalog
	log    *slog.Logger
	now    func() time.Time
	// reliableSince is when the hub last failed to write or, if it is the only one,
	// started, in Unix milliseconds. It may have missed players who came before then.
	reliableSince atomic.Int64

	mu   sync.Mutex
	open map[string]*openRoom

	closing chan struct{}
	sweeper sync.WaitGroup
	// following counts the goroutines that read what other servers have changed.
	following sync.WaitGroup
}

// NewHub serves the rooms in a store, by the clock now. The causes of storage
// failures go to log, which may be nil.
func NewHub(store Store, catalog games.Catalog, now func() time.Time, log *slog.Logger) *Hub {
	h := &Hub{
		store: store, games: catalog, now: now, log: cmp.Or(log, slog.New(slog.DiscardHandler)),
		open: map[string]*openRoom{}, closing: make(chan struct{}),
	}
	if h.shared, _ = store.(SharedStore); h.shared != nil {
		h.follow()
	} else {
		h.reliableSince.Store(now().UnixMilli())
	}
	h.sweeper.Go(h.sweep)
	return h
}

// Close closes the store too.
func (h *Hub) Close() error {
	close(h.closing)
	h.sweeper.Wait()
	defer h.following.Wait()
	return h.store.Close()
}

// sweep deletes expired invitations, now and then until Close.
func (h *Hub) sweep() {
	for {
		if err := h.store.DeleteUnjoined(h.now().Add(-invitationLife)); err != nil {
			h.log.Error("deleting expired invitations failed", "error", err)
		}
		select {
		case <-h.closing:
			return
		case <-time.After(sweepInterval):
		}
	}
}

// Invitation asks for a new room.
type Invitation struct {
	Game string `json:"game"`
	// Side is the inviter's. 0 is at random.
	Side game.Side `json:"side"`
	Name string    `json:"name"`
	Pace Pace      `json:"pace"`
	// MoveSeconds is the time limit for a move, up to MaxMoveSeconds. 0 is none.
	MoveSeconds int `json:"move_seconds"`
}

// Seat is what a player gets on taking a seat.
type Seat struct {
	Secret string `json:"secret"`
	Room   View   `json:"room"`
}

// Create opens a room, and seats the inviter in it.
func (h *Hub) Create(invitation Invitation) (Seat, error) {
	kind, err := h.games.Game(invitation.Game)
	if err != nil {
		return Seat{}, err
	}
	secret, now := newSecret(), h.now()
	s := &state{kind: kind, Record: Record{
		ID: newID(), Game: kind.ID, Pace: cmp.Or(invitation.Pace, Live), MoveSeconds: invitation.MoveSeconds,
		Version: 1, Created: now, Updated: now,
	}}
	if s.Seats[Host], err = newOccupant(invitation.Name, secret); err != nil {
		return Seat{}, err
	}
	s.beginRound(1, cmp.Or(invitation.Side, game.First+rand.N[game.Side](2)))
	if err := h.store.Save(s.Record); err != nil {
		return Seat{}, h.writeFailed(s.ID, err)
	}
	return Seat{Secret: secret, Room: (&openRoom{hub: h, state: s}).view(Host)}, nil
}

// Join takes the free seat, under a new secret if none is given. With the
// secret of a seat it returns that seat, so it is safe to retry.
func (h *Hub) Join(id, name, secret string) (Seat, error) {
	secret = cmp.Or(secret, newSecret())
	joining, err := newOccupant(name, secret)
	if err != nil {
		return Seat{}, err
	}
	r, err := h.acquire(id, fresh)
	if err != nil {
		return Seat{}, err
	}
	defer h.release(r)
	who := Guest
	err = r.change(func(s *state) error {
		if seated, err := s.identify(secret); err == nil {
			who = seated
			return errNoChange
		}
		if !s.waiting() {
			return errRoomFull
		}
		s.Seats[Guest], s.TurnBegan = joining, s.Updated
		return nil
	})
	if err != nil {
		return Seat{}, err
	}
	return Seat{Secret: secret, Room: r.view(who)}, nil
}

// Look returns a room as it stands. With a seat's secret, it also counts as a
// sign of life.
func (h *Hub) Look(id, secret string) (View, error) {
	r, who, err := h.enter(id, secret, fresh)
	if err != nil {
		return View{}, err
	}
	defer h.release(r)
	r.noteSeen(who)
	return r.view(who), nil
}

// Peek is Look with no sign of life, for a client that the player isn't looking at.
func (h *Hub) Peek(id, secret string) (View, error) {
	r, who, err := h.enter(id, secret, fresh)
	if err != nil {
		return View{}, err
	}
	defer h.release(r)
	return r.view(who), nil
}

// Play makes a move. It is on disk when Play returns.
func (h *Hub) Play(id, secret string, m Move) (View, error) {
	play := func(_ *openRoom, s *state, side game.Side) error { return s.play(side, m) }
	// The store refuses a move that rests on an old version, so only a refusal
	// of our own has to be checked against it. That spares each move a read.
	view, err := h.asPlayer(id, secret, remembered, play)
	if err != nil && h.shared != nil && game.CodeOf(err) != CodeStorageFailed {
		return h.asPlayer(id, secret, fresh, play)
	}
	return view, err
}

// Act does anything but move. By the side to move, it counts as a sign of life.
func (h *Hub) Act(id, secret string, a Action) (View, error) {
	return h.asPlayer(id, secret, fresh, func(r *openRoom, s *state, side game.Side) error {
		r.mu.Lock()
		claim := r.pendingClaim()
		r.mu.Unlock()
		return s.act(side, a, claim)
	})
}

func (h *Hub) asPlayer(id, secret string, need freshness, change func(*openRoom, *state, game.Side) error) (View, error) {
	r, who, err := h.enter(id, secret, need)
	if err != nil {
		return View{}, err
	}
	defer h.release(r)
	if who == Watcher {
		return View{}, errNotSeated
	}
	err = r.change(func(s *state) error {
		side := s.Round.side(who)
		s.Offers.heardBy(side)
		return change(r, s, side)
	})
	if err != nil {
		return View{}, err
	}
	r.noteSeenToMove(who) // so a move costs no second write
	return r.view(who), nil
}

// writeFailed logs why a write failed, and returns the refusal for the player.
func (h *Hub) writeFailed(id string, cause error) error {
	if !errors.Is(cause, ErrClosed) {
		h.log.Error("saving a game failed", "room", id, "error", cause)
	}
	h.reliableSince.Store(h.now().UnixMilli())
	if h.shared != nil { // the database may have committed, and only its answer be lost
		return errNotConfirmed
	}
	return errNotSaved
}
