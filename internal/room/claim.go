package room

import (
	"slices"
	"time"

	"github.com/inarow/inarow/game"
)

// MaxMoveSeconds is the longest time limit for a move: 30 days.
const MaxMoveSeconds = 30 * 24 * 60 * 60

// Cause is why a game can be claimed.
type Cause string

// The causes. Coming back ends an absence, but only a move stops the time.
const (
	Absence Cause = "absence"
	Time    Cause = "time"
)

// PendingClaim says that Side may claim the game in InMS milliseconds.
type PendingClaim struct {
	Side  game.Side `json:"side"`
	InMS  int64     `json:"in_ms"`
	Cause Cause     `json:"cause"`
}

// pendingClaim returns the soonest claim that the waiting player can expect, or
// nil. The caller holds r.mu.
func (r *openRoom) pendingClaim() (claim *PendingClaim) {
	s := r.state
	if s.inPlay() != nil {
		return nil
	}
	consider := func(cause Cause, since time.Time, wait time.Duration) {
		// Nobody loses a game because the server was down.
		grace := r.reliableSince().Add(min(wait, livePatience))
		left := max(0, latest(since.Add(wait), grace).Sub(r.hub.now()).Milliseconds())
		if claim == nil || left < claim.InMS {
			claim = &PendingClaim{Side: s.game.Turn().Other(), InMS: left, Cause: cause}
		}
	}
	if s.MoveSeconds > 0 {
		consider(Time, s.TurnBegan, time.Duration(s.MoveSeconds)*time.Second)
	}
	if mover := s.Round.player(s.game.Turn()); r.allStreams()[mover] == 0 {
		consider(Absence, latest(s.TurnBegan, r.seen[mover]), s.Pace.patience())
	}
	return claim
}

// reliableSince is when a player may last have been kept out. The caller holds r.mu.
func (r *openRoom) reliableSince() time.Time {
	return latest(time.UnixMilli(r.hub.reliableSince.Load()), r.state.Elsewhere.ReliableSince)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

func (s *state) claim(side game.Side, pending *PendingClaim) error {
	if err := s.inPlay(); err != nil {
		return err
	}
	if pending == nil || pending.Side != side {
		return refusal(CodeTooEarly, "a game can be claimed only while the opponent is to move and away")
	}
	if wait := time.Duration(pending.InMS) * time.Millisecond; wait > 0 {
		needed := map[Cause]string{Absence: "come back", Time: "move"}[pending.Cause]
		return refusal(CodeTooEarly, "the opponent has another %s to %s", max(time.Second, wait.Round(time.Second)), needed)
	}
	s.finish(game.WonBy(side), endingClaim)
	return nil
}
