package board

import "math/bits"

// Symmetries is the number of the board's rotations and reflections.
const Symmetries = 8

// A symmetry is any of these three, applied in this order.
const (
	flipColumns = 1 << iota
	flipRows
	transpose
)

var images = findImages()

func findImages() (images [Symmetries][Bits]Set) {
	for symmetry := range Symmetries {
		for _, world := range [...]struct{ first, size int }{{1, 4}, {1 + LowerShift, 3}} {
			for i := range world.size * world.size {
				row, column := i/world.size, i%world.size
				from := world.first + row*Stride + column
				if symmetry&flipColumns != 0 {
					column = world.size - 1 - column
				}
				if symmetry&flipRows != 0 {
					row = world.size - 1 - row
				}
				if symmetry&transpose != 0 {
					row, column = column, row
				}
				images[symmetry][from] = 1 << (world.first + row*Stride + column)
			}
		}
	}
	return images
}

// Transform returns the image of s under a symmetry. Symmetry 0 changes nothing.
func Transform(s Set, symmetry int) Set {
	var image Set
	for s &= All; s != 0; s &= s - 1 {
		image |= images[symmetry][bits.TrailingZeros64(s)]
	}
	return image
}
