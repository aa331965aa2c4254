package solver

import (
	"math/bits"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// plies is a value in one byte: the number of plies to the winning move. The
// side to move makes the odd ones, so odd is a win and even a loss. 0 is a draw.
type plies = uint8

const (
	drawn     plies = 0
	winsNow   plies = 1
	hardReach plies = 2
)

func valueOf(n plies) game.Value {
	switch {
	case n == drawn:
		return game.Value{}
	case n%2 == 1:
		return game.Value{Outcome: game.Win, Plies: int(n)}
	default:
		return game.Value{Outcome: game.Loss, Plies: int(n)}
	}
}

// fromSuccessors returns the value of p, given that cells holds its successors'.
func (x *index) fromSuccessors(cells []plies, p board.Position) plies {
	if p.Wins() != 0 {
		return winsNow
	}
	// The values, all below 64, are gathered as bits: branches on them would be
	// unpredictable, and would stop the loads from overlapping.
	var seen uint64
	for cell := range x.successors(p) {
		next := cells[cell]
		if next == hardReach {
			return hardReach + 1
		}
		seen |= 1 << (next % 64)
	}
	const losses = 0x5555555555555554
	switch {
	case seen&losses != 0:
		return plies(bits.TrailingZeros64(seen&losses)) + 1
	case seen&(1<<drawn) != 0:
		return drawn
	default:
		return plies(bits.Len64(seen))
	}
}
