package bot

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

const (
	bucketBits = 17
	noMove     = connect4.Column(connect4.Columns)
)

// entry is what is known of a position, or of its mirror image.
type entry struct {
	key          uint64 // whole, so that no hit is false
	lower, upper int16  // bounds on the score, good at this depth only
	era          uint16
	depth        uint8
	move         connect4.Column // the last one that cut the search off
}

// table is the transposition table, of 4 MB. In each bucket the first entry
// keeps the deeper search, and the second the newer.
type table struct {
	buckets [1 << bucketBits][2]entry
	era     uint16
	warmed  uint64 // only so that the loads in warm stay
}

// forget empties the table, so that no move depends on an earlier search.
func (t *table) forget() {
	if t.era++; t.era == 0 {
		clear(t.buckets[:])
		t.era = 1
	}
}

// canonical returns the key that a position shares with its mirror image, and
// whether that is the image's. No column's sum carries into the next.
func canonical(mover, occupied uint64) (key uint64, mirrored bool) {
	key = mover + occupied
	image := board.Mirror(key)
	return min(key, image), image < key
}

func (t *table) bucket(key uint64) *[2]entry {
	const goldenRatio = 0x9e3779b97f4a7c15
	return &t.buckets[(key^key>>29)*goldenRatio>>(64-bucketBits)]
}

// warm reads the buckets of the positions after moves, in which other is to move,
// so that the cache misses overlap. Portable code has no prefetch.
func (t *table) warm(other, occupied, moves uint64) {
	key, read := other+occupied, uint64(0)
	image := board.Mirror(key)
	for ; moves != 0; moves &= moves - 1 {
		cell := board.Lowest(moves)
		read ^= t.bucket(min(key+1<<cell, image+1<<board.MirrorCell(cell)))[0].key
	}
	t.warmed = read
}

// find returns the position's bounds, if it has some for depth, and its move.
func (t *table) find(key uint64, depth int) (lower, upper int, move connect4.Column) {
	bucket := t.bucket(key)
	e := &bucket[0]
	if e.key != key || e.era != t.era {
		if e = &bucket[1]; e.key != key || e.era != t.era {
			return -winScore, winScore, noMove
		}
	}
	if int(e.depth) != depth {
		return -winScore, winScore, e.move
	}
	return int(e.lower), int(e.upper), e.move
}

func (t *table) keep(key uint64, depth, lower, upper int, move connect4.Column) {
	bucket := t.bucket(key)
	e := &bucket[0]
	switch {
	case e.key == key || e.era != t.era:
	case int(e.depth) <= depth:
		bucket[1] = *e
	default:
		e = &bucket[1]
	}
	e.key, e.lower, e.upper, e.era, e.depth, e.move = key, int16(lower), int16(upper), t.era, uint8(depth), move
}

func reflected(c connect4.Column, mirrored bool) connect4.Column {
	if mirrored && c != noMove {
		return connect4.Columns - 1 - c
	}
	return c
}
