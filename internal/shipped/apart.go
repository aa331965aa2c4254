//go:build apart

package shipped

// Apart is whether the data is left out of the program.
const Apart = true
