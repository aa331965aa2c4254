package catalog

import (
	"context"
	"fmt"

	"github.com/inarow/inarow/game"
)

// solution is a game's solver, and the form in which programs exchange its
// values.
type solution interface {
	game.Analyzer
	// searches reports whether an answer may hold a core for more than a moment.
	searches() bool
	// forget drops what earlier searches have learnt.
	forget()
	// outcome and outcomes are Value and Analyze for a caller that will ignore
	// the plies.
	outcome(ctx context.Context, g game.Game) (game.Outcome, error)
	outcomes(ctx context.Context, g game.Game) (game.Analysis, error)
	// score returns v as the game's customary number, if it has one.
	score(g game.Game, v game.Value) *int
	// label returns what follows the position on a line of solve's output.
	label(ctx context.Context, g game.Game, q Query) (string, error)
}

// Query says how much to solve.
type Query struct {
	// EveryMove asks for each move's value in place of the position's.
	EveryMove bool
	// OutcomeOnly asks who wins but not how soon, which can be much quicker.
	OutcomeOnly bool
}

// Value is an exact value as the API gives it.
type Value struct {
	Outcome game.Outcome `json:"outcome"`
	Plies   int          `json:"plies,omitempty"`
	// Score is Pascal Pons's, for Four in a Row.
	Score *int `json:"score,omitempty"`
}

// MoveValue is a move and its worth to the side that makes it.
type MoveValue struct {
	Move  string `json:"move"`
	Value Value  `json:"value"`
}

// Analysis is the value of a position and of its moves, best first, as the
// solve command and the analysis route give it.
type Analysis struct {
	Pos   string      `json:"pos"`
	Value Value       `json:"value"`
	Moves []MoveValue `json:"moves"`
}

// Analyzer returns the game's exact solver.
func (k *Game) Analyzer() game.Analyzer { return k.solution }

// AnalyzerSearches reports whether the solver may hold a core for more than a
// moment.
func (k *Game) AnalyzerSearches() bool { return k.solution.searches() }

// Forget clears what the solver has learnt from earlier positions.
func (k *Game) Forget() { k.solution.forget() }

// Value returns v, the value of g or of a move in g, as the API gives it.
func (k *Game) Value(g game.Game, v game.Value) Value {
	return Value{Outcome: v.Outcome, Plies: v.Plies, Score: k.solution.score(g, v)}
}

// Solve returns the value of g and, if q asks, of each of its moves.
func (k *Game) Solve(ctx context.Context, g game.Game, q Query) (Analysis, error) {
	var found game.Analysis
	var err error
	switch q {
	case Query{}:
		found.Value, err = k.solution.Value(ctx, g)
	case Query{OutcomeOnly: true}:
		found.Value.Outcome, err = k.solution.outcome(ctx, g)
	case Query{EveryMove: true}:
		found, err = k.solution.Analyze(ctx, g)
	default:
		found, err = k.solution.outcomes(ctx, g)
	}
	if err != nil {
		return Analysis{}, err
	}
	value := k.Value
	if q.OutcomeOnly {
		value = func(_ game.Game, v game.Value) Value { return Value{Outcome: v.Outcome} }
	}
	analysis := Analysis{Pos: g.String(), Value: value(g, found.Value), Moves: make([]MoveValue, len(found.Moves))}
	for i, m := range found.Moves {
		analysis.Moves[i] = MoveValue{Move: m.Move, Value: value(g, m.Value)}
	}
	return analysis, nil
}

// Label solves g, and returns it with its values on one line, for programs.
func (k *Game) Label(ctx context.Context, g game.Game, q Query) (string, error) {
	label, err := k.solution.label(ctx, g, q)
	if err != nil {
		return "", err
	}
	return g.String() + label, nil
}

// Sentence words v, the value of g or of a move in g, as in "Blue wins in 5
// moves". It counts the winner's moves. With no plies it only names the winner.
func (k *Game) Sentence(g game.Game, v game.Value) string {
	winner := g.Turn()
	switch v.Outcome {
	case game.Draw:
		return "A draw with best play"
	case game.Loss:
		winner = winner.Other()
	}
	name := k.SideName(winner)
	switch moves := (v.Plies + 1) / 2; moves {
	case 0:
		return name + " wins"
	case 1:
		return name + " wins in 1 move"
	default:
		return fmt.Sprintf("%s wins in %d moves", name, moves)
	}
}
