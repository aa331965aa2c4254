package proof

import "math/bits"

// Cells is a set of cells. A column's are neighbouring bits, from the bottom up,
// with at least one spare bit above them.
type Cells uint64

// Lines is a set of the lines that aren't upright.
type Lines uint64

// Lowest returns the first member, or a number beyond all members if there is none.
func (s Cells) Lowest() uint8 { return uint8(bits.TrailingZeros64(uint64(s))) }

// Highest returns the last member of a set that isn't empty.
func (s Cells) Highest() uint8 { return uint8(bits.Len64(uint64(s)) - 1) }

// Rest returns the set without its first member.
func (s Cells) Rest() Cells { return s & (s - 1) }

// Count returns the number of members.
func (s Cells) Count() int { return bits.OnesCount64(uint64(s)) }

// With returns the set with one more member.
func (s Cells) With(member uint8) Cells { return s | 1<<(member&63) }

// Lowest returns the first member, or a number beyond all members if there is none.
func (s Lines) Lowest() uint8 { return uint8(bits.TrailingZeros64(uint64(s))) }

// Rest returns the set without its first member.
func (s Lines) Rest() Lines { return s & (s - 1) }

// Count returns the number of members.
func (s Lines) Count() int { return bits.OnesCount64(uint64(s)) }

// With returns the set with one more member.
func (s Lines) With(member uint8) Lines { return s | 1<<(member&63) }
