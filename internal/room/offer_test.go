package room_test

import (
	"fmt"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
)

func TestDrawOffers(t *testing.T) {
	tb := begin(t, "connect4")
	tb.refusesAction(room.CodeNotAllowed, tb.bob, room.Accept, room.Draw)
	if view := tb.act(tb.ann, room.Propose, room.Draw); view.Offer != (room.Offer{Kind: room.Draw, Side: game.First}) {
		t.Errorf("got %+v", view.Offer)
	}
	tb.refusesAction(room.CodeNotAllowed, tb.ann, room.Accept, room.Draw)
	tb.refusesAction(room.CodeNotAllowed, tb.bob, room.Accept, room.TakeBack)
	tb.act(tb.bob, room.Decline, room.Draw)
	tb.refusesAction(room.CodeNotAllowed, tb.bob, room.Accept, room.Draw)

	tb.act(tb.bob, room.Propose, room.Draw)
	tb.play("4")
	tb.refusesAction(room.CodeNotAllowed, tb.ann, room.Accept, room.Draw)

	tb.act(tb.bob, room.Propose, room.Draw)
	tb.act(tb.bob, room.Propose, room.Draw) // a retry is not consent
	view := tb.act(tb.ann, room.Propose, room.Draw)
	tb.ended(view, game.Drawn, "agreement")
	if view.Draws != 1 || view.Players[0].Wins+view.Players[1].Wins != 0 {
		t.Errorf("got %+v", view)
	}
}

func TestTakeBack(t *testing.T) {
	tb := begin(t, "connect4")
	tb.refusesAction(room.CodeNotAllowed, tb.ann, room.Propose, room.TakeBack)
	tb.play("4")
	tb.refusesAction(room.CodeNotAllowed, tb.bob, room.Propose, room.TakeBack)
	tb.play("5 6 7")
	tb.act(tb.ann, room.Propose, room.TakeBack)
	if pos := tb.act(tb.bob, room.Accept, room.TakeBack).Position.Pos; pos != "45" {
		t.Errorf("Ann's move and the reply should go, but got %s", pos)
	}
	// A late retry of the move that was taken back.
	tb.refusesMove(room.CodeStaleMove, tb.ann, room.Move{Number: 3, Move: "6"})
	tb.act(tb.bob, room.Propose, room.TakeBack)
	if pos := tb.act(tb.ann, room.Accept, room.TakeBack).Position.Pos; pos != "4" {
		t.Errorf("Bob's move should go, but got %s", pos)
	}
}

// offers checks the open offers, and the closed one.
func (tb *table) offers(want string) {
	tb.Helper()
	view := tb.look("")
	name := func(o room.Offer) string { return fmt.Sprintf("%s's %s", view.Players[o.Side-1].Name, o.Kind) }
	var got []string
	for _, offer := range view.Open {
		got = append(got, name(offer))
	}
	if view.Closed.Fate != "" {
		got = append(got, name(view.Closed.Offer)+" "+string(view.Closed.Fate))
	}
	if fmt.Sprint(got) != "["+want+"]" {
		tb.Errorf("got %s, want [%s]", got, want)
	}
}

func TestADrawOfferOutlivesItsMakersMove(t *testing.T) {
	tb := begin(t, "connect4")
	tb.act(tb.ann, room.Propose, room.Draw)
	tb.play("4")
	tb.offers("Ann's draw")
	tb.ended(tb.act(tb.bob, room.Accept, room.Draw), game.Drawn, "agreement")
	tb.offers("")
}

func TestCrossingOffersBothStand(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4 5 6")
	tb.act(tb.ann, room.Propose, room.Draw)
	if view := tb.act(tb.bob, room.Propose, room.TakeBack); view.Offer.Kind != room.TakeBack {
		t.Errorf("the one offer that older clients read is %+v", view.Offer)
	}
	tb.act(tb.ann, room.Propose, room.TakeBack)
	tb.offers("Ann's draw Bob's takeback Ann's takeback")
	tb.act(tb.ann, room.Withdraw, room.TakeBack)
	tb.act(tb.ann, room.Withdraw, room.TakeBack) // a retry leaves Bob's alone
	tb.offers("Ann's draw Bob's takeback Ann's takeback withdrawn")
	tb.act(tb.ann, room.Propose, room.TakeBack)
	if pos := tb.act(tb.bob, room.Accept, room.TakeBack).Position.Pos; pos != "45" {
		t.Errorf("got %s", pos)
	}
	tb.offers("Ann's draw Bob's takeback lapsed")
}

func TestAnOffersFateWaitsForThePlayerWhoMissedIt(t *testing.T) {
	tb := begin(t, "connect4")
	tb.act(tb.bob, room.Propose, room.Draw)
	tb.act(tb.ann, room.Decline, room.Draw)
	tb.play("4")
	tb.offers("Bob's draw declined")
	tb.play("4")
	tb.offers("")

	tb.act(tb.ann, room.Propose, room.Draw)
	tb.act(tb.ann, room.Decline, room.Draw)
	tb.play("5")
	tb.offers("Ann's draw withdrawn")
	tb.play("5")
	tb.offers("")

	tb.act(tb.bob, room.Propose, room.TakeBack)
	tb.play("1")
	tb.offers("Bob's takeback lapsed")
	tb.act(tb.bob, room.Propose, room.TakeBack)
	tb.play("1")
	tb.offers("Bob's takeback withdrawn")
}
