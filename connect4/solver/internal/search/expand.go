package search

import (
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/table"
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
	mover, before := n.Mover, n.Occupied
	// A move adds one bit to each side of board.Key's choice, so mirror only once.
	key := mover ^ before + before + board.Bottom
	image := board.Mirror(key)
	for i := 0; moves != 0; i, moves = i+1, moves&(moves-1) {
		cell := board.Lowest(moves)
		move := uint64(1) << cell
		discs, occupied := mover|move, before|move
		// This is board.Threats, which is too long for the compiler to inline.
		threats := (board.OnTop(discs) | board.Gaps(discs, board.Stride-1) | board.Gaps(discs, board.Stride) |
			board.Gaps(discs, board.Stride+1)) & board.All &^ occupied
		safe := board.Safe(occupied, threats)
		if safe == 0 {
			return true
		}
		hash := table.Hash(min(key+move, image+1<<board.MirrorCell(cell)))
		c.Threats[i&7], c.Safe[i&7], c.Cell[i&7] = threats, safe, uint8(cell)
		c.hash[i&7], c.bucket[i&7] = hash, t.Bucket(hash, board.KeyBits)
	}
	return false
}
