package room

import (
	"slices"
	"time"

	"github.com/inarow/inarow/game"
)

// Verb is something other than a move that a player can do.
type Verb string

// The verbs. The last three are about an offer.
const (
	Resign  Verb = "resign"
	Claim   Verb = "claim"
	Propose Verb = "offer"
	Accept  Verb = "accept"
	Decline Verb = "decline"
)

// OfferKind is something that needs both players' consent.
type OfferKind string

// The kinds of offer.
const (
	Draw     OfferKind = "draw"
	TakeBack OfferKind = "takeback"
	Rematch  OfferKind = "rematch"
)

// Offer is a proposal that awaits its answer.
type Offer struct {
	Kind OfferKind `json:"kind"`
	Side game.Side `json:"side"`
}

// Action is a player's request to do something other than move.
type Action struct {
	Verb  Verb      `json:"action"`
	Offer OfferKind `json:"offer"`
	Epoch int       `json:"epoch"`
}

// act carries out an action. claim is what the players' presence allows.
func (s *state) act(side game.Side, a Action, claim *PendingClaim) error {
	if a.Epoch != s.Epoch {
		return errStale
	}
	switch a.Verb {
	case Resign:
		return s.resign(side)
	case Claim:
		return s.claim(side, claim)
	case Propose:
		return s.propose(Offer{a.Offer, side})
	case Accept:
		return s.accept(Offer{a.Offer, side.Other()})
	case Decline:
		if s.Offer.Kind != a.Offer {
			return errNoChange
		}
		s.Offer = Offer{}
		return nil
	}
	return refusal(CodeNotAllowed, "there is no such action")
}

func (s *state) resign(side game.Side) error {
	if err := s.inPlay(); err != nil {
		return err
	}
	s.finish(game.WonBy(side.Other()), endingResignation)
	return nil
}

func (s *state) claim(side game.Side, pending *PendingClaim) error {
	if err := s.inPlay(); err != nil {
		return err
	}
	if pending == nil || pending.Side != side {
		return refusal(CodeTooEarly, "a game can be claimed only while the opponent is to move and away")
	}
	if wait := time.Duration(pending.InMS) * time.Millisecond; wait > 0 {
		return refusal(CodeTooEarly, "the opponent has another %s to come back", max(time.Second, wait.Round(time.Second)))
	}
	s.finish(game.WonBy(side), endingClaim)
	return nil
}

func (s *state) propose(offer Offer) error {
	switch {
	case s.Offer == offer:
		return errNoChange
	case s.Offer.Kind == offer.Kind && offer.Kind != TakeBack: // both want the same
		return s.accept(s.Offer)
	case offer.Kind == Rematch && !s.over():
		return refusal(CodeNotAllowed, "a rematch must wait for the end of the game")
	case offer.Kind != Rematch && s.inPlay() != nil:
		return s.inPlay()
	case offer.Kind == TakeBack && s.movesKept(offer.Side) < 0:
		return refusal(CodeNotAllowed, "you have no move to take back")
	}
	s.Offer = offer
	return nil
}

func (s *state) accept(offer Offer) error {
	if s.Offer != offer {
		return refusal(CodeNotAllowed, "the opponent has no such offer open")
	}
	switch offer.Kind {
	case Draw:
		s.finish(game.Drawn, endingAgreement)
	case TakeBack:
		s.Epoch++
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
