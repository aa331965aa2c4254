package game

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

// Outcome is how a game ends for one side when both play perfectly.
type Outcome int8

// The outcomes, from worst to best.
const (
	Loss Outcome = -1
	Draw Outcome = 0
	Win  Outcome = 1
)

// String returns "win", "draw" or "loss".
func (o Outcome) String() string {
	switch {
	case o > Draw:
		return "win"
	case o < Draw:
		return "loss"
	default:
		return "draw"
	}
}

// MarshalText writes the outcome as its word.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads "win", "draw" or "loss".
func (o *Outcome) UnmarshalText(text []byte) error {
	for _, known := range [...]Outcome{Loss, Draw, Win} {
		if string(text) == known.String() {
			*o = known
			return nil
		}
	}
	return fmt.Errorf("outcome %q is not win, draw or loss", text)
}

// Value is the exact worth of a position to the side to move, or of a move to
// the side that makes it.
type Value struct {
	Outcome Outcome `json:"outcome"`
	// Plies counts both sides' moves up to and including the winning one. It
	// is 0 for a draw.
	Plies int `json:"plies,omitempty"`
}

// String returns the value as in "win 11", "loss 2" or "draw".
func (v Value) String() string {
	if v.Outcome == Draw {
		return v.Outcome.String()
	}
	return fmt.Sprintf("%s %d", v.Outcome, v.Plies)
}

// Compare is positive when v is better than w, negative when it is worse, and
// 0 when they are equal. A quicker win and a slower loss are better.
func (v Value) Compare(w Value) int {
	if v.Outcome != w.Outcome {
		return cmp.Compare(v.Outcome, w.Outcome)
	}
	return int(v.Outcome) * cmp.Compare(w.Plies, v.Plies)
}

// Before returns the value of a move that leaves the opponent a position
// worth v.
func (v Value) Before() Value {
	if v.Outcome == Draw {
		return v
	}
	return Value{Outcome: -v.Outcome, Plies: v.Plies + 1}
}

// MoveValue is a move and its worth to the side that makes it.
type MoveValue struct {
	Move  string `json:"move"`
	Value Value  `json:"value"`
}

// Analysis is the value of a position and of each legal move.
type Analysis struct {
	Value Value `json:"value"`
	// Moves are best first, and equal ones are in alphabetical order.
	Moves []MoveValue `json:"moves"`
}

// NewAnalysis sorts moves in place, and takes the position's value from the
// best of them.
func NewAnalysis(moves []MoveValue) Analysis {
	if len(moves) == 0 {
		return Analysis{}
	}
	slices.SortFunc(moves, func(a, b MoveValue) int {
		return cmp.Or(b.Value.Compare(a.Value), cmp.Compare(a.Move, b.Move))
	})
	return Analysis{Value: moves[0].Value, Moves: moves}
}

// Best returns the moves that keep the position's value.
func (a Analysis) Best() []string {
	var best []string
	for _, m := range a.Moves {
		if m.Value == a.Value {
			best = append(best, m.Move)
		}
	}
	return best
}

// Of returns the value of a legal move in canonical notation.
func (a Analysis) Of(move string) Value {
	for _, m := range a.Moves {
		if m.Move == move {
			return m.Value
		}
	}
	return Value{}
}

// HasChoice reports whether the moves differ in value. Only then does a move
// count towards a player's accuracy.
func (a Analysis) HasChoice() bool {
	return slices.ContainsFunc(a.Moves, func(m MoveValue) bool { return m.Value != a.Value })
}

// In returns a with each move that draws g at once worth a draw. It changes
// nothing from this module's solvers, and is for an [Analyzer] that looks at
// the position alone.
func (a Analysis) In(g Game) Analysis {
	if g == nil {
		return a
	}
	moves := slices.Clone(a.Moves)
	for i, m := range moves {
		if next, err := g.Play(m.Move); err == nil && next.Result() == Drawn {
			moves[i].Value = Value{}
		}
	}
	return NewAnalysis(moves)
}

// Analyzer gives exact values. Those of this module's solvers are true for the
// game with its history: a win that the loser can escape by repetition, or that
// would come after MaxMoves, is a draw. Both methods are safe for concurrent
// use, and refuse a finished game with CodeGameOver.
type Analyzer interface {
	// Value returns the worth of the position to the side to move.
	Value(ctx context.Context, g Game) (Value, error)
	// Analyze returns the worth of every legal move as well.
	Analyze(ctx context.Context, g Game) (Analysis, error)
}
