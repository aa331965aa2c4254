package search

import (
	"github.com/inarow/inarow/connect4/solver/internal/board"
	"github.com/inarow/inarow/connect4/solver/internal/table"
)

// children describes the moves of one node, from left to right. The arrays
// have an eighth element so that vector code can write four at a time.
type children struct {
	// threats are the mover's after the move, and safe are the opponent's
	// moves that don't then lose at once.
	threats, safe [8]uint64
	hash          [8]uint64
	bucket        [8]*table.Bucket
	cell          [8]uint8
}

// expandPortable fills c for the given moves of n. It reports, and may stop at,
// a move that leaves the opponent nothing safe.
func expandPortable(c *children, n *board.Node, moves uint64, t table.Table) (wins bool) {
	other := n.Mover ^ n.Occupied
	for i := 0; moves != 0; i, moves = (i+1)&7, moves&(moves-1) {
		move := moves & -moves
		occupied := n.Occupied | move
		c.threats[i] = board.Threats(n.Mover|move, occupied)
		c.safe[i] = board.Safe(occupied, c.threats[i])
		if c.safe[i] == 0 {
			return true
		}
		c.cell[i] = uint8(board.Lowest(move))
		c.hash[i] = table.Hash(board.Key(other, occupied))
		c.bucket[i] = t.Bucket(c.hash[i])
	}
	return false
}
