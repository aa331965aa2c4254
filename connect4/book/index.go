package book

import (
	"math/bits"
	"sync"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

// A position's place in a book is a rank, so no keys are stored. Positions are
// ordered by their number of discs, then by shape (the columns' heights), then
// by colouring (which of the discs are the mover's). A shape and its mirror
// image share a place. About a tenth of the places are for colourings that no
// game reaches.

// MaxPlies is the deepest book that the format holds.
const MaxPlies = 14

const (
	columns = connect4.Columns
	rows    = connect4.Rows
	// A shape is its outer three columns on each side, and the centre.
	wingShapes = (rows + 1) * (rows + 1) * (rows + 1)
)

// index turns positions of up to a number of plies into places.
type index struct {
	// layerStart[n] is the first place with n discs.
	layerStart [MaxPlies + 2]int
	// choose is Pascal's triangle.
	choose [MaxPlies + 1][MaxPlies + 1]int
	// A wing is the heights of three columns, from the edge inwards. wingRank
	// numbers those that hold equally many discs, and wings counts them.
	wingRank [wingShapes]int
	wings    [3*rows + 1]int
}

var sharedIndex = sync.OnceValue(func() *index {
	x := &index{}
	for n := range x.choose {
		x.choose[n][0] = 1
		for k := 1; k <= n; k++ {
			x.choose[n][k] = x.choose[n-1][k-1] + x.choose[n-1][k]
		}
	}
	for wing := range wingShapes {
		discs := wing%(rows+1) + wing/(rows+1)%(rows+1) + wing/(rows+1)/(rows+1)
		x.wingRank[wing] = x.wings[discs]
		x.wings[discs]++
	}
	for n := range MaxPlies + 1 {
		x.layerStart[n+1] = x.layerStart[n] + x.shapesBefore(n, n+1, 0)*x.choose[n][n/2]
	}
	return x
})

// shapesBefore counts the shapes of n discs whose heavier wing holds fewer
// than heavy discs, or that many with fewer than light in the other wing.
func (x *index) shapesBefore(n, heavy, light int) int {
	count := 0
	for h := 0; h <= min(heavy, n); h++ {
		for l := max(0, n-h-rows); l <= min(h, n-h) && (h < heavy || l < light); l++ {
			if l == h {
				count += x.wings[h] * (x.wings[h] + 1) / 2
			} else {
				count += x.wings[h] * x.wings[l]
			}
		}
	}
	return count
}

// leftWing returns the discs in the three left columns, and that wing's rank.
func (x *index) leftWing(occupied uint64) (discs, rank int) {
	wing := 0
	for column := range 3 {
		height := bits.OnesCount8(uint8(occupied >> (board.Stride * column)))
		wing, discs = wing*(rows+1)+height, discs+height
	}
	return discs, x.wingRank[wing]
}

// place returns the place of p, which has at most MaxPlies discs. A position
// and its mirror image have the same place.
func (x *index) place(p connect4.Position) int {
	mover, occupied := p.Bitboards()
	mirrorMover, mirrorOccupied := p.Mirror().Bitboards()
	heavy, heavyRank := x.leftWing(occupied)
	light, lightRank := x.leftWing(mirrorOccupied)
	if heavy < light || heavy == light && (heavyRank < lightRank || heavyRank == lightRank && mirrorMover < mover) {
		mover, occupied = mirrorMover, mirrorOccupied
		heavy, heavyRank, light, lightRank = light, lightRank, heavy, heavyRank
	}

	n := p.Plies()
	shape := x.shapesBefore(n, heavy, light) + lightRank
	if heavy == light {
		shape += heavyRank * (heavyRank + 1) / 2
	} else {
		shape += heavyRank * x.wings[light]
	}

	// The mover has n/2 of the n discs: rank that subset.
	colouring, taken := 0, 0
	for disc := 0; occupied != 0; disc, occupied = disc+1, occupied&(occupied-1) {
		if mover&occupied&-occupied != 0 {
			taken++
			colouring += x.choose[disc][taken]
		}
	}
	return x.layerStart[n] + shape*x.choose[n][n/2] + colouring
}
