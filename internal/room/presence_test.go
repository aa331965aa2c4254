package room

import (
	"testing"
	"time"

	"github.com/inarow/inarow/game"
)

func woken(w *Watch) bool {
	select {
	case <-w.Changed():
		return true
	default:
		return false
	}
}

func TestWatchesSeePresenceAndMoves(t *testing.T) {
	tb := begin(t, "connect4")
	ann := tb.watch(tb.ann)
	if view := ann.View(); !woken(ann) || woken(ann) || !view.Players[0].Connected || view.Players[1].Connected {
		t.Errorf("alone, Ann sees %+v", view.Players)
	}
	bob, idle := tb.watch(tb.bob), tb.watch("")
	if view := ann.View(); !woken(ann) || !view.Players[1].Connected || view.Watchers != 1 {
		t.Errorf("in company, Ann sees %+v", view)
	}
	tb.play("4 4 5 3") // while nobody reads
	if view := idle.View(); !woken(idle) || view.Position.Pos != "4453" || view.You != 0 {
		t.Errorf("the watcher sees %+v", view)
	}
	woken(ann)
	bob.Close()
	if !woken(ann) || ann.View().Players[1].Connected {
		t.Error("Ann didn't see Bob go")
	}
	ann.Close()
	idle.Close()
	if len(tb.hub.open) != 0 {
		t.Error("an unused room stays in memory")
	}
}

func TestWatchersCannotCrowdOutAPlayer(t *testing.T) {
	tb := begin(t, "connect4")
	for secret, limit := range map[string]int{"": maxWatchers, tb.bob: maxSeatStreams} {
		for range limit {
			defer tb.watch(secret).Close()
		}
		if _, err := tb.hub.Watch(tb.id, secret); game.CodeOf(err) != CodeTooManyStreams {
			t.Errorf("after %d streams, got %v", limit, err)
		}
	}
	tb.watch(tb.ann).Close()
}

func TestClaimNeedsALongAbsence(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4")
	bob := tb.watch(tb.bob)
	tb.wait(time.Hour)
	tb.refusesAction(CodeTooEarly, tb.ann, Claim, "") // thinking is not absence
	bob.Close()

	tb.wait(livePatience - time.Minute)
	if claim := tb.look(tb.ann).Claim; *claim != (PendingClaim{Side: game.First, InMS: 60_000}) {
		t.Errorf("got %+v", claim)
	}
	tb.refusesAction(CodeTooEarly, tb.ann, Claim, "")
	tb.look(tb.bob) // a sign of life
	tb.wait(livePatience - time.Second)
	tb.refusesAction(CodeTooEarly, tb.ann, Claim, "")
	tb.wait(time.Second)
	tb.refusesAction(CodeTooEarly, tb.bob, Claim, "")
	tb.ended(tb.act(tb.ann, Claim, ""), game.FirstWon, endingClaim)
}

func TestNobodyLosesBecauseTheServerWasDown(t *testing.T) {
	tb := begin(t, "connect4")
	tb.wait(time.Hour)
	tb.restart()
	tb.refusesAction(CodeTooEarly, tb.bob, Claim, "")
	tb.wait(livePatience)
	tb.ended(tb.act(tb.bob, Claim, ""), game.SecondWon, endingClaim)
}

func TestASlowGameWaitsForDays(t *testing.T) {
	tb := invite(t, "simpei", Days).join()
	tb.wait(daysPatience - time.Hour)
	tb.look(tb.ann)
	tb.restart()
	tb.wait(daysPatience - time.Hour)
	tb.refusesAction(CodeTooEarly, tb.bob, Claim, "")
	tb.wait(time.Hour)
	tb.ended(tb.act(tb.bob, Claim, ""), game.SecondWon, endingClaim)
}
