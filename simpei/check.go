package simpei

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// The codes of Simpei's refusals, with the keys of [game.Error.Params] that
// each one has.
const (
	// CodeBadSetup is for a set-up that repeats a point, or whose piece counts
	// don't fit its turn.
	CodeBadSetup game.Code = "bad_setup"
	// CodeFirstMove is for a first piece that is not in the centre: point.
	CodeFirstMove game.Code = "first_move"
	// CodePointTaken is for a move to a point that holds a piece: point.
	CodePointTaken game.Code = "point_taken"
	// CodeMustPlace is for a slide or a pass with pieces still in hand.
	CodeMustPlace game.Code = "must_place"
	// CodeMustSlide is for a placement with no piece in hand.
	CodeMustSlide game.Code = "must_slide"
	// CodeMustPass is for anything but a pass when no piece can slide.
	CodeMustPass game.Code = "must_pass"
	// CodeCannotPass is for a pass when a piece can slide.
	CodeCannotPass game.Code = "cannot_pass"
	// CodeNotYourPiece is for a slide from a point without the mover's piece: point.
	CodeNotYourPiece game.Code = "not_your_piece"
	// CodeNotNeighbour is for a slide to anywhere but a neighbouring point of
	// the other world: from, to.
	CodeNotNeighbour game.Code = "not_neighbour"
	// CodeFlingMissing is for a move that leaves caught pieces unflung: points.
	CodeFlingMissing game.Code = "fling_missing"
	// CodeNotCaught is for flinging a piece that the move doesn't catch: point.
	CodeNotCaught game.Code = "not_caught"
	// CodeLandingTaken is for a fling to a point that is not free: point.
	CodeLandingTaken game.Code = "landing_taken"
)

// refuse builds an error from a detail in which "{key}" stands for a parameter.
// The parameters are keys and values in turn.
func refuse(code game.Code, detail string, params ...string) *game.Error {
	err := &game.Error{Code: code, Detail: detail}
	if len(params) > 0 {
		err.Params = map[string]string{}
	}
	for i := 0; i < len(params); i += 2 {
		err.Params[params[i]] = params[i+1]
		err.Detail = strings.ReplaceAll(err.Detail, "{"+params[i]+"}", params[i+1])
	}
	return err
}

func refuseAt(code game.Code, detail string, p Point) *game.Error {
	return refuse(code, detail, "point", p.String())
}

func checkSetup(first, second Points, turn game.Side) *game.Error {
	lead := first.Len() - second.Len()
	sliding := lead == 0 && first.Len() == board.PiecesPerSide
	switch {
	case (first|second)&^AllPoints != 0:
		return refuse(CodeBadSetup, "the set-up has a piece off the board")
	case first&second != 0:
		return repeatedInSetup((first & second).first())
	case turn != game.First && turn != game.Second:
		return refuse(CodeBadSetup, "a set-up's turn is 1 or 2")
	case max(first.Len(), second.Len()) > board.PiecesPerSide:
		return refuse(CodeBadSetup, "the set-up gives a side more than 4 pieces")
	case !sliding && lead != int(turn-game.First):
		return refuse(CodeBadSetup,
			fmt.Sprintf("the %s player can't be to move when the first has placed {first} and the second {second}", turn),
			"first", strconv.Itoa(first.Len()), "second", strconv.Itoa(second.Len()))
	}
	return nil
}

func repeatedInSetup(p Point) *game.Error {
	return refuseAt(CodeBadSetup, "the set-up has two pieces on {point}", p)
}

// Check returns nil if m is legal, and otherwise a [*game.Error] that says why not.
func (p Position) Check(m Move) error {
	if err := p.check(m); err != nil {
		return err
	}
	return nil
}

func (p Position) check(m Move) *game.Error {
	if p.won {
		return game.OverError(p.Result())
	}
	if err := p.checkKind(m); err != nil || m.IsPass() {
		return err
	}
	if err := p.checkStep(m); err != nil {
		return err
	}
	return p.checkFlings(m)
}

// checkKind checks the choice between placing, sliding and passing.
func (p Position) checkKind(m Move) *game.Error {
	placing, stuck := p.board.Placing(), p.board.Targets() == 0
	switch {
	case placing && (m.IsPass() || m.From != NoPoint):
		return refuse(CodeMustPlace, "a player with pieces in hand must place one")
	case stuck && !m.IsPass():
		return refuse(CodeMustPass, "no piece can slide, so the only move is pass")
	case !stuck && m.IsPass():
		return refuse(CodeCannotPass, "a player who can slide may not pass")
	case !placing && !stuck && m.From == NoPoint:
		return refuse(CodeMustSlide, "all four pieces are placed, so one must slide, as in L-V")
	}
	return nil
}

// checkStep checks where the mover's piece comes from and goes to.
func (p Position) checkStep(m Move) *game.Error {
	slide := m.From != NoPoint
	switch {
	case !AllPoints.Has(m.To) || slide && !AllPoints.Has(m.From) || (m.Caught|m.Landed)&^AllPoints != 0:
		return refuse(game.CodeBadNotation, "the move names a point that is not on the board")
	case slide && !p.Pieces(p.Turn()).Has(m.From):
		return refuseAt(CodeNotYourPiece, fmt.Sprintf("the %s player has no piece on {point}", p.Turn()), m.From)
	case slide && !m.From.Neighbours().Has(m.To):
		return refuse(CodeNotNeighbour,
			"a piece on {from} can't slide to {to}: its neighbours in the other world are "+listed(m.From.Neighbours()),
			"from", m.From.String(), "to", m.To.String())
	case !p.Empty().Has(m.To):
		return refuseAt(CodePointTaken, "point {point} is taken", m.To)
	case !Points(p.board.Targets()).Has(m.To):
		return refuseAt(CodeFirstMove, "the first piece goes on G, H, K or L, not on {point}", m.To)
	}
	return nil
}

func (p Position) checkFlings(m Move) *game.Error {
	wins := p.Wins(p.Turn()).Has(m.To)
	caught := Points(board.Caught(p.board.Mover, p.board.Other, m.To.bit()))
	taken := m.Landed &^ Points(p.board.Landings(m.sets()))
	switch {
	case wins && m.Caught != 0:
		return refuseAt(CodeNotCaught, "a winning move flings nothing, so {point} stays", m.Caught.first())
	case m.Caught&^caught != 0:
		return refuseAt(CodeNotCaught, "the move encloses no opposing piece on {point}", (m.Caught &^ caught).first())
	case !wins && caught != m.Caught:
		example := m.sets()
		example.Caught = board.Set(caught)
		example.Landed = board.FirstSubset(p.board.Landings(example), caught.Len())
		return refuse(CodeFlingMissing, "the move encloses {points}, which must be flung, as in "+moveOf(example).String(),
			"points", listed(caught&^m.Caught))
	case taken&caught != 0:
		return refuseAt(CodeLandingTaken, "a flung piece can't land on {point}, where a caught piece stood", (taken & caught).first())
	case taken != 0:
		return refuseAt(CodeLandingTaken, "a flung piece can't land on {point}, which is taken", taken.first())
	case m.Landed.Len() != m.Caught.Len():
		return refuse(game.CodeBadNotation, "each flung piece needs one landing")
	}
	return nil
}

func listed(s Points) string { return strings.Join(s.Names(), ", ") }
