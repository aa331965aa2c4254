package room_test

import (
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
)

func TestClaimNeedsALongAbsence(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4")
	bob := tb.watch(tb.bob)
	tb.wait(time.Hour)
	tb.refusesAction(room.CodeTooEarly, tb.ann, room.Claim, "") // thinking is not absence
	bob.Close()

	tb.wait(10*time.Minute - time.Minute)
	if claim := tb.look(tb.ann).Claim; *claim != (room.PendingClaim{Side: game.First, InMS: 60_000, Cause: room.Absence}) {
		t.Errorf("got %+v", claim)
	}
	tb.refusesAction(room.CodeTooEarly, tb.ann, room.Claim, "")
	tb.look(tb.bob) // a sign of life
	tb.wait(10*time.Minute - time.Second)
	tb.refusesAction(room.CodeTooEarly, tb.ann, room.Claim, "")
	tb.wait(time.Second)
	tb.refusesAction(room.CodeTooEarly, tb.bob, room.Claim, "")
	tb.ended(tb.act(tb.ann, room.Claim, ""), game.FirstWon, "claim")
}

func TestNobodyLosesBecauseTheServerWasDown(t *testing.T) {
	tb := begin(t, "connect4")
	tb.wait(time.Hour)
	tb.restart()
	tb.refusesAction(room.CodeTooEarly, tb.bob, room.Claim, "")
	tb.wait(10 * time.Minute)
	tb.ended(tb.act(tb.bob, room.Claim, ""), game.SecondWon, "claim")
}

func TestASlowGameWaitsForDays(t *testing.T) {
	tb := invite(t, "simpei", room.Days).join()
	tb.wait(week - time.Hour)
	tb.look(tb.ann)
	tb.restart()
	tb.wait(week - time.Hour)
	tb.refusesAction(room.CodeTooEarly, tb.bob, room.Claim, "")
	tb.wait(time.Hour)
	tb.ended(tb.act(tb.bob, room.Claim, ""), game.SecondWon, "claim")
}

func (tb *table) mayClaimIn(wait time.Duration, cause room.Cause) {
	tb.Helper()
	if claim := tb.look("").Claim; claim == nil || claim.InMS != wait.Milliseconds() || claim.Cause != cause {
		tb.Errorf("got %+v, want %s for %s", claim, wait, cause)
	}
}

func TestOnlyThePlayerToMoveCanEndAnAbsence(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4")
	tb.wait(9 * time.Minute)
	view, err := tb.hub.Peek(tb.id, tb.bob)
	if err != nil || view.You != game.Second {
		t.Errorf("got %v, %+v", err, view)
	}
	tb.look(tb.ann)
	tb.act(tb.ann, room.Propose, room.Draw)
	tb.mayClaimIn(time.Minute, room.Absence)
	tb.act(tb.bob, room.Decline, room.Draw)
	tb.mayClaimIn(10*time.Minute, room.Absence)
}

func beginTimed(t *testing.T, limit time.Duration) *table {
	tb := invite(t, "connect4", room.Live)
	seat, err := tb.hub.Create(room.Invitation{Game: "connect4", Side: game.First, Name: "Ann", MoveSeconds: int(limit.Seconds())})
	tb.check(err)
	tb.id, tb.ann = seat.Room.ID, seat.Secret
	tb.wait(time.Hour) // the wait for a friend is not Ann's time
	return tb.join()
}

func TestOnlyANewTurnRestartsTheTimeLimit(t *testing.T) {
	tb := beginTimed(t, 3*time.Minute)
	tb.mayClaimIn(3*time.Minute, room.Time)
	tb.wait(time.Hour)
	tb.play("4") // late, but before any claim
	defer tb.watch(tb.bob).Close()
	tb.wait(2 * time.Minute)
	tb.look(tb.bob)
	tb.act(tb.bob, room.Propose, room.Draw)
	tb.act(tb.ann, room.Propose, room.TakeBack)
	tb.mayClaimIn(time.Minute, room.Time)
	tb.refusesAction(room.CodeTooEarly, tb.ann, room.Claim, "")

	tb.act(tb.bob, room.Accept, room.TakeBack)
	tb.mayClaimIn(3*time.Minute, room.Time)
	tb.wait(3 * time.Minute)
	tb.refusesAction(room.CodeTooEarly, tb.ann, room.Claim, "")
	tb.ended(tb.act(tb.bob, room.Claim, ""), game.SecondWon, "claim")

	tb.wait(time.Hour)
	tb.act(tb.ann, room.Propose, room.Rematch)
	tb.act(tb.bob, room.Accept, room.Rematch)
	tb.mayClaimIn(3*time.Minute, room.Time)
}

func TestTheSoonerOfTimeAndAbsenceCounts(t *testing.T) {
	tb := beginTimed(t, time.Hour)
	tb.mayClaimIn(10*time.Minute, room.Absence)
	tb.wait(55 * time.Minute)
	tb.look(tb.ann)
	tb.mayClaimIn(5*time.Minute, room.Time)
}

func TestARestartLeavesTimeToMove(t *testing.T) {
	tb := beginTimed(t, time.Minute)
	tb.wait(time.Hour)
	tb.restart()
	tb.mayClaimIn(time.Minute, room.Time)
}
