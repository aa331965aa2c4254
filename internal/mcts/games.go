package mcts

import (
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
)

// Connect4 returns Four in a Row players that make so many playouts for each move.
func Connect4(playouts int) match.Entrant {
	return entrant[connect4.Game](playouts, rules[connect4.Position, connect4.Column]{
		legal: func(moves []connect4.Column, p connect4.Position) []connect4.Column {
			for c := range connect4.Column(connect4.Columns) {
				if p.CanPlay(c) {
					moves = append(moves, c)
				}
			}
			return moves
		},
		canWin: func(p connect4.Position) bool {
			for c := range connect4.Column(connect4.Columns) {
				if p.CanPlay(c) && p.Wins(c) {
					return true
				}
			}
			return false
		},
	})
}

// Simpei returns Simpei players that make so many playouts for each move. They
// know nothing of repetition.
func Simpei(playouts int) match.Entrant {
	return entrant[simpei.Game](playouts, rules[simpei.Position, simpei.Move]{
		legal:  func(moves []simpei.Move, p simpei.Position) []simpei.Move { return slices.AppendSeq(moves, p.Moves()) },
		canWin: func(p simpei.Position) bool { return p.Wins(p.Turn()) != 0 },
	})
}
