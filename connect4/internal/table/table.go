// Package table remembers bounds on the scores of positions.
//
// An entry is one word, read and written whole, so threads share a table with
// no locks: a race can lose an entry, but can't make a wrong one.
//
// No hit is ever false. A key of n bits is multiplied by an odd number, which
// maps keys to the product's low n bits one to one. The bucket is the rank of
// those in their range, so the hashes of one bucket are consecutive numbers, and
// there are at most 2^47 of them in the smallest table. An entry keeps the
// hash's low 47 bits, which tells those apart.
package table

import (
	"math/bits"
	"runtime"
)

// Bucket is two entries: the costliest to find again, and the newest.
type Bucket [2]uint64

const (
	// BucketBytes is the size of a Bucket.
	BucketBytes = 16
	// Multiplier is odd.
	Multiplier = 0xd19e3779b97f4a7d
)

// From the top, an entry is the check bits, the work, and the two bounds. Those
// are kept as distances from Floor and Ceiling, so a zero entry says nothing.
const (
	checkBits  = 47
	checkShift = 64 - checkBits
	dataMask   = 1<<checkShift - 1
	lowerShift = 6
	workShift  = 12
	upperMask  = 1<<lowerShift - 1
	lowerMask  = upperMask << lowerShift
	workMask   = dataMask &^ (lowerMask | upperMask)
)

// The bounds of an unknown position. A score must lie strictly between them.
const (
	Floor   = -32
	Ceiling = 32
)

// Table is at least MinBuckets buckets.
type Table []Bucket

// MinBuckets returns the size below which two keys could share an entry.
func MinBuckets(keyBits int) int { return 1 << max(keyBits-checkBits, 0) }

// Small returns a table that stays in the processor's cache, if keys allow.
func Small(keyBits int) Table {
	const fitsTheCache = 1 << 14
	if keyBits > 64 { // A wide entry holds its whole key.
		return make(Table, fitsTheCache)
	}
	return make(Table, max(MinBuckets(keyBits), fitsTheCache))
}

// Hash returns the number by which a table knows the position with key.
func Hash(key uint64) uint64 { return key * Multiplier }

// Bucket returns the place for hash.
func (t Table) Bucket(hash uint64, keyBits int) *Bucket {
	hash <<= -keyBits & 63
	if runtime.GOARCH == "wasm" {
		// The same product, for fewer than 2^32 buckets. Mul64 is a call here.
		n := uint64(len(t))
		return &t[(hash>>32*n+hash&(1<<32-1)*n>>32)>>32]
	}
	index, _ := bits.Mul64(hash, uint64(len(t)))
	return &t[index]
}

// Entry is what is known of one position.
type Entry uint64

// Lower returns the least that the score can be.
func (e Entry) Lower() int { return Floor + int(e&lowerMask>>lowerShift) }

// Upper returns the most that the score can be.
func (e Entry) Upper() int { return Ceiling - int(e&upperMask) }

// Find returns the entry for hash, which is zero if there is none.
func (b *Bucket) Find(hash uint64) Entry {
	check := hash << checkShift
	costly, recent := fetch(&b[0])^check, fetch(&b[1])^check
	found := min(costly, recent)
	if found > dataMask {
		found = 0
	}
	return Entry(found)
}

// Store records bounds on the score for hash, which took nodes to find, and
// keeps any tighter bound that the bucket has.
func (b *Bucket) Store(hash uint64, lower, upper int, nodes uint64) {
	check := hash << checkShift
	work := min(uint64(bits.Len64(nodes))<<workShift, workMask)
	costly, recent := fetch(&b[0]), fetch(&b[1])
	slot, old := &b[1], recent^check
	switch {
	case costly^check <= dataMask:
		slot, old = &b[0], costly^check
	case old <= dataMask:
	case work >= costly&workMask:
		publish(&b[1], costly)
		slot, old = &b[0], 0
	default:
		old = 0
	}
	publish(slot, check|max(work, old&workMask)|max(uint64(lower-Floor)<<lowerShift, old&lowerMask)|max(uint64(Ceiling-upper), old&upperMask))
}

// Slot is the place of one key.
type Slot struct {
	Hash   uint64
	bucket *Bucket
}

// Slot returns the place for a key of up to 64 bits.
func (t Table) Slot(key uint64, keyBits int) Slot {
	hash := Hash(key)
	return Slot{hash, t.Bucket(hash, keyBits)}
}

// Prefetch starts to bring the slot from memory.
func (s Slot) Prefetch() { prefetch(s.bucket) }

// Find is [Bucket.Find].
func (s Slot) Find() Entry { return s.bucket.Find(s.Hash) }

// Store is [Bucket.Store].
func (s Slot) Store(lower, upper int, nodes uint64) { s.bucket.Store(s.Hash, lower, upper, nodes) }
