package room_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/room"
)

func TestOnlyTheSideToMoveCanMove(t *testing.T) {
	tb := invite(t, "connect4", room.Live)
	tb.refusesMove(room.CodeNotStarted, tb.ann, room.Move{Number: 1, Move: "4"})
	tb.join().play("4 4")
	next := room.Move{Number: 3, Move: "5"}
	other, err := tb.hub.Create(room.Invitation{Game: "connect4"})
	tb.check(err)

	tb.refusesMove(room.CodeNotSeated, "", next)
	tb.refusesMove(room.CodeNotSeated, tb.id, next)
	tb.refusesMove(room.CodeNotSeated, other.Secret, next)
	tb.refusesMove(room.CodeNotYourTurn, tb.bob, next)
	tb.refusesMove(room.CodeStaleMove, tb.ann, room.Move{Number: 1, Move: "5"})
	tb.refusesMove(room.CodeStaleMove, tb.ann, room.Move{Number: 2, Move: "4"}) // that was Bob's
	tb.refusesMove(room.CodeStaleMove, tb.ann, room.Move{Number: 5, Move: "5"})
	tb.refusesMove("no_such_column", tb.ann, room.Move{Number: 3, Move: "8"})
	tb.refusesMove(game.CodeBadNotation, tb.ann, room.Move{Number: 3, Move: "1 2"})
	tb.refusesAction(room.CodeNotSeated, "", room.Resign, "")
}

func TestARetryPlaysNothing(t *testing.T) {
	tb := begin(t, "simpei")
	before := tb.play("L I O Q M G(L>E)")
	for _, retry := range []room.Move{{Number: 6, Move: "g(l->e)"}, {Number: 2, Move: "I"}} {
		view, err := tb.hub.Play(tb.id, tb.bob, retry)
		if err != nil || view.Version != before.Version || view.Position.Pos != "L I O Q M G(L>E)" {
			t.Errorf("%+v: got %v, %+v", retry, err, view)
		}
	}
}

func TestTwoTabsPlayOneMove(t *testing.T) {
	tb := begin(t, "connect4")
	var played atomic.Int32
	var tabs sync.WaitGroup
	for _, column := range strings.Split("1234567", "") {
		tabs.Go(func() {
			if _, err := tb.hub.Play(tb.id, tb.ann, room.Move{Number: 1, Move: column}); err == nil {
				played.Add(1)
			}
		})
	}
	tabs.Wait()
	if moves := tb.look("").Position.Moves; played.Load() != 1 || len(moves) != 1 {
		t.Errorf("%d tabs played %q", played.Load(), moves)
	}
}

func TestOneVisitorGetsTheSeat(t *testing.T) {
	tb := invite(t, "connect4", room.Live)
	if view := tb.look(""); view.Status != "waiting" || view.You != 0 || view.Players[1].Joined {
		t.Errorf("looking took a seat: %+v", view)
	}
	if seat, err := tb.hub.Join(tb.id, "Ann again", tb.ann); err != nil || seat.Room.Status != "waiting" || seat.Room.You != game.First {
		t.Errorf("the inviter's own link gave %v, %+v", err, seat.Room)
	}
	seats := make(chan room.Seat, 8)
	var visitors sync.WaitGroup
	for range cap(seats) {
		visitors.Go(func() {
			if seat, err := tb.hub.Join(tb.id, "Bob", ""); err == nil {
				seats <- seat
			} else if game.CodeOf(err) != room.CodeRoomFull {
				t.Error(err)
			}
		})
	}
	visitors.Wait()
	if len(seats) != 1 {
		t.Fatalf("%d visitors got the seat", len(seats))
	}
	if again, err := tb.hub.Join(tb.id, "Bob", (<-seats).Secret); err != nil || again.Room.You != game.Second {
		t.Errorf("a retry gave %v, %+v", err, again.Room)
	}
}

func TestEndings(t *testing.T) {
	tb := begin(t, "connect4")
	tb.ended(tb.play("7 1 7 1 7 1 7"), game.FirstWon, games.EndingLine)
	tb.refusesMove(game.CodeGameOver, tb.bob, room.Move{Number: 8, Move: "1"})
	tb.refusesAction(game.CodeGameOver, tb.ann, room.Resign, "")
	tb.refusesAction(game.CodeGameOver, tb.bob, room.Propose, room.TakeBack)

	tb = begin(t, "connect4")
	tb.ended(tb.act(tb.ann, room.Resign, ""), game.SecondWon, "resignation")
	tb.refusesMove(game.CodeGameOver, tb.ann, room.Move{Number: 1, Move: "1"})
}

