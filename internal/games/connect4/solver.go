package connect4

import (
	"context"
	"slices"
	"strconv"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

func newSolver(options games.Options) (games.Solver, error) {
	s, err := solver.New(solver.Options(options))
	outcomes := weak{
		outcome: func(ctx context.Context, g game.Game) (game.Outcome, error) { return s.Outcome(ctx, position(g)) },
		outcomes: func(ctx context.Context, g game.Game) ([]int, error) {
			found, err := s.Outcomes(ctx, position(g))
			return found[:], err
		},
	}
	return games.Solver{Analyzer: s, Search: search{s, outcomes}}, err
}

// score is Pascal Pons's.
func score(g game.Game, v game.Value) int { return sized.Score(anyPosition(g), v) }

// label gives g's score or outcome, or those of its columns.
func label(g game.Game, q games.Query, a game.Analysis) string {
	number := func(v game.Value) int {
		if q.OutcomeOnly {
			return int(v.Outcome)
		}
		return score(g, v)
	}
	numbers := []int{number(a.Value)}
	if q.EveryMove {
		numbers = slices.Repeat([]int{solver.FullColumn}, anyPosition(g).Size().Columns)
		for _, m := range a.Moves {
			numbers[m.Move[0]-'1'] = number(m.Value)
		}
	}
	var text []byte
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, ' '), int64(n), 10)
	}
	return string(text)
}

// engine is what the solvers of the usual board and of the others both have.
type engine interface {
	Nodes() uint64
	Clear()
	Close()
}

type search struct {
	engine
	weak weak
}

func (s search) Weak() game.Analyzer { return s.weak }

// weak gives outcomes alone.
type weak struct {
	outcome  func(context.Context, game.Game) (game.Outcome, error)
	outcomes func(context.Context, game.Game) ([]int, error)
}

func (w weak) Value(ctx context.Context, g game.Game) (game.Value, error) {
	outcome, err := w.outcome(ctx, g)
	return game.Value{Outcome: outcome}, err
}

func (w weak) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	outcomes, err := w.outcomes(ctx, g)
	var moves []game.MoveValue
	for column, outcome := range outcomes {
		if outcome != solver.FullColumn {
			moves = append(moves, game.MoveValue{Move: sized.Move(column), Value: game.Value{Outcome: game.Outcome(outcome)}})
		}
	}
	return game.NewAnalysis(moves), err
}
