// Package medium is package narrow for a board that has more than 64 lines.
package medium

import (
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/connect4/sized/solver/internal/bitset"
)

type (
	// Cells stands in for package proof's set of cells.
	Cells = proof.Cells
	// Lines stands in for its set of lines.
	Lines = bitset.Two
)

type slot = table.Slot

const floor, ceiling = table.Floor, table.Ceiling

func locate(t table.Table, key, image Cells, keyBits int) slot {
	return t.Slot(uint64(min(key, image)), keyBits)
}
