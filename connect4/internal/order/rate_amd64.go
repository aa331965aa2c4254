//go:build !purego

package order

import (
	"golang.org/x/sys/cpu"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/proof"
)

// These give the assembly the offsets of the fields.
type (
	node  board.Node
	moves board.Moves
)

// Rate gives the Rating of each of the first count moves of a node, which
// p is set to.
func (w *Weights) Rate(ratings *[8]int32, p *proof.Prover, n *board.Node, m *board.Moves, count int) {
	if cpu.X86.HasAVX2 {
		rateAVX2(ratings, w, (*node)(n), (*moves)(m), count, &board.Through)
	} else {
		w.ratePortable(ratings, p, m, count)
	}
}

// rateAVX2 is ratePortable for four moves at a time. Every cell in m must be on
// the board, even those past count.
//
//go:noescape
func rateAVX2(ratings *[8]int32, w *Weights, n *node, m *moves, count int, through *[64]uint64)
