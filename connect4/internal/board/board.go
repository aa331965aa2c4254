// Package board holds the bit arithmetic of the rules, the levels and the solver.
//
// A set of cells is a word with a byte for each column, and the bottom row in
// each byte's lowest bit. The two spare bits of a byte stop a shift from
// joining cells across the board's edge.
package board

import "math/bits"

// Stride is the distance from a cell to the one on its right.
const Stride = 8

// Sets of cells. Rows count from 1, so the bottom row is odd.
const (
	Bottom      uint64 = 0x01010101010101
	FirstColumn uint64 = 0b111111
	All                = Bottom * FirstColumn
	OddRows            = Bottom * 0b010101
	EvenRows           = Bottom * 0b101010
)

// Cells is the number of cells on the board.
const Cells = 42

// The shifts that step along a line.
const (
	upright = 1
	falling = Stride - 1
	across  = Stride
	rising  = Stride + 1
)

// Steps are the four directions of a line.
var Steps = [...]uint{upright, falling, across, rising}

// Lowest returns the number of the first member of a set that isn't empty.
func Lowest(set uint64) uint { return uint(bits.TrailingZeros64(set)) & 63 }

// Column returns the cells of the column that holds cell.
func Column(cell uint) uint64 { return FirstColumn << (cell & 56) }

// Playable returns the lowest free cell of each column.
func Playable(occupied uint64) uint64 { return (occupied + Bottom) & All }

// Threats returns the free cells that would give discs a line of four.
func Threats(discs, occupied uint64) uint64 { return Completions(discs) &^ occupied }

// Completions returns the cells, taken or not, that would give discs a line of four.
func Completions(discs uint64) uint64 {
	return (OnTop(discs) | Gaps(discs, falling) | Gaps(discs, across) | Gaps(discs, rising)) & All
}

// OnTop returns the cells above three discs in a column.
func OnTop(discs uint64) uint64 { return discs << 1 & (discs << 2) & (discs << 3) }

// Gaps returns the cells with a pair of discs on one side, and a third disc
// beyond that pair or on the other side.
func Gaps(discs uint64, step uint) uint64 {
	pairs := discs & (discs << step)
	return pairs<<step&(discs<<(3*step)|discs>>step) | pairs>>(2*step)&(discs>>(3*step)|discs<<step)
}

// Safe returns the moves that don't let the owner of threats win at once. A
// playable threat must be blocked, two can't be, and a move directly under a
// threat makes it playable. Searching only these moves is Pascal Pons's idea.
func Safe(occupied, threats uint64) uint64 {
	moves := Playable(occupied)
	forced := moves & threats
	if forced != 0 {
		moves = forced
	}
	if forced&(forced-1) != 0 {
		moves = 0
	}
	return moves &^ (threats >> 1)
}

// Mirror reflects a set of cells from left to right.
func Mirror(cells uint64) uint64 { return bits.ReverseBytes64(cells) >> Stride }

// MirrorCell reflects one cell.
func MirrorCell(cell uint) uint { return (cell ^ 56 - Stride) & 63 }

// KeyBits is the length of a Key.
const KeyBits = 56

// Key returns a number that a position shares with its mirror image and
// with no other. In each byte the sum is the mover's discs, under one bit that
// marks the column's height.
func Key(mover, occupied uint64) uint64 {
	key := mover + occupied + Bottom
	return min(key, Mirror(key))
}

// WinAt returns the score of a win by the move made with ply discs down.
func WinAt(ply int) int { return (Cells + 1 - ply) >> 1 }
