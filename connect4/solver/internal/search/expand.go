package search

import (
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver/internal/table"
)

// children are the moves of one node, and where the table keeps their results.
type children struct {
	hash   [8]uint64
	bucket [8]*table.Bucket
	board.Moves
}

// expandPortable fills c for the given moves of n. It reports, and may stop at,
// a move that leaves the opponent nothing safe.
func expandPortable(c *children, n *board.Node, moves uint64, t table.Table) (wins bool) {
	other := n.Mover ^ n.Occupied
	for i := 0; moves != 0; i, moves = (i+1)&7, moves&(moves-1) {
		move := moves & -moves
		occupied := n.Occupied | move
		c.Threats[i] = board.Threats(n.Mover|move, occupied)
		c.Safe[i] = board.Safe(occupied, c.Threats[i])
		if c.Safe[i] == 0 {
			return true
		}
		c.Cell[i] = uint8(board.Lowest(move))
		c.hash[i] = table.Hash(board.Key(other, occupied))
		c.bucket[i] = t.Bucket(c.hash[i])
	}
	return false
}
