package room_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

// skew is how far the database's clock is ahead of the servers' own.
const skew = 1000 * time.Hour

// pair is one room as two servers have it. Ann invited on a, and Bob joins on b.
type pair struct {
	*testing.T
	database pgtest.Database
	stores   []*postgres.Store
	a, b     *table
}

func TestServersThatShareADatabase(t *testing.T) {
	t.Parallel()
	cluster := pgtest.Start(t, "fsync=off")
	for name, test := range map[string]func(*pair){
		"MovesAndPresenceCrossOver":        movesAndPresenceCrossOver,
		"NoAnswerWaitsForANotification":    noAnswerWaitsForANotification,
		"ASizeCrossesOver":                 aSizeCrossesOver,
		"AServerCatchesUp":                 aServerCatchesUp,
		"ClaimsGoByTheDatabase":            claimsGoByTheDatabase,
		"ADeadServerCostsNobodyAGame":      aDeadServerCostsNobodyAGame,
		"AServerTakenForDeadComesBack":     aServerTakenForDeadComesBack,
		"OneServersFaultPutsOffAllClaims":  oneServersFaultPutsOffAllClaims,
		"OnlyTheFirstToStartPutsOffClaims": onlyTheFirstToStartPutsOffClaims,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := &pair{T: t, database: cluster.NewDatabase(t)}
			p.database.SetClock(skew)
			p.a, p.b = p.startServer(), p.startServer()
			p.invite(room.Invitation{})
			test(p)
		})
	}
}

func sharingHub(tb testing.TB, url string) (*room.Hub, *postgres.Store) {
	address, err := postgres.ParseURL(url)
	if err != nil {
		tb.Fatal(err)
	}
	store, err := postgres.Open(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	return room.NewHub(store, gamestest.Catalog(), store.Now, nil), store
}

func (p *pair) startServer() *table {
	hub, store := sharingHub(p, p.database.URL)
	tb := &table{T: p.T, hub: hub}
	p.stores = append(p.stores, store)
	p.Cleanup(func() {
		if tb.hub != nil {
			tb.check(tb.hub.Close())
		}
	})
	return tb
}

func (p *pair) invite(terms room.Invitation) {
	terms.Game, terms.Side, terms.Name = cmp.Or(terms.Game, "connect4"), game.First, "Ann"
	seat, err := p.a.hub.Create(terms)
	p.a.check(err)
	p.a.id, p.b.id, p.a.ann, p.b.ann = seat.Room.ID, seat.Room.ID, seat.Secret, seat.Secret
}

func (p *pair) join() { p.a.bob = p.b.join().bob }

// pass turns the database's clock, and waits until the servers have noticed.
func (p *pair) pass(d time.Duration) {
	goal := p.stores[0].Now().Add(d - time.Second)
	p.database.Pass(d)
	for _, store := range p.stores {
		for deadline := time.Now().Add(time.Minute); store.Now().Before(goal); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				p.Fatal("a server doesn't go by the database's clock")
			}
		}
	}
}

// shows waits until a watch is told of a view.
func (p *pair) shows(w *room.Watch, what string, as func(room.View) bool) {
	p.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case <-w.Changed():
			if as(w.View()) {
				return
			}
		case <-timeout:
			p.Fatalf("the watch was never told that %s: %+v", what, w.View())
		}
	}
}

func hasPos(pos string) func(room.View) bool {
	return func(v room.View) bool { return v.Position.Pos == pos }
}

func bobIs(connected bool) func(room.View) bool {
	return func(v room.View) bool { return v.Players[1].Connected == connected }
}

// claimIn allows for the time that the test itself takes.
func claimIn(wait time.Duration) func(room.View) bool {
	return func(v room.View) bool {
		return v.Claim != nil && v.Claim.InMS <= wait.Milliseconds() && v.Claim.InMS > (wait-time.Minute).Milliseconds()
	}
}

// silence makes the database drop every room's notification.
func (p *pair) silence() {
	p.database.Exec(`CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE plpgsql AS 'BEGIN END'`)
	// The statements that are prepared already would keep the built-in one.
	p.database.Exec(`ALTER TABLE inarow.rooms ADD replan integer; ALTER TABLE inarow.streams ADD replan integer`)
}

func aSizeCrossesOver(p *pair) {
	p.invite(room.Invitation{Game: "connect5-9x10"})
	p.join()
	p.a.play("9")
	if view := p.b.play("9").Position; view.Game != "connect5-9x10" || view.Last.To != "i2" {
		p.Errorf("got %+v", view)
	}
}

func movesAndPresenceCrossOver(p *pair) {
	ann := p.a.watch(p.a.ann)
	defer ann.Close()
	p.join()
	p.shows(ann, "Bob joined", func(v room.View) bool { return v.Status == "playing" })
	bob, secondTab, watcher := p.b.watch(p.b.bob), p.a.watch(p.a.bob), p.b.watch("")
	defer watcher.Close()
	if !bob.View().Players[0].Connected {
		p.Error("Bob doesn't see Ann")
	}
	p.shows(ann, "someone watches", func(v room.View) bool { return v.Watchers == 1 })
	secondTab.Close()
	p.a.play("4")
	p.shows(bob, "Ann moved", hasPos("4"))
	p.b.play("5")
	p.shows(ann, "Bob moved, and is still here", func(v room.View) bool { return hasPos("45")(v) && bobIs(true)(v) })
	bob.Close()
	p.shows(ann, "Bob left", bobIs(false))
	if ahead := time.Until(ann.View().Updated); (ahead - skew).Abs() > time.Hour {
		p.Errorf("the move is dated %s ahead, and the database is %s ahead", ahead, skew)
	}
}

