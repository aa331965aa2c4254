package room_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/sqlite"
)

const week = 7 * 24 * time.Hour

// table is a room on a hub of its own, with a clock that the test turns. Ann
// invited, and moves first in the first round.
type table struct {
	*testing.T
	dir      string
	elapsed  atomic.Int64
	store    *disk
	hub      *room.Hub
	id       string
	ann, bob string // their secrets
}

func invite(t *testing.T, gameID string, pace room.Pace) *table {
	t.Helper()
	tb := &table{T: t, dir: t.TempDir()}
	tb.hub = tb.openHub()
	t.Cleanup(func() { tb.check(tb.hub.Close()) })
	seat, err := tb.hub.Create(room.Invitation{Game: gameID, Side: game.First, Name: "Ann", Pace: pace})
	tb.check(err)
	tb.id, tb.ann = seat.Room.ID, seat.Secret
	return tb
}

func begin(t *testing.T, gameID string) *table {
	t.Helper()
	return invite(t, gameID, room.Live).join()
}

func (tb *table) join() *table {
	tb.Helper()
	seat, err := tb.hub.Join(tb.id, "Bob", "")
	tb.check(err)
	tb.bob = seat.Secret
	return tb
}

func (tb *table) openHub() *room.Hub {
	tb.Helper()
	store, err := sqlite.Open(tb.dir)
	tb.check(err)
	tb.store = &disk{Store: store}
	return room.NewHub(tb.store, gamestest.Catalog(), func() time.Time {
		return time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(tb.elapsed.Load()))
	}, nil)
}

func (tb *table) restart() {
	tb.Helper()
	tb.check(tb.hub.Close())
	tb.hub = tb.openHub()
}

func (tb *table) wait(d time.Duration) { tb.elapsed.Add(int64(d)) }

func (tb *table) check(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (tb *table) look(secret string) room.View {
	tb.Helper()
	view, err := tb.hub.Look(tb.id, secret)
	tb.check(err)
	return view
}

func (tb *table) watch(secret string) *room.Watch {
	tb.Helper()
	w, err := tb.hub.Watch(tb.id, secret)
	tb.check(err)
	return w
}

// play makes moves, separated by spaces, each from the right seat.
func (tb *table) play(moves string) (view room.View) {
	tb.Helper()
	for move := range strings.FieldsSeq(moves) {
		view = tb.look("")
		secret := map[string]string{"Ann": tb.ann, "Bob": tb.bob}[view.Players[view.Position.Turn-1].Name]
		var err error
		view, err = tb.hub.Play(tb.id, secret, room.Move{Number: len(view.Position.Moves) + 1, Move: move, Epoch: view.Epoch})
		tb.check(err)
	}
	return view
}

func (tb *table) try(secret string, verb room.Verb, offer room.OfferKind) (room.View, error) {
	return tb.hub.Act(tb.id, secret, room.Action{Verb: verb, Offer: offer, Epoch: tb.look("").Epoch})
}

func (tb *table) act(secret string, verb room.Verb, offer room.OfferKind) room.View {
	tb.Helper()
	view, err := tb.try(secret, verb, offer)
	tb.check(err)
	return view
}

// refuses checks that a request fails with a code, and changes nothing.
func (tb *table) refuses(code game.Code, request func() (room.View, error)) {
	tb.Helper()
	before := tb.look("")
	if _, err := request(); game.CodeOf(err) != code {
		tb.Errorf("got %v (%s), want %s", err, game.CodeOf(err), code)
	}
	if after := tb.look(""); after.Version != before.Version || after.Position.Pos != before.Position.Pos {
		tb.Errorf("a refused request changed %s to %s", before.Position.Pos, after.Position.Pos)
	}
}

func (tb *table) refusesMove(code game.Code, secret string, m room.Move) {
	tb.Helper()
	tb.refuses(code, func() (room.View, error) { return tb.hub.Play(tb.id, secret, m) })
}

func (tb *table) refusesAction(code game.Code, secret string, verb room.Verb, offer room.OfferKind) {
	tb.Helper()
	tb.refuses(code, func() (room.View, error) { return tb.try(secret, verb, offer) })
}

func (tb *table) ended(view room.View, result game.Result, ending games.Ending) {
	tb.Helper()
	if view.Status != "over" || view.Result != result || view.Ending != ending {
		tb.Errorf("got %s, %s, %s; want over, %s, %s", view.Status, view.Result, view.Ending, result, ending)
	}
}
