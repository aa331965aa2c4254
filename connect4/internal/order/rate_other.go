//go:build !amd64 || purego

package order

import (
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/proof"
)

// Rate gives the Rating of each of the first count moves of a node, which
// p is set to.
func (w *Weights) Rate(ratings *[8]int32, p *proof.Prover, _ *board.Node, moves *board.Moves, count int) {
	w.ratePortable(ratings, p, moves, count)
}
