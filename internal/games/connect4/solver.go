package connect4

import (
	"context"
	"slices"
	"strconv"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

func newSolver(options games.Options) (games.Solver, error) {
	s, err := solver.New(solver.Options(options))
	return games.Solver{Analyzer: s, Search: search{s}, Score: score, Label: label}, err
}

// score is Pascal Pons's.
func score(g game.Game, v game.Value) int { return connect4.Score(position(g), v) }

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
		numbers = slices.Repeat([]int{solver.FullColumn}, connect4.Columns)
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

type search struct{ *solver.Solver }

func (s search) Weak() game.Analyzer { return weak(s) }

// weak gives outcomes alone.
type weak struct{ *solver.Solver }

func (w weak) Value(ctx context.Context, g game.Game) (game.Value, error) {
	outcome, err := w.Outcome(ctx, position(g))
	return game.Value{Outcome: outcome}, err
}

func (w weak) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	outcomes, err := w.Outcomes(ctx, position(g))
	var moves []game.MoveValue
	for column, outcome := range outcomes {
		if outcome != solver.FullColumn {
			moves = append(moves, game.MoveValue{Move: connect4.Column(column).String(), Value: game.Value{Outcome: game.Outcome(outcome)}})
		}
	}
	return game.NewAnalysis(moves), err
}
