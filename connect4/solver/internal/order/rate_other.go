//go:build !amd64 || purego

package order

import "github.com/inarow/inarow/connect4/internal/board"

// Rate gives the Rating of each of the first count moves.
func (w *Weights) Rate(ratings *[8]int32, n *board.Node, moves *board.Moves, count int) {
	w.ratePortable(ratings, n, moves, count)
}
