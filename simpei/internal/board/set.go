// Package board is Simpei's rules as bit tricks, shared by the public package,
// the levels and the solver. It checks nothing and allocates nothing.
//
// A set of points is one word, five bits to a row:
//
//	B  1   C  2   D  3   E  4
//	F  6   G  7   H  8   I  9
//	J 11   K 12   L 13   M 14
//	N 16   O 17   P 18   Q 19
//
//	R 26   S 27   T 28
//	U 31   V 32   W 33
//	X 36   Y 37   Z 38
//
// A shift by 1, 4, 5 or 6 moves every piece one step along a line. The unused
// column, and the unused row between the worlds, catch whatever steps over an
// edge, so a run of adjacent bits never wraps and never spans both worlds.
// Bits ascend in alphabetical order.
package board

import "math/bits"

// Set is a set of points.
type Set = uint64

// The layout.
const (
	// Stride is the distance from a point to the one below it.
	Stride = 5
	// LowerShift is the distance from B to R.
	LowerShift = 5 * Stride
	// Bits is one more than the highest point.
	Bits = 39

	Upper  Set = 0b11110_11110_11110_11110
	Lower  Set = 0b01110_01110_01110 << LowerShift
	All        = Upper | Lower
	Centre Set = 0b01100_01100 << Stride
)

// PiecesPerSide is how many pieces each side places before it slides.
const PiecesPerSide = 4

// The shifts that step along a line.
const (
	across  = 1
	rising  = Stride - 1
	down    = Stride
	falling = Stride + 1
)

var steps = [...]uint{across, rising, down, falling}

// Count returns the number of points in s.
func Count(s Set) int { return bits.OnesCount64(s) }

// Lowest returns the first point of s alone, or nothing if s is empty.
func Lowest(s Set) Set { return s & -s }

// Neighbours returns the points one slide away from any point of s. Shifted
// onto the upper world, a lower point lies on the top left of its four.
func Neighbours(s Set) Set {
	lower, upper := s>>LowerShift, s&Upper
	lower |= lower << across
	upper |= upper >> across
	return lower | lower<<down | (upper|upper>>down)<<LowerShift&Lower
}

// FirstSubset returns the n lowest points of from, or nothing if it has fewer.
func FirstSubset(from Set, n int) Set {
	rest := from
	for range n {
		if rest == 0 {
			return 0
		}
		rest &= rest - 1
	}
	return from &^ rest
}

// NextSubset returns the subset of from that follows s and has its size, or
// nothing after the last. It is Gosper's hack, with the carry passing through
// the holes in from.
func NextSubset(s, from Set) Set {
	next := ((s | ^from) + Lowest(s)) & from
	if next == 0 {
		return 0
	}
	carried := s &^ next
	for carried &= carried - 1; carried != 0; carried &= carried - 1 {
		next |= Lowest(from)
		from &= from - 1
	}
	return next
}
