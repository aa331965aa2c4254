// Package table remembers bounds on the scores of positions.
//
// An entry is one word, read and written whole, so threads share a table with
// no locks: a race can lose an entry, but can't make a wrong one.
//
// No hit is ever false. A key's 56 bits are multiplied by an odd number, which
// maps keys to hashes one to one. The bucket is the hash's rank in the range of
// all hashes, so the hashes of one bucket are consecutive numbers, and there
// are at most 2^42 of them in the smallest table. An entry keeps the hash's low
// 42 bits, which tells those apart.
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
	// MinBuckets is the size below which two keys could share an entry.
	MinBuckets = 1 << (56 - checkBits)
	// Multiplier is an odd number, shifted so that a hash fills a word's top
	// 56 bits.
	Multiplier = 0x9e3779b97f4a7d << 8
)

// From the top, an entry is the check bits, the work, and the two bounds. Those
// are kept as distances from Floor and Ceiling, so a zero entry says nothing.
const (
	checkBits  = 42
	checkShift = 56 - checkBits
	dataMask   = 1<<(64-checkBits) - 1
	workShift  = 16
	workMask   = 0x3f << workShift
)

// The bounds of an unknown position.
const (
	Floor   = -32
	Ceiling = 32
)

// Table is at least MinBuckets buckets.
type Table []Bucket

// Hash returns the number by which a table knows the position with key.
func Hash(key uint64) uint64 { return key * Multiplier }

// Bucket returns the place for hash.
func (t Table) Bucket(hash uint64) *Bucket {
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
func (e Entry) Lower() int { return Floor + int(uint8(e>>8)) }

// Upper returns the most that the score can be.
func (e Entry) Upper() int { return Ceiling - int(uint8(e)) }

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
	work := uint64(bits.Len64(nodes)) << workShift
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
	publish(slot, check|max(work, old&workMask)|max(uint64(lower-Floor)<<8, old&0xff00)|max(uint64(Ceiling-upper), old&0xff))
}
