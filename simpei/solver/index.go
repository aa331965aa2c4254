package solver

import (
	"iter"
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
	// widestRow is the most positions in a row: the ways to choose 4 of 21 points.
	widestRow     = 5985
	maxPieces     = 2 * board.PiecesPerSide
	everySymmetry = 1<<board.Symmetries - 1
)

type row struct {
	number int
	// base plus the id of the mover's set is the cell.
	base int
	// movers is the size of the mover's sets.
	movers int
	// set is the pieces of the side that has just moved.
	set setID
}

// home says where the positions are in which the side that has just moved has
// a given set.
type home struct {
	// base is that of the row, which counts from the start of its layer.
	base int32
	row  uint16
	// symmetry turns the set into its row's. A symmetrical set has more, as bits.
	symmetry, more uint8
}

// index maps positions to cells.
type index struct {
	numbering
	layers [maxPieces + 1][]row
	// homes is by whether the number of pieces is odd, and then by set.
	homes [2][setCount]home

	rowCount, cellCount int
}

var sharedIndex = sync.OnceValue(newIndex)

func newIndex() *index {
	x := new(index)
	x.fill()
	for pieces := range x.layers {
		others := pieces - pieces/2
		for other := x.firstOfSize[others]; other < x.firstOfSize[others+1]; other++ {
			x.house(pieces, setID(other))
		}
	}
	return x
}

// house finds a set its home in a layer, in a new row if it is the least of its images.
func (x *index) house(pieces int, other setID) {
	homes, least := &x.homes[pieces%2], x.leastImage(other, everySymmetry)
	if least == other {
		movers := pieces / 2
		r := row{x.rowCount, x.cellCount - x.firstOfSize[movers], movers, other}
		homes[other] = home{base: int32(r.base), row: uint16(len(x.layers[pieces]))}
		x.layers[pieces] = append(x.layers[pieces], r)
		x.rowCount++
		x.cellCount = r.base + x.firstOfSize[movers+1]
	}
	var symmetries uint8
	for s := range board.Symmetries {
		if x.images[s][other] == least {
			symmetries |= 1 << s
		}
	}
	h := homes[least]
	h.symmetry, h.more = uint8(bits.TrailingZeros8(symmetries)), symmetries&(symmetries-1)
	homes[other] = h
}

// cellAt returns the cell for a mover's set at a home.
func (x *index) cellAt(h home, mover setID) int {
	image := x.images[h.symmetry%board.Symmetries][mover]
	if h.more != 0 {
		image = min(image, x.leastImage(mover, h.more))
	}
	return int(h.base) + int(image)
}

// locate returns the row and cell that p shares with its rotations and reflections.
func (x *index) locate(p board.Position) (*row, int) {
	pieces := board.Count(p.Mover | p.Other)
	h := x.homes[pieces%2][x.id(p.Other)]
	return &x.layers[pieces][h.row], x.cellAt(h, x.id(p.Mover))
}

func (x *index) cell(p board.Position) int {
	return x.cellAt(x.homes[board.Count(p.Mover|p.Other)&1][x.id(p.Other)], x.id(p.Mover))
}

// partners yields the sets of a size that can share the board with the set of
// r, but only one of any that its own symmetry makes alike.
func (x *index) partners(r *row, size int) iter.Seq[setID] {
	return func(yield func(setID) bool) {
		taken, more := x.sets[r.set], x.homes[0][r.set].more
		for id, end := setID(x.firstOfSize[size]), setID(x.firstOfSize[size+1]); id < end; id++ {
			unused := x.sets[id]&taken != 0 || more != 0 && x.leastImage(id, more) < id
			if !unused && !yield(id) {
				return
			}
		}
	}
}

// positions yields the cells of r that are in use, in order, with their positions.
func (x *index) positions(r *row) iter.Seq2[int, board.Position] {
	return func(yield func(int, board.Position) bool) {
		for mover := range x.partners(r, r.movers) {
			if !yield(r.base+int(mover), board.Position{Mover: x.sets[mover], Other: x.sets[r.set]}) {
				return
			}
		}
	}
}

// moverRows returns rows whose sets are, up to symmetry, those of the side to
// move in a layer. The positions that share a mover's set lead to only a few
// rows, so going through a layer in this order stays within the cache.
func (x *index) moverRows(pieces int) []row { return x.layers[pieces&^1] }

// byMover yields the positions of a layer in which the side to move has the set of r.
func (x *index) byMover(r *row, pieces int) iter.Seq[board.Position] {
	return func(yield func(board.Position) bool) {
		for other := range x.partners(r, pieces-pieces/2) {
			if !yield(board.Position{Mover: x.sets[r.set], Other: x.sets[other]}) {
				return
			}
		}
	}
}

// successors yields the cell that each move leads to, from a position with no
// winning move. A step's landings share a home, which is looked up once.
func (x *index) successors(p board.Position) iter.Seq[int] {
	return func(yield func(int) bool) {
		homes := &x.homes[min(board.Count(p.Mover|p.Other)+1, maxPieces)&1]
		unflung := x.id(p.Other)
		for step := range p.Steps {
			next := p.Play(step)
			h := homes[x.id(next.Other)]
			if step.Caught == 0 {
				if !yield(x.cellAt(h, unflung)) {
					return
				}
				continue
			}
			free := p.Landings(step)
			for landed := board.FirstSubset(free, board.Count(step.Caught)); landed != 0; landed = board.NextSubset(landed, free) {
				if !yield(x.cellAt(h, x.id(next.Mover|landed))) {
					return
				}
			}
		}
	}
}
