//go:build !purego

package search

import (
	"golang.org/x/sys/cpu"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/table"
)

var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func expand(c *children, n *board.Node, moves uint64, t table.Table) (wins bool) {
	if useAVX2 {
		return expandAVX2(c, n.Mover, n.Occupied, moves, t)
	}
	return expandPortable(c, n, moves, t)
}

// expandAVX2 is expandPortable for four moves at a time. It also prefetches
// each bucket.
//
//go:noescape
func expandAVX2(c *children, mover, occupied, moves uint64, t table.Table) (wins bool)
