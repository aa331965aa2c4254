package room_test

import (
	"testing"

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
