// Package narrow searches a board whose cells fit in a word, and whose lines
// fit in another. Packages medium and wide are generated from it.
//
// It is the search of package connect4/solver with the size in a table: a
// fail-soft, null-window negamax over the moves that don't lose at once. A node
// first tries to settle itself from its children without visiting them, by
// package proof and by the table, and only then recurses.
package narrow

//go:generate go run ../widen

import (
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
)

type slot = table.Slot

const floor, ceiling = table.Floor, table.Ceiling

// locate returns the place that a position shares with its mirror image.
func locate(t table.Table, key, image proof.Cells, keyBits int) slot {
	return t.Slot(uint64(min(key, image)), keyBits)
}
