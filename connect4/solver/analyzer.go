package solver

import (
	"context"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

var _ game.Analyzer = (*Solver)(nil)

// Value is Score for a [connect4.Game], as an outcome and a number of plies.
func (s *Solver) Value(ctx context.Context, g game.Game) (game.Value, error) {
	current, err := game.InPlay[connect4.Game](g)
	if err != nil {
		return game.Value{}, err
	}
	score, err := s.Score(ctx, current.Position())
	if err != nil {
		return game.Value{}, err
	}
	return connect4.Value(current.Position(), score), nil
}

// Analyze is Scores for a [connect4.Game], as values with the best move first.
func (s *Solver) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	current, err := game.InPlay[connect4.Game](g)
	if err != nil {
		return game.Analysis{}, err
	}
	p := current.Position()
	scores, err := s.Scores(ctx, p)
	if err != nil {
		return game.Analysis{}, err
	}
	moves := make([]game.MoveValue, 0, len(scores))
	for column, score := range scores {
		if score != FullColumn {
			moves = append(moves, game.MoveValue{Move: connect4.Column(column).String(), Value: connect4.Value(p, score)})
		}
	}
	return game.NewAnalysis(moves), nil
}
