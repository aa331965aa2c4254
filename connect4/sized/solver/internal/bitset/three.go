package bitset

import "math/bits"

// Three is a set of up to 192 members.
type Three struct{ low, middle, high uint64 }

// And is s & t.
func (s Three) And(t Three) Three { return Three{s.low & t.low, s.middle & t.middle, s.high & t.high} }

// Or is s | t.
func (s Three) Or(t Three) Three { return Three{s.low | t.low, s.middle | t.middle, s.high | t.high} }

// Xor is s ^ t.
func (s Three) Xor(t Three) Three { return Three{s.low ^ t.low, s.middle ^ t.middle, s.high ^ t.high} }

// AndNot is s &^ t.
func (s Three) AndNot(t Three) Three {
	return Three{s.low &^ t.low, s.middle &^ t.middle, s.high &^ t.high}
}

// Up is s << n, for n below 64.
func (s Three) Up(n uint) Three {
	return Three{s.low << n, s.middle<<n | s.low>>(64-n), s.high<<n | s.middle>>(64-n)}
}

// Empty is s == 0.
func (s Three) Empty() bool { return s.low|s.middle|s.high == 0 }

// Lowest returns the first member, or 192 if there is none.
func (s Three) Lowest() uint8 {
	if s.low != 0 {
		return uint8(bits.TrailingZeros64(s.low))
	}
	return 64 + Two{s.middle, s.high}.Lowest()
}

// Rest returns the set without its first member.
func (s Three) Rest() Three {
	return Three{s.low & (s.low - 1), s.middle & (s.middle - borrow(s.low)), s.high & (s.high - borrow(s.low|s.middle))}
}

// Count returns the number of members.
func (s Three) Count() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.middle) + bits.OnesCount64(s.high)
}

// With returns the set with one more member.
func (s Three) With(member uint8) Three {
	return Three{s.low | 1<<member, s.middle | 1<<(member-64), s.high | 1<<(member-128)}
}
