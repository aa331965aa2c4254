package table

import (
	"fmt"
	"math"
)

// hugePage is what a reservation may add to its size, to be aligned.
const hugePage = 2 << 20

// Memory owns a table's pages. They are zero, and cost nothing until touched.
type Memory struct {
	Table   Table
	release func()
}

// Allocate reserves a table of the given size, or says why it can't be had.
func Allocate(megabytes int) (Memory, error) {
	limit := min(memoryLimit(), math.MaxInt-hugePage) >> 20
	if megabytes < 1 || uint64(megabytes) > limit {
		return Memory{}, fmt.Errorf("a table of %d MB can't be had: the size must be from 1 to %d MB here", megabytes, limit)
	}
	memory, err := reserve(megabytes << 20)
	if err != nil {
		return Memory{}, fmt.Errorf("a table of %d MB can't be had: %w", megabytes, err)
	}
	return memory, nil
}

// Release gives the pages back. The table must not be used afterwards.
func (m Memory) Release() {
	if m.release != nil {
		m.release()
	}
}
