package coach

import (
	"context"
	"slices"

	"github.com/inarow/inarow/game"
)

// Hint helps with a move in two steps: Look, and then Move.
type Hint struct {
	// Value is the worth of the position to the side to move.
	Value game.Value `json:"value"`
	Look  Look       `json:"look"`
	// Move is a best move, with its reasons.
	Move Judgement `json:"move"`
}

// Look says what to look at, and doesn't name the move.
type Look struct {
	// Code is "win", "defend", "attack", "danger" or "parity", with the pieces
	// that take part as Cells; "fling", with the pieces to catch; "centre";
	// "area", with a few cells among which the move is; or "free".
	Code  string   `json:"code"`
	Cells []string `json:"cells"`
	// Text is the hint in English.
	Text string `json:"text"`
}

const (
	lookWin    = "win"
	lookDefend = "defend"
	lookAttack = "attack"
	lookDanger = "danger"
	lookParity = "parity"
	lookFling  = "fling"
	lookCentre = "centre"
	lookArea   = "area"
	lookFree   = "free"
)

// Hint returns a hint for the side to move in g.
func (c *Coach) Hint(ctx context.Context, g game.Game) (Hint, error) {
	s := c.study(ctx, g)
	value := s.analysis(g).Value
	if s.failed() {
		return Hint{}, s.err
	}
	j, err := s.judge(g, s.expert.choose(s, g, value), thorough)
	if err != nil {
		return Hint{}, err
	}
	look := Look{Code: lookFree}
	if j.Choice || value.Outcome == game.Win {
		look = s.expert.look(g, j)
	}
	look.Cells = append([]string{}, look.Cells...)
	look.Text = englishLook(look)
	return Hint{value, look, j}, nil
}

// lookAtPieces points at the pieces that take part in j's first reason. It
// fails when owns, which says whether a side has a cell, finds too few of
// them on the board yet to show anything.
func lookAtPieces(j Judgement, owns func(side game.Side, cell string) bool) (Look, bool) {
	if len(j.Reasons) == 0 {
		return Look{}, false
	}
	r := j.Reasons[0]
	owner := r.Side
	if r.Code == FlingDefends {
		owner = owner.Other()
	}
	pieces := slices.DeleteFunc(slices.Concat(r.Lines...), func(cell string) bool { return !owns(owner, cell) })
	slices.Sort(pieces)
	look := Look{Code: lookAttack, Cells: slices.Compact(pieces)}
	switch {
	case r.Code == Win:
		look.Code = lookWin
	case r.By == ByPrevented:
		look.Code = lookDanger
	case owner != j.Side:
		look.Code = lookDefend
	case r.Code == OwnParity:
		look.Code = lookParity
	}
	return look, len(look.Cells) >= min(len(r.Path), 2)
}
