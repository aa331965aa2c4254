package room

import (
	"github.com/inarow/inarow/game"
)

// Verb is something other than a move that a player can do.
type Verb string

// The verbs. Cancel calls off an invitation, and the last four are about an offer.
const (
	Resign   Verb = "resign"
	Claim    Verb = "claim"
	Cancel   Verb = "cancel"
	Propose  Verb = "offer"
	Accept   Verb = "accept"
	Decline  Verb = "decline"
	Withdraw Verb = "withdraw"
)

// Action is a player's request to do something other than move.
type Action struct {
	Verb  Verb      `json:"action"`
	Offer OfferKind `json:"offer"`
	Epoch int       `json:"epoch"`
}

// act carries out an action. claim is what time and presence allow.
func (s *state) act(side game.Side, a Action, claim *PendingClaim) error {
	if a.Epoch != s.Epoch {
		return errStale
	}
	switch a.Verb {
	case Resign:
		return s.resign(side)
	case Claim:
		return s.claim(side, claim)
	case Cancel:
		return s.cancel()
	case Propose:
		return s.propose(Offer{a.Offer, side})
	case Accept:
		return s.accept(Offer{a.Offer, side.Other()})
	case Decline, Withdraw:
		declined := a.Verb == Decline && s.Offers.end(Offer{a.Offer, side.Other()}, Declined)
		if !declined && !s.Offers.end(Offer{a.Offer, side}, Withdrawn) {
			return errNoChange
		}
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

func (s *state) cancel() error {
	if !s.waiting() {
		return refusal(CodeNotAllowed, "the invitation has been accepted")
	}
	s.Cancelled = true
	return nil
}
