package room

import (
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

// View is a room as one visitor sees it. It holds no secret.
type View struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Pace    Pace   `json:"pace"`
	Version int    `json:"version"`
	Epoch   int    `json:"epoch"`
	Round   int    `json:"round"`
	// Status is "waiting", "playing" or "over".
	Status string `json:"status"`
	// You is the visitor's side in this round, or 0 for a watcher.
	You      game.Side      `json:"you"`
	Players  [2]Player      `json:"players"`
	Draws    int            `json:"draws"`
	Watchers int            `json:"watchers"`
	Position *catalog.View  `json:"position"`
	Result   game.Result    `json:"result"`
	Ending   catalog.Ending `json:"ending,omitempty"`
	Offer    Offer          `json:"offer,omitzero"`
	Claim    *PendingClaim  `json:"claim,omitempty"`
	History  []PastRound    `json:"history"`
	Updated  time.Time      `json:"updated"`
}

// Player is who plays a side in this round.
type Player struct {
	Side      game.Side `json:"side"`
	Name      string    `json:"name"`
	Joined    bool      `json:"joined"`
	Connected bool      `json:"connected"`
	Wins      int       `json:"wins"`
}

// PendingClaim says that Side may claim the game in InMS milliseconds, unless
// the opponent comes back.
type PendingClaim struct {
	Side game.Side `json:"side"`
	InMS int64     `json:"in_ms"`
}

// PastRound is an earlier game in the room.
type PastRound struct {
	Round  int            `json:"round"`
	Pos    string         `json:"pos"`
	Result game.Result    `json:"result"`
	Ending catalog.Ending `json:"ending"`
	You    game.Side      `json:"you"`
}

// view returns the room as who sees it now.
func (r *openRoom) view(who role) View {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.state
	if r.position == nil {
		r.position = new(s.kind.View(s.game))
	}
	view := View{
		ID: s.id, Game: s.kind.ID, Pace: s.pace, Version: s.version, Epoch: s.epoch, Round: s.round.number,
		Status: "playing", You: s.round.side(who), Draws: s.draws, Watchers: r.streams[watcher],
		Position: r.position, Result: s.round.result, Ending: s.round.ending, Offer: s.offer,
		Claim: r.pendingClaim(), History: make([]PastRound, len(s.history)), Updated: s.updated.UTC().Truncate(time.Second),
	}
	switch {
	case s.waiting():
		view.Status = "waiting"
	case s.over():
		view.Status = "over"
	}
	for player, seat := range s.seats {
		side := s.round.side(role(player))
		view.Players[side-1] = Player{
			Side: side, Name: seat.name, Joined: seat.taken(), Connected: r.streams[player] > 0, Wins: seat.wins,
		}
	}
	for i, past := range s.history {
		view.History[i] = PastRound{
			Round: past.number, Pos: past.pos, Result: past.result, Ending: past.ending, You: past.side(who),
		}
	}
	return view
}
