package table

import (
	"math/bits"
	"sync"
)

// A wide entry fills a Bucket: a key's low word, and then the rest of the key
// above the work and the two bounds, a byte each. Two words can't be read whole,
// so a lock guards them.
const wideDataBits = 24

// The bounds of an unknown position in a wide table.
const (
	WideFloor   = -64
	WideCeiling = 64
)

var wideLocks [256]sync.Mutex

// WideSlot is the place of a key that is longer than a word.
type WideSlot struct {
	// Hash tells most keys apart, but not all.
	Hash uint64
	// costly keeps the entry that is costliest to find again, and recent the newest.
	costly, recent *Bucket
	lock           *sync.Mutex
	low, high      uint64
}

// Wide returns the place for a key of up to 104 bits. A table serves either
// such keys or short ones.
func (t Table) Wide(low, high uint64) WideSlot {
	hash := Hash(low ^ bits.RotateLeft64(Hash(high), 32))
	pair, _ := bits.Mul64(hash, uint64(len(t)/2))
	return WideSlot{hash, &t[2*pair], &t[2*pair+1], &wideLocks[uint8(pair)], low, high << wideDataBits}
}

// WideEntry is what is known of one position.
type WideEntry uint32

// Lower returns the least that the score can be.
func (e WideEntry) Lower() int { return WideFloor + int(uint8(e>>8)) }

// Upper returns the most that the score can be.
func (e WideEntry) Upper() int { return WideCeiling - int(uint8(e)) }

func (e WideEntry) work() int { return int(uint8(e >> 16)) }

// in returns the slot's entry if b holds it.
func (s WideSlot) in(b *Bucket) WideEntry {
	if data := b[1] ^ s.high; b[0] == s.low && data>>wideDataBits == 0 {
		return WideEntry(data)
	}
	return 0
}

// Find returns the entry, which is zero if there is none.
func (s WideSlot) Find() WideEntry {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.in(s.costly) | s.in(s.recent)
}

// Store records bounds on the score, which took nodes to find, and keeps any
// tighter bound that the table has.
func (s WideSlot) Store(lower, upper int, nodes uint64) {
	s.lock.Lock()
	defer s.lock.Unlock()
	work, place := bits.Len64(nodes), s.recent
	old := s.in(s.costly) | s.in(s.recent)
	switch {
	case s.in(s.costly) != 0:
		place = s.costly
	case old == 0 && work >= WideEntry(s.costly[1]).work():
		*s.recent, place = *s.costly, s.costly
	}
	data := max(work, old.work())<<16 | (max(lower, old.Lower())-WideFloor)<<8 | (WideCeiling - min(upper, old.Upper()))
	*place = Bucket{s.low, s.high | uint64(data)}
}

// Prefetch starts to bring the slot from memory.
func (s WideSlot) Prefetch() { prefetch(s.costly) }
