package connect4

import "github.com/inarow/inarow/game"

// scoreBase is one more than the discs that a side has, so that a win with the
// last of them still scores 1.
const scoreBase = Columns*Rows/2 + 1

// Score returns Pascal Pons's score for v, the value of p or of a move in p: 0
// for a draw, 22 minus the discs that the winner has played at the end for a
// win, and the negative of that for a loss.
func Score(p Position, v game.Value) int {
	winnersDiscs := (p.Plies() + v.Plies + 1) / 2
	return int(v.Outcome) * (scoreBase - winnersDiscs)
}

// Value is the inverse of [Score].
func Value(p Position, score int) game.Value {
	switch {
	case score > 0:
		toPlay := scoreBase - score - p.Plies()/2
		return game.Value{Outcome: game.Win, Plies: 2*toPlay - 1}
	case score < 0:
		toPlay := scoreBase + score - (p.Plies()+1)/2
		return game.Value{Outcome: game.Loss, Plies: 2 * toPlay}
	default:
		return game.Value{}
	}
}
