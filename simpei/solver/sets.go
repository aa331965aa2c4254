package solver

import (
	"math/bits"

	"github.com/inarow/inarow/simpei/internal/board"
)

// setCount is the number of ways to choose up to four of the 25 points.
const setCount = 1 + 25 + 300 + 2300 + 12650

// setID numbers the sets of up to four points: by size, and then as numbers.
type setID = uint16

// A set is numbered in two parts, by world. The upper world is split again, to
// keep the tables within the first-level cache.
const (
	chunkBits  = 2 * board.Stride
	chunkMask  = 1<<chunkBits - 1
	lowerFirst = board.LowerShift + 1
	lowerMask  = 1<<(board.Bits-lowerFirst) - 1
)

// numbering converts between sets and their ids.
//
// In this order an id is a sum of one binomial coefficient for each point, which
// depends on the point and on how many come before it (the combinatorial number
// system). So what a chunk of bits adds can be tabled, by the count before it.
type numbering struct {
	sets [setCount]board.Set
	// firstOfSize[n] is the id of the first set of n points.
	firstOfSize [board.PiecesPerSide + 2]int
	images      [board.Symmetries][setCount]setID

	top    [chunkMask + 1]partial
	bottom [board.PiecesPerSide + 1][chunkMask + 1]partial
	lower  [board.PiecesPerSide + 1][lowerMask + 1]setID
}

// partial is what a chunk adds to an id, and the points up to its end.
type partial struct{ sum, count uint16 }

func (n *numbering) id(s board.Set) setID {
	top := n.top[s&chunkMask]
	bottom := n.bottom[top.count][s>>chunkBits&chunkMask]
	return top.sum + bottom.sum + n.lower[bottom.count][s>>lowerFirst&lowerMask]
}

// fill lists the sets. A set without its last chunk is smaller and so already
// numbered, and what the chunk adds is the difference.
func (n *numbering) fill() {
	next := 1 // the empty set is 0
	for size := 1; size <= board.PiecesPerSide; size++ {
		n.firstOfSize[size] = next
		for s := board.FirstSubset(board.All, size); s != 0; s = board.NextSubset(s, board.All) {
			n.sets[next] = s
			n.record(s, setID(next))
			next++
		}
	}
	n.firstOfSize[board.PiecesPerSide+1] = next
	for id, s := range &n.sets {
		for symmetry := range board.Symmetries {
			n.images[symmetry][id] = n.id(board.Transform(s, symmetry))
		}
	}
}

func (n *numbering) record(s board.Set, id setID) {
	top, upper, size := s&chunkMask, s&board.Upper, uint16(board.Count(s))
	switch s {
	case top:
		n.top[top] = partial{id, size}
		n.bottom[size][0].count = size
	case upper:
		n.bottom[board.Count(top)][s>>chunkBits] = partial{id - n.id(top), size}
	default:
		n.lower[board.Count(upper)][s>>lowerFirst] = id - n.id(upper)
	}
}

// leastImage returns the least image of a set under the symmetries whose bits are given.
func (n *numbering) leastImage(id setID, symmetries uint8) setID {
	least := setID(setCount)
	for ; symmetries != 0; symmetries &= symmetries - 1 {
		least = min(least, n.images[bits.TrailingZeros8(symmetries)%board.Symmetries][id])
	}
	return least
}
