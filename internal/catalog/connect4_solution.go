package catalog

import (
	"context"
	"strconv"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
)

// connect4Solution gives programs Pascal Pons's scores.
type connect4Solution struct{ *solver.Solver }

func (connect4Solution) searches() bool { return true }

func (s connect4Solution) forget() { s.Clear() }

func (connect4Solution) score(g game.Game, v game.Value) *int {
	return new(connect4.Score(g.(connect4.Game).Position(), v))
}

func (s connect4Solution) outcome(ctx context.Context, g game.Game) (game.Outcome, error) {
	played, err := game.InPlay[connect4.Game](g)
	if err != nil {
		return 0, err
	}
	return s.Outcome(ctx, played.Position())
}

func (s connect4Solution) outcomes(ctx context.Context, g game.Game) (game.Analysis, error) {
	outcomes, err := s.numbers(ctx, g, Query{EveryMove: true, OutcomeOnly: true})
	if err != nil {
		return game.Analysis{}, err
	}
	var moves []game.MoveValue
	for column, outcome := range outcomes {
		if outcome != solver.FullColumn {
			moves = append(moves, game.MoveValue{
				Move:  connect4.Column(column).String(),
				Value: game.Value{Outcome: game.Outcome(outcome)},
			})
		}
	}
	return game.NewAnalysis(moves), nil
}

func (s connect4Solution) label(ctx context.Context, g game.Game, q Query) (string, error) {
	numbers, err := s.numbers(ctx, g, q)
	var label []byte
	for _, n := range numbers {
		label = strconv.AppendInt(append(label, ' '), int64(n), 10)
	}
	return string(label), err
}

// numbers returns g's score or outcome, or those of its columns.
func (s connect4Solution) numbers(ctx context.Context, g game.Game, q Query) ([]int, error) {
	played, err := game.InPlay[connect4.Game](g)
	if err != nil {
		return nil, err
	}
	switch p := played.Position(); q {
	case Query{}:
		score, err := s.Score(ctx, p)
		return []int{score}, err
	case Query{OutcomeOnly: true}:
		outcome, err := s.Outcome(ctx, p)
		return []int{int(outcome)}, err
	case Query{EveryMove: true}:
		scores, err := s.Scores(ctx, p)
		return scores[:], err
	default:
		outcomes, err := s.Outcomes(ctx, p)
		return outcomes[:], err
	}
}
