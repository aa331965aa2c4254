// Package room holds games between friends. A room has two seats and a series
// of rounds. A [Hub] checks each change, stores it, and only then shows it.
package room

import (
	"slices"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

// The endings that players bring about, beside those of the rules.
const (
	endingResignation catalog.Ending = "resignation"
	endingAgreement   catalog.Ending = "agreement"
	endingClaim       catalog.Ending = "claim"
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
	// historyLength is how many earlier rounds a view shows. All are stored.
	historyLength = 20
)

func (p Pace) patience() time.Duration {
	if p == Days {
		return daysPatience
	}
	return livePatience
}

// role is who a visitor is. Unlike a side, it stays the same from round to round.
type role int

const (
	host role = iota
	guest
	watcher
)

// seat is a player's place. It is free while secret is zero.
type seat struct {
	name   string
	secret secretHash
	wins   int
}

func (s seat) taken() bool { return s.secret != secretHash{} }

// round is one game of a room.
type round struct {
	number   int
	hostSide game.Side
	pos      string
	result   game.Result
	ending   catalog.Ending
}

// side returns the side that a visitor plays, and 0 for a watcher.
func (r round) side(who role) game.Side {
	return [...]game.Side{host: r.hostSide, guest: r.hostSide.Other(), watcher: 0}[who]
}

func (r round) player(side game.Side) role {
	if side == r.hostSide {
		return host
	}
	return guest
}

// state is all that is stored of a room. A change is made to a copy, which
// replaces the original once it is on disk.
type state struct {
	id   string
	kind *catalog.Game
	pace Pace
	// version counts stored changes. epoch counts those that reuse move numbers.
	version, epoch   int
	created, updated time.Time

	seats   [2]seat
	draws   int
	offer   Offer
	round   round
	game    game.Game
	history []round
}

func (s *state) waiting() bool { return !s.seats[guest].taken() }

func (s *state) over() bool { return s.round.result != game.Ongoing }

func (s *state) expired(now time.Time) bool {
	return s.waiting() && now.Sub(s.created) >= invitationLife
}

// identify returns whose secret this is. No secret is a watcher's.
func (s *state) identify(secret string) (role, error) {
	if secret == "" {
		return watcher, nil
	}
	hash := hashSecret(secret)
	for who, seat := range s.seats {
		if seat.secret == hash { // timing can only betray the hash, which seats nobody
			return role(who), nil
		}
	}
	return watcher, errNotSeated
}

// inPlay refuses a game that has not begun, or has ended.
func (s *state) inPlay() error {
	switch {
	case s.waiting():
		return errNotStarted
	case s.over():
		return game.OverError(s.round.result)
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
	if m.Epoch == s.epoch && s.repeats(side, m, played) {
		return errNoChange
	}
	if m.Epoch != s.epoch || m.Number != len(played)+1 {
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

// setGame changes the board, which ends any offer made about the old one.
func (s *state) setGame(g game.Game) {
	s.game, s.round.pos, s.offer = g, g.String(), Offer{}
}

func (s *state) finish(result game.Result, ending catalog.Ending) {
	s.round.result, s.round.ending, s.offer = result, ending, Offer{}
	if winner, ok := result.Winner(); ok {
		s.seats[s.round.player(winner)].wins++
	} else {
		s.draws++
	}
}

func (s *state) beginRound(number int, hostSide game.Side) {
	s.round = round{number: number, hostSide: hostSide, result: game.Ongoing}
	s.setGame(s.kind.Start())
}
