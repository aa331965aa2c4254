package solver

import (
	"context"
	"fmt"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/game"
)

// Best returns a best move and the score of p. Among equal moves it takes the
// one nearest the centre.
func (s *Solver) Best(ctx context.Context, p connect4.Position) (column connect4.Column, score int, err error) {
	score, err = ask(ctx, s, p, func(c call) (int, error) {
		score, err := c.score(p, probing.AnyScore)
		if err == nil {
			column, err = c.firstBest(p, score)
		}
		return score, err
	})
	return column, score, err
}

// BestMoves returns every best move, from left to right. It is quicker than
// Scores, because it doesn't ask how bad the other moves are.
func (s *Solver) BestMoves(ctx context.Context, p connect4.Position) ([]connect4.Column, error) {
	return ask(ctx, s, p, func(c call) (best []connect4.Column, err error) {
		score, err := c.score(p, probing.AnyScore)
		for column := connect4.Column(0); column < connect4.Columns && err == nil; column++ {
			var keeps bool
			if keeps, err = c.keeps(p, column, score); keeps {
				best = append(best, column)
			}
		}
		if err == nil && best == nil {
			err = noMoveKeeps(p, score)
		}
		return best, err
	})
}

// Line returns the moves that Best would choose for both sides, from p to the
// end of the game.
func (s *Solver) Line(ctx context.Context, p connect4.Position) ([]connect4.Column, error) {
	return ask(ctx, s, p, func(c call) (line []connect4.Column, err error) {
		score, err := c.score(p, probing.AnyScore)
		for ; err == nil && p.Result() == game.Ongoing; score = -score {
			var column connect4.Column
			if column, err = c.firstBest(p, score); err == nil {
				line, p = append(line, column), p.Play(column)
			}
		}
		return line, err
	})
}

func (c call) firstBest(p connect4.Position, score int) (connect4.Column, error) {
	for _, column := range connect4.CentreFirst() {
		if keeps, err := c.keeps(p, column, score); keeps || err != nil {
			return column, err
		}
	}
	return 0, noMoveKeeps(p, score)
}

// noMoveKeeps is possible only with a book that is wrong, yet has the right
// checksums.
func noMoveKeeps(p connect4.Position, score int) error {
	return &game.Error{
		Code:   game.CodeDamagedData,
		Detail: fmt.Sprintf("the book is damaged: no move in %s is worth its score, %d", p, score),
	}
}
