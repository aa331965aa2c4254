// Package bitset holds sets that are longer than a word. Their methods stand
// for the operators and the methods of package proof's sets.
package bitset

import "math/bits"

// Two is a set of up to 128 members.
type Two struct{ Low, High uint64 }

// And is s & t.
func (s Two) And(t Two) Two { return Two{s.Low & t.Low, s.High & t.High} }

// Or is s | t.
func (s Two) Or(t Two) Two { return Two{s.Low | t.Low, s.High | t.High} }

// Xor is s ^ t.
func (s Two) Xor(t Two) Two { return Two{s.Low ^ t.Low, s.High ^ t.High} }

// AndNot is s &^ t.
func (s Two) AndNot(t Two) Two { return Two{s.Low &^ t.Low, s.High &^ t.High} }

// Up is s << n, for n below 64.
func (s Two) Up(n uint) Two { return Two{s.Low << n, s.High<<n | s.Low>>(64-n)} }

// Down is s >> n, for n below 64.
func (s Two) Down(n uint) Two { return Two{s.Low>>n | s.High<<(64-n), s.High >> n} }

// Empty is s == 0.
func (s Two) Empty() bool { return s.Low|s.High == 0 }

// Lowest returns the first member, or 128 if there is none.
func (s Two) Lowest() uint8 {
	low := bits.TrailingZeros64(s.Low)
	return uint8(low + bits.TrailingZeros64(s.High)&-(low>>6))
}

// Highest returns the last member of a set that isn't empty.
func (s Two) Highest() uint8 {
	if s.High != 0 {
		return uint8(bits.Len64(s.High) + 63)
	}
	return uint8(bits.Len64(s.Low) - 1)
}

// Rest returns the set without its first member.
func (s Two) Rest() Two { return Two{s.Low & (s.Low - 1), s.High & (s.High - borrow(s.Low))} }

// borrow is 1 for 0, and otherwise 0.
func borrow(word uint64) uint64 { return (word - 1) &^ word >> 63 }

// Count returns the number of members.
func (s Two) Count() int { return bits.OnesCount64(s.Low) + bits.OnesCount64(s.High) }

// With returns the set with one more member.
func (s Two) With(member uint8) Two { return Two{s.Low | 1<<member, s.High | 1<<(member-64)} }