func noAnswerWaitsForANotification(p *pair) {
	p.silence()
	defer p.a.watch("").Close() // both now remember the room
	defer p.b.watch("").Close()
	p.join()
	for i, move := range []string{"1", "2", "3", "4"} { // each server has missed the move before
		if _, err := []*table{p.b, p.a}[i%2].hub.Play(p.a.id, []string{p.a.ann, p.a.bob}[i%2], room.Move{Number: i + 1, Move: move}); err != nil {
			p.Fatal(err)
		}
	}
	_, err := p.b.hub.Play(p.b.id, p.b.ann, room.Move{Number: 5, Move: "5"})
	p.b.check(err)
	if _, err := p.a.hub.Play(p.a.id, p.a.ann, room.Move{Number: 5, Move: "6"}); game.CodeOf(err) != room.CodeStaleMove {
		p.Errorf("a rival move got %v", err)
	}
	p.a.play("7")
	if pos := p.b.look("").Position.Pos; pos != "123457" {
		p.Errorf("got %s", pos)
	}
}

func aServerCatchesUp(p *pair) {
	p.join()
	bob := p.b.watch(p.b.bob)
	defer bob.Close()
	p.silence()
	p.a.play("4")
	p.database.Exec(fmt.Sprintf(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE datname = '%s' AND application_name = 'inarow'`, p.database.Name))
	p.shows(bob, "Ann moved", hasPos("4"))
}

func claimsGoByTheDatabase(p *pair) {
	p.join()
	p.a.play("4")
	ann, bob := p.a.watch(p.a.ann), p.b.watch(p.b.bob)
	defer ann.Close()
	p.pass(time.Hour)
	p.a.refusesAction(room.CodeTooEarly, p.a.ann, room.Claim, "")
	bob.Close()
	p.shows(ann, "Bob has ten minutes", claimIn(10*time.Minute))
	p.pass(11 * time.Minute)
	p.silence()
	p.b.look(p.b.bob) // just in time, and Ann's server isn't told
	if _, err := p.a.hub.Act(p.a.id, p.a.ann, room.Action{Verb: room.Claim}); game.CodeOf(err) != room.CodeTooEarly {
		p.Fatalf("got %v", err)
	}
	p.pass(11 * time.Minute)
	p.a.ended(p.a.act(p.a.ann, room.Claim, ""), game.FirstWon, "claim")
}

// A killed server leaves these rows behind.
func aDeadServerCostsNobodyAGame(p *pair) {
	p.invite(room.Invitation{Pace: room.Days})
	p.join()
	p.a.play("4")
	p.pass(2 * week)
	p.database.Exec(fmt.Sprintf(`INSERT INTO inarow.servers VALUES ('dead', clock_timestamp());
		INSERT INTO inarow.streams VALUES ('%s', 'dead', 0, 1, 3)`, p.a.id))
	ann := p.a.watch(p.a.ann)
	defer ann.Close()
	p.shows(ann, "Bob is here", bobIs(true))
	p.database.Exec(`UPDATE inarow.servers SET seen = seen - interval '11 s' WHERE id = 'dead'`)
	p.shows(ann, "Bob has a week from now", func(v room.View) bool { return bobIs(false)(v) && v.Watchers == 0 && claimIn(week)(v) })
}

func aServerTakenForDeadComesBack(p *pair) {
	p.join()
	ann, bob := p.a.watch(p.a.ann), p.b.watch(p.b.bob)
	defer ann.Close()
	defer bob.Close()
	p.database.Exec(`DELETE FROM inarow.servers`)
	p.a.play("4")
	p.shows(ann, "Bob is here", func(v room.View) bool { return hasPos("4")(v) && bobIs(true)(v) })
}

func oneServersFaultPutsOffAllClaims(p *pair) {
	p.invite(room.Invitation{MoveSeconds: 300})
	p.join()
	bob := p.b.watch(p.b.bob)
	defer bob.Close()
	p.pass(time.Hour)

	p.database.Exec(`INSERT INTO inarow.servers VALUES ('late', clock_timestamp() - interval '4 s')`)
	p.b.refusesAction(room.CodeTooEarly, p.b.bob, room.Claim, "")
	p.database.Exec(`DELETE FROM inarow.servers WHERE id = 'late'`)
	if view := p.b.look(""); !claimIn(0)(view) {
		p.Fatalf("got %+v", view.Claim)
	}

	p.database.Exec(`ALTER TABLE inarow.rounds ADD CHECK (pos != '4')`)
	p.a.refusesMove(room.CodeStorageFailed, p.a.ann, room.Move{Number: 1, Move: "4"})
	p.shows(bob, "Ann has her time again", claimIn(5*time.Minute))
	p.b.refusesAction(room.CodeTooEarly, p.b.bob, room.Claim, "")
}

func onlyTheFirstToStartPutsOffClaims(p *pair) {
	p.join()
	p.pass(time.Hour)
	restart := func(servers ...*table) room.View {
		for _, tb := range servers {
			tb.check(tb.hub.Close())
			tb.hub = nil
		}
		p.a, p.b = p.b, p.startServer()
		p.b.id = p.a.id
		return p.b.look("")
	}
	if view := restart(p.a); !claimIn(0)(view) {
		p.Errorf("after one server's restart, got %+v", view.Claim)
	}
	if view := restart(p.a, p.b); !claimIn(10 * time.Minute)(view) {
		p.Errorf("after both were down, got %+v", view.Claim)
	}
}
