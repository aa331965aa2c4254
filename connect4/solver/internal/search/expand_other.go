//go:build !amd64 || purego

package search

import (
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/table"
)

func expand(c *children, n *board.Node, moves uint64, t table.Table) (wins bool) {
	return expandPortable(c, n, moves, t)
}
