package room

import (
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// View is a room as one visitor sees it. It holds no secret.
type View struct {
	ID          string `json:"id"`
	Game        string `json:"game"`
	Pace        Pace   `json:"pace"`
	MoveSeconds int    `json:"move_seconds,omitempty"`
	Version     int    `json:"version"`
	Epoch       int    `json:"epoch"`
	Round       int    `json:"round"`
	// Status is "waiting", "playing" or "over", and "cancelled" in the answer to that action.
	Status string `json:"status"`
	// You is the visitor's side in this round, or 0 for a watcher.
	You      game.Side    `json:"you"`
	Players  [2]Player    `json:"players"`
	Draws    int          `json:"draws"`
	Watchers int          `json:"watchers"`
	Position *games.View  `json:"position"`
	Result   game.Result  `json:"result"`
	Ending   games.Ending `json:"ending,omitempty"`
	Offers
	// Offer is the newest open one.
	Offer   Offer         `json:"offer,omitzero"`
	Claim   *PendingClaim `json:"claim,omitempty"`
	History []PastRound   `json:"history"`
	Updated time.Time     `json:"updated"`
}

// Player is who plays a side in this round.
type Player struct {
	Side      game.Side `json:"side"`
	Name      string    `json:"name"`
	Joined    bool      `json:"joined"`
	Connected bool      `json:"connected"`
	Wins      int       `json:"wins"`
}

// PastRound is an earlier game in the room.
type PastRound struct {
	Round  int          `json:"round"`
	Pos    string       `json:"pos"`
	Result game.Result  `json:"result"`
	Ending games.Ending `json:"ending"`
	You    game.Side    `json:"you"`
}

// view returns the room as who sees it now.
func (r *openRoom) view(who Role) View {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.state
	if r.position == nil {
		r.position = new(s.kind.View(s.game))
	}
	streams := r.allStreams()
	view := View{
		ID: s.ID, Game: s.Game, Pace: s.Pace, MoveSeconds: s.MoveSeconds,
		Version: s.Version, Epoch: s.Epoch, Round: s.Round.Number,
		Status: "playing", You: s.Round.side(who), Draws: s.Draws, Watchers: streams[Watcher],
		Position: r.position, Result: s.Round.Result, Ending: s.Round.Ending, Offers: s.Offers,
		Claim: r.pendingClaim(), History: make([]PastRound, len(s.History)), Updated: s.Updated.UTC().Truncate(time.Second),
	}
	if open := s.Offers.Open; len(open) > 0 {
		view.Offer = open[len(open)-1]
	}
	switch {
	case s.Cancelled:
		view.Status = "cancelled"
	case s.waiting():
		view.Status = "waiting"
	case s.over():
		view.Status = "over"
	}
	for player, seat := range s.Seats {
		side := s.Round.side(Role(player))
		view.Players[side-1] = Player{
			Side: side, Name: seat.Name, Joined: seat.SecretHash != nil, Connected: streams[player] > 0, Wins: seat.Wins,
		}
	}
	for i, past := range s.History {
		view.History[i] = PastRound{
			Round: past.Number, Pos: past.Pos, Result: past.Result, Ending: past.Ending, You: past.side(who),
		}
	}
	return view
}
