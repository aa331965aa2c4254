package solver

import (
	"context"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

var _ game.Analyzer = (*Solver)(nil)

// Value is Score for a [sized.Game], as an outcome and a number of plies.
func (s *Solver) Value(ctx context.Context, g game.Game) (game.Value, error) {
	current, err := game.InPlay[sized.Game](g)
	if err != nil {
		return game.Value{}, err
	}
	score, err := s.Score(ctx, current.Position())
	return sized.Value(current.Position(), score), err
}

// Analyze is Scores for a [sized.Game], as values with the best move first.
func (s *Solver) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	current, err := game.InPlay[sized.Game](g)
	if err != nil {
		return game.Analysis{}, err
	}
	scores, err := s.Scores(ctx, current.Position())
	var moves []game.MoveValue
	for column, score := range scores {
		if score != FullColumn {
			moves = append(moves, game.MoveValue{Move: sized.Move(column), Value: sized.Value(current.Position(), score)})
		}
	}
	return game.NewAnalysis(moves), err
}
