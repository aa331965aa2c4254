package solver

import (
	"math/bits"
	"sync"

	"github.com/inarow/inarow/simpei/internal/board"
)

// The table has a layer for each number of pieces on the board. A layer has a
// row for each arrangement, up to symmetry, of the side that has just moved. A
// row has a cell for each arrangement of the side to move, and the cells in
// which the sides would overlap go unused. That doubles the memory, but makes
// finding a cell a few loads, and keeps all the landings of a fling in one row.

const (
	maxPieces = 2 * board.PiecesPerSide
	// setCount is the number of ways to choose up to four of the 25 points.
	setCount = 1 + 25 + 300 + 2300 + 12650
)

// setID numbers the sets of up to four points, smaller sets first.
type setID = uint16

// class says where a set stands among its rotations and reflections.
type class struct {
	// number counts the classes of sets of this size.
	number uint16
	// toLeast has a bit for each symmetry that turns the set into the least of
	// its class. Only a symmetrical set has several.
	toLeast uint8
}

type layer struct {
	rows []row
	// firstMover and width give the sets that the side to move may have.
	firstMover, width int
}

type row struct {
	number int
	start  int // the first cell
	other  setID
	layer  *layer
}

// index maps positions to cells.
type index struct {
	sets    [setCount]board.Set
	classes [setCount]class
	images  [board.Symmetries][setCount]setID
	// terms[i][bit] is what a set's point number i adds to its id.
	terms  [board.PiecesPerSide][64]setID
	layers [maxPieces + 1]layer

	rowCount, cellCount int
}

var sharedIndex = sync.OnceValue(newIndex)

func newIndex() *index {
	x := new(index)
	firstOfSize := x.numberSets()
	var leastOfSize [board.PiecesPerSide + 1][]setID
	for id, set := range &x.sets {
		size, least := board.Count(set), setID(id)
		for s := range board.Symmetries {
			x.images[s][id] = x.id(board.Transform(set, s))
			least = min(least, x.images[s][id])
		}
		if least == setID(id) {
			x.classes[id].number = uint16(len(leastOfSize[size]))
			leastOfSize[size] = append(leastOfSize[size], least)
		}
		x.classes[id].number = x.classes[least].number
		for s := range board.Symmetries {
			if x.images[s][id] == least {
				x.classes[id].toLeast |= 1 << s
			}
		}
	}
	for pieces := range x.layers {
		l, movers := &x.layers[pieces], pieces/2
		l.firstMover, l.width = firstOfSize[movers], firstOfSize[movers+1]-firstOfSize[movers]
		for _, other := range leastOfSize[pieces-movers] {
			l.rows = append(l.rows, row{x.rowCount, x.cellCount, other, l})
			x.rowCount++
			x.cellCount += l.width
		}
	}
	return x
}

// numberSets lists the sets by size and then as numbers, and returns the first
// id of each size. In that order the ids are sums of binomial coefficients (the
// combinatorial number system): a set's term for its highest point is whatever
// the rest of it leaves over.
func (x *index) numberSets() (firstOfSize [board.PiecesPerSide + 2]int) {
	next := 1 // the empty set is 0
	for size := 1; size <= board.PiecesPerSide; size++ {
		firstOfSize[size] = next
		for set := board.FirstSubset(board.All, size); set != 0; set = board.NextSubset(set, board.All) {
			highest := bits.Len64(set) - 1
			x.terms[size-1][highest] = setID(next) - x.id(set&^(1<<highest))
			x.sets[next] = set
			next++
		}
	}
	firstOfSize[board.PiecesPerSide+1] = next
	return firstOfSize
}

// id returns the number of a set. A point that the set lacks reads the term of
// bit 0, which is no point and adds nothing.
func (x *index) id(a board.Set) setID {
	b := a & (a - 1)
	c := b & (b - 1)
	d := c & (c - 1)
	return x.terms[0][bits.TrailingZeros64(a)%64] + x.terms[1][bits.TrailingZeros64(b)%64] +
		x.terms[2][bits.TrailingZeros64(c)%64] + x.terms[3][bits.TrailingZeros64(d)%64]
}

// leastImage returns the least image of a set under the given symmetries.
func (x *index) leastImage(id setID, symmetries uint8) int {
	least := setID(setCount)
	for ; symmetries != 0; symmetries &= symmetries - 1 {
		least = min(least, x.images[bits.TrailingZeros8(symmetries)%board.Symmetries][id])
	}
	return int(least)
}

// locate returns the row and cell that p shares with its rotations and reflections.
func (x *index) locate(p board.Position) (*row, int) {
	l, other := &x.layers[board.Count(p.Mover|p.Other)], x.classes[x.id(p.Other)]
	r := &l.rows[other.number]
	return r, r.start + x.leastImage(x.id(p.Mover), other.toLeast) - l.firstMover
}

func (x *index) cell(p board.Position) int {
	_, cell := x.locate(p)
	return cell
}

// position returns what a cell of r stands for.
func (x *index) position(r *row, cell int) board.Position {
	return board.Position{Mover: x.sets[r.layer.firstMover+cell-r.start], Other: x.sets[r.other]}
}

// positions yields the cells of r that are in use, with their positions.
func (x *index) positions(r *row) func(yield func(int, board.Position) bool) {
	return func(yield func(int, board.Position) bool) {
		other, symmetries := x.sets[r.other], x.classes[r.other].toLeast
		first := r.layer.firstMover
		for i, mover := range x.sets[first : first+r.layer.width] {
			unused := mover&other != 0 || symmetries != 1 && x.leastImage(setID(first+i), symmetries) != first+i
			if !unused && !yield(r.start+i, board.Position{Mover: mover, Other: other}) {
				return
			}
		}
	}
}
