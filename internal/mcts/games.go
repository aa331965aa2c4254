package mcts

import (
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
)

// Connect4 returns Four in a Row players that make so many playouts for each move.
func Connect4(playouts int) match.Entrant {
	return entrant[connect4.Game](playouts, func(moves []connect4.Column, p connect4.Position) []connect4.Column {
		for c := range connect4.Column(connect4.Columns) {
			if p.CanPlay(c) {
				moves = append(moves, c)
			}
		}
		return moves
	})
}

// Simpei returns Simpei players that make so many playouts for each move. They
// know nothing of repetition.
func Simpei(playouts int) match.Entrant {
	return entrant[simpei.Game](playouts, func(moves []simpei.Move, p simpei.Position) []simpei.Move {
		return slices.AppendSeq(moves, p.Moves())
	})
}
