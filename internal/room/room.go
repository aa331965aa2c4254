// Package room holds games between friends. A room has two seats and a series
// of rounds. A [Hub] checks each change, stores it, and only then shows it.
package room

import (
	"slices"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// The endings that players bring about, beside those of the rules.
const (
	endingResignation games.Ending = "resignation"
	endingAgreement   games.Ending = "agreement"
	endingClaim       games.Ending = "claim"
)

// Pace says how long a player may be away before the game can be claimed.
type Pace string

// The paces.
const (
	Live Pace = "live"
	Days Pace = "days"
)

const (
	livePatience = 10 * time.Minute
	daysPatience = 7 * 24 * time.Hour
	// invitationLife is how long a room waits for its second player.
	invitationLife = 7 * 24 * time.Hour
)

func (p Pace) patience() time.Duration {
	if p == Days {
		return daysPatience
	}
	return livePatience
}

// Role is who a visitor is. Unlike a side, it stays the same from round to round.
type Role int

// The roles. The host made the room, and the guest joined it.
const (
	Host Role = iota
	Guest
	Watcher
)

// side returns the side that a visitor plays, and 0 for a watcher.
func (r Round) side(who Role) game.Side {
	return [...]game.Side{Host: r.HostSide, Guest: r.HostSide.Other(), Watcher: 0}[who]
}

func (r Round) player(side game.Side) Role {
	if side == r.HostSide {
		return Host
	}
	return Guest
}

// state is a room with its game read in. A change is made to a copy, which
// replaces the original once it is stored.
type state struct {
	Record
	kind *games.Kind
	game game.Game
}

func (s *state) waiting() bool { return s.Seats[Guest].SecretHash == nil }

func (s *state) over() bool { return s.Round.Result != game.Ongoing }

func (s *state) gone(now time.Time) bool {
	return s.Cancelled || s.waiting() && now.Sub(s.Created) >= invitationLife
}

// identify returns whose secret this is. No secret is a watcher's.
func (s *state) identify(secret string) (Role, error) {
	if secret == "" {
		return Watcher, nil
	}
	hash := hashSecret(secret)
	for who, seat := range s.Seats {
		if slices.Equal(seat.SecretHash, hash) { // timing can only betray the hash, which seats nobody
			return Role(who), nil
		}
	}
	return Watcher, errNotSeated
}

// inPlay refuses a game that has not begun, or has ended.
func (s *state) inPlay() error {
	switch {
	case s.waiting():
		return errNotStarted
	case s.over():
		return game.OverError(s.Round.Result)
	}
	return nil
}

// Move is a player's request to move.
type Move struct {
	// Number counts from 1. With Epoch it pins the move to one position.
	Number int    `json:"number"`
	Move   string `json:"move"`
	Epoch  int    `json:"epoch"`
}

// play makes a move, and returns errNoChange for one that is already made.
func (s *state) play(side game.Side, m Move) error {
	played := s.game.Moves()
	if m.Epoch == s.Epoch && s.repeats(side, m, played) {
		return errNoChange
	}
	if m.Epoch != s.Epoch || m.Number != len(played)+1 {
		return errStale
	}
	if err := s.inPlay(); err != nil {
		return err
	}
	if side != s.game.Turn() {
		return errNotYourTurn
	}
	next, err := s.game.Play(m.Move)
	if err != nil {
		return err
	}
	s.setGame(next)
	s.Offers.movedBy(side)
	if next.Result() != game.Ongoing {
		s.finish(next.Result(), s.kind.View(next).Ending)
	}
	return nil
}

// repeats reports whether side has already played m.
func (s *state) repeats(side game.Side, m Move, played []string) bool {
	if m.Number < 1 || m.Number > len(played) {
		return false
	}
	before := s.game.Prefix(m.Number - 1)
	again, err := before.Play(m.Move)
	return err == nil && before.Turn() == side && slices.Equal(again.Moves(), played[:m.Number])
}

// setGame changes the board, which begins a turn.
func (s *state) setGame(g game.Game) {
	s.game, s.Round.Pos, s.TurnBegan = g, g.String(), s.Updated
}

func (s *state) finish(result game.Result, ending games.Ending) {
	s.Round.Result, s.Round.Ending, s.Offers = result, ending, Offers{}
	if winner, ok := result.Winner(); ok {
		s.Seats[s.Round.player(winner)].Wins++
	} else {
		s.Draws++
	}
}

func (s *state) beginRound(number int, hostSide game.Side) {
	s.Round = Round{Number: number, HostSide: hostSide, Result: game.Ongoing}
	s.setGame(s.kind.Start)
}