func TestARoomKeepsItsSize(t *testing.T) {
	tb := begin(t, "Connect5-9x10")
	tb.play("9 1 9 1 9 1 9 1")
	tb.restart()
	tb.ended(tb.play("9"), game.FirstWon, games.EndingLine)
	if _, err := tb.hub.Create(room.Invitation{Game: "connect4-10x7"}); game.CodeOf(err) != games.CodeBadSize {
		t.Errorf("got %v", err)
	}
}

func TestRematchSwapsSidesAndKeepsScore(t *testing.T) {
	tb := begin(t, "connect4")
	tb.refusesAction(room.CodeNotAllowed, tb.ann, room.Propose, room.Rematch)
	const rounds = room.HistoryLength + 3
	live := tb.watch(tb.ann) // keeps the room in memory
	for range rounds {
		tb.play("7 1 7 1 7 1 7")
		tb.act(tb.bob, room.Propose, room.Rematch)
		tb.act(tb.ann, room.Accept, room.Rematch)
	}
	tb.refuses(room.CodeStaleMove, func() (room.View, error) { return tb.hub.Act(tb.id, tb.ann, room.Action{Verb: room.Resign}) })
	remembered := live.View()
	live.Close()
	tb.restart()
	for _, view := range []room.View{remembered, tb.look(tb.ann)} {
		ann, bob := view.Players[1], view.Players[0]
		if view.Round != rounds+1 || view.You != game.Second || view.Position.Pos != "start" ||
			ann.Name != "Ann" || ann.Wins != 12 || bob.Wins != 11 {
			t.Errorf("got %+v", view)
		}
		want := room.PastRound{Round: rounds, Pos: "7171717", Result: game.FirstWon, Ending: games.EndingLine, You: game.First}
		if len(view.History) != room.HistoryLength || view.History[room.HistoryLength-1] != want {
			t.Errorf("got the history %+v", view.History)
		}
	}
}

func TestNamesAreKeptAsText(t *testing.T) {
	tb := invite(t, "connect4", room.Live)
	for name, want := range map[string]string{
		"<script>alert(1)</script>":       "<script>alert(1)</script>",
		"'; DROP TABLE rooms; --":         "'; DROP TABLE rooms; --",
		"  Мария \n\u202eИ.\x00 ":         "Мария И.",
		strings.Repeat("あ", room.MaxName): strings.Repeat("あ", room.MaxName),
	} {
		seat, err := tb.hub.Create(room.Invitation{Game: "simpei", Side: game.First, Name: name})
		tb.check(err)
		view, err := tb.hub.Look(seat.Room.ID, "")
		if err != nil || view.Players[0].Name != want {
			t.Errorf("%q: got %v, %q", name, err, view.Players[0].Name)
		}
	}
	tb.refuses(room.CodeNameTooLong, func() (room.View, error) {
		seat, err := tb.hub.Join(tb.id, strings.Repeat("a", room.MaxName+1), "")
		return seat.Room, err
	})
}

func TestACancelledInvitationIsGone(t *testing.T) {
	tb := invite(t, "connect4", room.Live)
	visitor := tb.watch("")
	woken(visitor)
	tb.refusesAction(room.CodeNotSeated, "", room.Cancel, "")
	if view := tb.act(tb.ann, room.Cancel, ""); view.Status != "cancelled" || !woken(visitor) || !visitor.Gone() {
		t.Errorf("got %s, or the visitor wasn't told", view.Status)
	}
	visitor.Close()
	tb.restart()
	if _, err := tb.hub.Join(tb.id, "Bob", ""); game.CodeOf(err) != room.CodeNoSuchRoom {
		t.Errorf("got %v", err)
	}

	tb = begin(t, "connect4")
	tb.refusesAction(room.CodeNotAllowed, tb.ann, room.Cancel, "")
}

func TestAJoinAndACancelCannotBothSucceed(t *testing.T) {
	tb := invite(t, "connect4", room.Live)
	for range 20 {
		seat, err := tb.hub.Create(room.Invitation{Game: "connect4"})
		tb.check(err)
		var joined, cancelled error
		var both sync.WaitGroup
		both.Go(func() { _, joined = tb.hub.Join(seat.Room.ID, "", "") })
		both.Go(func() { _, cancelled = tb.hub.Act(seat.Room.ID, seat.Secret, room.Action{Verb: room.Cancel}) })
		both.Wait()
		if (joined == nil) == (cancelled == nil) {
			t.Fatalf("the join got %v, and the cancel %v", joined, cancelled)
		}
	}
}
