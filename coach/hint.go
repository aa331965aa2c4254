package coach

import (
	"context"
	"slices"

	"github.com/inarow/inarow/game"
)

// Hint helps with a move in two steps: Look, and then Answer.
type Hint struct {
	// Value is the worth of the position to the side to move.
	Value game.Value `json:"value"`
	Look  Look       `json:"look"`
	// Answer is a best move, with its reasons.
	Answer Judgement `json:"move"`
}

// Look says what to look at, and doesn't name the move.
type Look struct {
	Code  LookCode `json:"code"`
	Cells []string `json:"cells"`
	// Text is the hint in English.
	Text string `json:"text"`
}

// LookCode is the kind of a Look.
type LookCode string

// With these, a Look's cells are the pieces that take part.
const (
	LookWin    LookCode = "win"
	LookDefend LookCode = "defend"
	LookAttack LookCode = "attack"
	LookDanger LookCode = "danger"
	LookParity LookCode = "parity"
)

const (
	// LookFling points at the pieces to catch.
	LookFling LookCode = "fling"
	// LookCentre advises a move near the centre.
	LookCentre LookCode = "centre"
	// LookArea points at a few cells, among which the move is.
	LookArea LookCode = "area"
	// LookFree says that every move is as good as any other.
	LookFree LookCode = "free"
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
	look := Look{Code: LookFree}
	if j.HadChoice || value.Outcome == game.Win {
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
	if r.Code == CodeFlingDefends {
		owner = owner.Other()
	}
	pieces := slices.DeleteFunc(slices.Concat(r.Lines...), func(cell string) bool { return !owns(owner, cell) })
	slices.Sort(pieces)
	look := Look{Code: LookAttack, Cells: slices.Compact(pieces)}
	switch {
	case r.Code == CodeWin:
		look.Code = LookWin
	case r.By == ByPrevented:
		look.Code = LookDanger
	case owner != j.Side:
		look.Code = LookDefend
	case r.Code == CodeOwnParity:
		look.Code = LookParity
	}
	return look, len(look.Cells) >= min(len(r.Path), 2)
}
