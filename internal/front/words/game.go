// Package words is the English that the terminal's front ends share.
package words

import (
	"fmt"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Letters tell the sides apart without colour.
var Letters = [...]string{game.First: "x", game.Second: "o"}

// Results words a player's games, as in "3 wins, 1 draw, 0 losses".
func Results(wins, draws, losses int) string {
	return Count(wins, "win", "wins") + ", " + Count(draws, "draw", "draws") + ", " + Count(losses, "loss", "losses")
}

// Count words a number of things, as in "1 win" or "2 losses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Side names a side by its colour and its letter, as in "Blue (x)".
func Side(kind *games.Kind, side game.Side) string {
	return fmt.Sprintf("%s (%s)", kind.SideName(side), Letters[side])
}

// Status says who is to move, or how the game ended.
func Status(kind *games.Kind, g game.Game) string {
	if g.Result() == game.Ongoing {
		return Side(kind, g.Turn()) + " to move"
	}
	if winner, ok := g.Result().Winner(); ok {
		return Side(kind, winner) + " won"
	}
	switch kind.View(g).Ending {
	case games.EndingRepetition:
		return "Draw by repetition"
	case games.EndingMoveLimit:
		return fmt.Sprintf("Draw after %d moves", game.MaxMoves)
	default:
		return "Draw: the board is full"
	}
}

// Value words v, which is for side, as in "Blue wins in 5 moves". It counts the
// winner's moves. With no plies it only names the winner.
func Value(kind *games.Kind, side game.Side, v game.Value) string {
	switch v.Outcome {
	case game.Draw:
		return "A draw with best play"
	case game.Loss:
		side = side.Other()
	}
	if v.Plies == 0 {
		return kind.SideName(side) + " wins"
	}
	return kind.SideName(side) + " wins in " + Count((v.Plies+1)/2, "move", "moves")
}
