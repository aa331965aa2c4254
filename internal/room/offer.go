package room

import (
	"slices"

	"github.com/inarow/inarow/game"
)

// OfferKind is something that needs both players' consent.
type OfferKind string

// The kinds of offer.
const (
	Draw     OfferKind = "draw"
	TakeBack OfferKind = "takeback"
	Rematch  OfferKind = "rematch"
)

// Offer is a side's proposal.
type Offer struct {
	Kind OfferKind `json:"kind"`
	Side game.Side `json:"side"`
}

// Fate is how an offer ended without being accepted.
type Fate string

// The fates. An offer lapses when the opponent changes the board instead of answering.
const (
	Declined  Fate = "declined"
	Withdrawn Fate = "withdrawn"
	Lapsed    Fate = "lapsed"
)

// ClosedOffer is an offer that came to nothing.
type ClosedOffer struct {
	Offer
	Fate Fate `json:"fate"`
}

// Offers is the state of a round's offers.
type Offers struct {
	// Open is oldest first. No offer replaces another.
	Open []Offer `json:"offers,omitempty"`
	// Closed is kept until the player who didn't close it next does something,
	// so that they learn of it on any device, and days later.
	Closed ClosedOffer `json:"closed_offer,omitzero"`
}

func (o *Offers) has(offer Offer) bool { return slices.Contains(o.Open, offer) }

// remove leaves the old slice alone, as the state that is on show shares it.
func (o *Offers) remove(offer Offer) {
	o.Open = slices.DeleteFunc(slices.Clone(o.Open), func(open Offer) bool { return open == offer })
}

// end closes an offer, and reports whether it was open.
func (o *Offers) end(offer Offer, fate Fate) bool {
	if !o.has(offer) {
		return false
	}
	o.remove(offer)
	o.Closed = ClosedOffer{offer, fate}
	return true
}

// heardBy forgets the closed offer, if it was news for side.
func (o *Offers) heardBy(side game.Side) {
	if (o.Closed.Side == side) != (o.Closed.Fate == Withdrawn) {
		o.Closed = ClosedOffer{}
	}
}

// movedBy ends the offers that a move overtakes. The mover's own offer of a
// draw stands, since the opponent may not have seen it yet.
func (o *Offers) movedBy(side game.Side) {
	o.end(Offer{TakeBack, side}, Withdrawn)
	o.end(Offer{TakeBack, side.Other()}, Lapsed)
	o.end(Offer{Draw, side.Other()}, Lapsed)
}

func (s *state) propose(offer Offer) error {
	mirror := Offer{offer.Kind, offer.Side.Other()}
	switch {
	case s.Offers.has(offer):
		return errNoChange
	case s.Offers.has(mirror) && offer.Kind != TakeBack: // both want the same
		return s.accept(mirror)
	case offer.Kind == Rematch && !s.over():
		return refusal(CodeNotAllowed, "a rematch must wait for the end of the game")
	case offer.Kind != Rematch && s.inPlay() != nil:
		return s.inPlay()
	case offer.Kind == TakeBack && s.movesKept(offer.Side) < 0:
		return refusal(CodeNotAllowed, "you have no move to take back")
	}
	s.Offers = Offers{Open: append(slices.Clone(s.Offers.Open), offer)}
	return nil
}

func (s *state) accept(offer Offer) error {
	if !s.Offers.has(offer) {
		return refusal(CodeNotAllowed, "the opponent has no such offer open")
	}
	s.Offers.remove(offer)
	switch offer.Kind {
	case Draw:
		s.finish(game.Drawn, endingAgreement)
	case TakeBack:
		s.Epoch++
		s.Offers.end(Offer{TakeBack, offer.Side.Other()}, Lapsed)
		s.setGame(s.game.Prefix(s.movesKept(offer.Side)))
	case Rematch:
		s.Epoch++
		recent := s.History[max(0, len(s.History)+1-HistoryLength):]
		s.History = append(slices.Clone(recent), s.Round)
		s.beginRound(s.Round.Number+1, s.Round.HostSide.Other())
	}
	return nil
}

// movesKept returns how many moves came before side's last one. It is negative
// if side has not moved.
func (s *state) movesKept(side game.Side) int {
	played := s.game.Len()
	if s.game.Turn() == side {
		return played - 2
	}
	return played - 1
}
