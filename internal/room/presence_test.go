package room_test

import (
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
)

func woken(w *room.Watch) bool {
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
	if tb.hub.RoomsInMemory() != 0 {
		t.Error("an unused room stays in memory")
	}
}

func TestWatchersCannotCrowdOutAPlayer(t *testing.T) {
	tb := begin(t, "connect4")
	for secret, limit := range map[string]int{"": 500, tb.bob: 32} {
		for range limit {
			defer tb.watch(secret).Close()
		}
		if _, err := tb.hub.Watch(tb.id, secret); game.CodeOf(err) != room.CodeTooManyStreams {
			t.Errorf("after %d streams, got %v", limit, err)
		}
	}
	tb.watch(tb.ann).Close()
}

func TestACrowdOfWatchersCostsEventsInProportion(t *testing.T) {
	const size = 500
	tb := begin(t, "connect4")
	ann := tb.watch(tb.ann)
	defer ann.Close()
	var crowd []*room.Watch
	shown, events := map[*room.Watch]int{}, 0
	deliver := func() {
		t.Helper()
		if !woken(ann) || ann.View().Watchers != len(crowd) {
			t.Fatalf("Ann wasn't told of %d watchers", len(crowd))
		}
		for _, w := range crowd {
			if woken(w) {
				shown[w] = w.View().Watchers
				events++
			}
			if off := shown[w] - len(crowd); max(off, -off) > len(crowd)/4 {
				t.Fatalf("a watcher sees %d of %d", shown[w], len(crowd))
			}
		}
	}
	for range size {
		crowd = append(crowd, tb.watch(""))
		deliver()
	}
	tb.play("4")
	before := events
	if deliver(); events-before != size {
		t.Errorf("%d watchers saw the move", events-before)
	}
	for len(crowd) > 0 {
		crowd[0].Close()
		crowd = crowd[1:]
		deliver()
	}
	if t.Log(events, "events"); events > 25*size { // telling all of each would take size*size
		t.Errorf("%d watchers came and went, and were sent %d events", size, events)
	}
}

func TestAStreamIsASignOfLifeEvenIfItsServerIsKilled(t *testing.T) {
	tb := invite(t, "connect4", room.Days).join()
	tb.wait(week - time.Hour)
	tb.watch(tb.ann) // and never closed
	tb.restart()
	tb.mayClaimIn(week, room.Absence)
}
