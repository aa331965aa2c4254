package sized

import "github.com/inarow/inarow/game"

// Score returns the score for v, which is the value of p or of a move in p.
func Score(p Position, v game.Value) int {
	return int(v.Outcome) * ((p.left() + 2 - v.Plies) / 2)
}

// Value is the inverse of [Score].
func Value(p Position, score int) game.Value {
	// Two lengths share a score. A win takes an odd number of plies, and a loss an even one.
	switch {
	case score > 0:
		return game.Value{Outcome: game.Win, Plies: (p.left() + 1 - 2*score) | 1}
	case score < 0:
		return game.Value{Outcome: game.Loss, Plies: (p.left() + 2 + 2*score) &^ 1}
	default:
		return game.Value{}
	}
}

func (p Position) left() int { return p.Size().Cells() - p.Plies() }
