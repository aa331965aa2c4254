package simpei

import (
	"iter"
	"math/bits"
	"strings"

	"github.com/inarow/inarow/simpei/internal/board"
)

// Point is a place on the board. Points compare in alphabetical order, but
// their numbers are not consecutive: range over [AllPoints] to visit them.
type Point uint8

// NoPoint is the origin of a placement, and both ends of a pass.
const NoPoint Point = 0

// The points of the upper world.
const (
	B Point = iota + 1
	C
	D
	E
	_
	F
	G
	H
	I
	_
	J
	K
	L
	M
	_
	N
	O
	P
	Q
)

// The points of the lower world.
const (
	R Point = B + board.LowerShift + iota
	S
	T
	_
	_
	U
	V
	W
	_
	_
	X
	Y
	Z
)

const pointLetters = "BCDEFGHIJKLMNOPQRSTUVWXYZ"

// String returns the point's letter, or "" for NoPoint.
func (p Point) String() string {
	if !AllPoints.Has(p) {
		return ""
	}
	before := board.Count(board.All & (p.bit() - 1))
	return pointLetters[before : before+1]
}

// Neighbours returns the points of the other world that a piece on p can slide to.
func (p Point) Neighbours() Points { return Points(board.Neighbours(p.bit())) }

func (p Point) bit() board.Set { return 1 << p & board.All }

// pointOf returns the first point of s, or NoPoint if s is empty.
func pointOf(s board.Set) Point { return Point(bits.TrailingZeros64(s) % 64) }

// pointNamed returns the point with a letter of either case, or NoPoint.
func pointNamed(letter byte) Point {
	for p := range AllPoints.All() {
		if name := p.String()[0]; letter == name || letter == name+'a'-'A' {
			return p
		}
	}
	return NoPoint
}

// Points is a set of points. The operators |, & and &^ give union,
// intersection and difference, and 0 is the empty set.
type Points uint64

// The two worlds, and the whole board.
const (
	UpperWorld = Points(board.Upper)
	LowerWorld = Points(board.Lower)
	AllPoints  = Points(board.All)
)

// PointsOf returns the set of the given points.
func PointsOf(points ...Point) Points {
	var set Points
	for _, p := range points {
		set |= Points(p.bit())
	}
	return set
}

// Has reports whether p is in the set.
func (s Points) Has(p Point) bool { return board.Set(s)&p.bit() != 0 }

// Len returns the number of points in the set.
func (s Points) Len() int { return board.Count(board.Set(s)) }

// All yields the points in alphabetical order.
func (s Points) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := board.Set(s & AllPoints); rest != 0 && yield(pointOf(rest)); {
			rest &= rest - 1
		}
	}
}

// Names returns the points' letters in alphabetical order. It is never nil.
func (s Points) Names() []string {
	names := make([]string, 0, s.Len())
	for p := range s.All() {
		names = append(names, p.String())
	}
	return names
}

// String returns the points' letters run together, as in "KOP".
func (s Points) String() string { return strings.Join(s.Names(), "") }

func (s Points) first() Point { return pointOf(board.Set(s)) }
