package match

import (
	"context"
	"errors"
	"fmt"

	"github.com/inarow/inarow/game"
)

// Accuracy counts how often a player found a best move: one that no other move
// betters, in outcome or in length.
type Accuracy struct {
	// Choices is the number of its turns on which the legal moves differed in
	// value, and Best the number of those on which it played a best one.
	Best, Choices int
}

// Share returns Best over Choices, and false when there were no choices.
func (a Accuracy) Share() (float64, bool) {
	if a.Choices == 0 {
		return 0, false
	}
	return float64(a.Best) / float64(a.Choices), true
}

// Add returns the sum of two counts.
func (a Accuracy) Add(b Accuracy) Accuracy { return Accuracy{a.Best + b.Best, a.Choices + b.Choices} }

// Judge returns the accuracy of entrants a and b in the game, after its opening.
// It solves every position, which in Four in a Row costs more than playing did.
func (r Record) Judge(ctx context.Context, solver game.Analyzer) (a, b Accuracy, err error) {
	if r.Game == nil || solver == nil {
		return a, b, errors.New("judging needs a game and a solver")
	}
	moves := r.Game.Moves()
	// Last move first: what a solver learns of later positions helps with earlier ones.
	for i := len(moves) - 1; i >= max(r.OpeningMoves, 0); i-- {
		before := r.Game.Prefix(i)
		analysis, err := solver.Analyze(ctx, before)
		if err != nil {
			return Accuracy{}, Accuracy{}, fmt.Errorf("judging move %d of game %d: %w", i+1, r.Number, err)
		}
		mover := &b
		if before.Turn() == r.SideOfA {
			mover = &a
		}
		if analysis = analysis.In(before); analysis.HasChoice() {
			mover.Choices++
			if analysis.Of(moves[i]) == analysis.Value {
				mover.Best++
			}
		}
	}
	return a, b, nil
}
