package table

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

const keyBits = 56

func TestFindKnowsOnlyWhatWasStored(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	table := Small(keyBits)
	type bounds struct{ lower, upper int }
	stored, keys := map[uint64]bounds{}, make([]uint64, 8*len(table))
	for i := range keys {
		keys[i] = random.Uint64N(1 << keyBits)
	}
	hits := 0
	for range 4 * len(keys) {
		key := keys[random.IntN(len(keys))]
		hash, score := Hash(key), int(key%37)-18
		known, ok := stored[key]
		if !ok {
			known = bounds{Floor, Ceiling}
		}
		entry := table.Bucket(hash, keyBits).Find(hash)
		if entry.Lower() > known.lower || entry.Upper() < known.upper {
			t.Fatalf("key %x has the bounds %d and %d, but only %v were stored", key, entry.Lower(), entry.Upper(), known)
		}
		if entry != 0 {
			hits++
		}
		lower, upper := score-random.IntN(5), score+random.IntN(5)
		table.Bucket(hash, keyBits).Store(hash, lower, upper, random.Uint64N(1000))
		stored[key] = bounds{max(known.lower, lower), min(known.upper, upper)}
		if now := table.Bucket(hash, keyBits).Find(hash); now.Lower() != max(lower, entry.Lower()) || now.Upper() != min(upper, entry.Upper()) {
			t.Fatalf("storing %d and %d over %d and %d gave %d and %d", lower, upper, entry.Lower(), entry.Upper(), now.Lower(), now.Upper())
		}
	}
	if hits == 0 {
		t.Error("nothing was ever found")
	}
}

// Random keys would hardly ever collide, so this takes the nearest hashes that
// have the same check bits, and needs them to be in different buckets.
func TestHashesThatLookAlikeNeverShareABucket(t *testing.T) {
	if Hash(1)%2 == 0 {
		t.Fatal("two keys can have the same hash")
	}
	random := rand.New(rand.NewPCG(2, 0))
	for _, bits := range []int{checkBits + 1, 56, 63, 64} {
		least := MinBuckets(bits)
		for _, buckets := range []int{least, least + 1, 3 * least} {
			table := make(Table, buckets)
			for range 3000 {
				hash := Hash(random.Uint64() >> (64 - bits))
				if alike := hash + 1<<checkBits; table.Bucket(hash, bits) == table.Bucket(alike, bits) {
					t.Fatalf("%x shares one of %d buckets with %x", hash, buckets, alike)
				}
				var b Bucket
				b.Store(hash, 1, 1, random.Uint64())
				if other := hash ^ 1<<random.IntN(checkBits); b.Find(other) != 0 || b.Find(hash) == 0 {
					t.Fatalf("%x is mistaken for %x", other, hash)
				}
			}
		}
	}
}

func TestAWideTableKeepsWholeKeys(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	table := make(Table, 2)
	for range 3000 {
		low, high := random.Uint64(), random.Uint64N(1<<35)
		slot, score := table.Wide(low, high), random.IntN(91)-45
		slot.Store(score, WideCeiling, random.Uint64N(1000))
		slot.Store(WideFloor, score+1, 1)
		if known := slot.Find(); known.Lower() != score || known.Upper() != score+1 {
			t.Fatalf("%d and one more came back as %d and %d", score, known.Lower(), known.Upper())
		}
		if table.Wide(low^1<<random.IntN(64), high).Find() != 0 || table.Wide(low, high^1<<random.IntN(35)).Find() != 0 {
			t.Fatalf("another key is mistaken for %x %x", high, low)
		}
	}
}

func TestABucketKeepsTheCostliestAndTheNewest(t *testing.T) {
	var b Bucket
	for i, nodes := range []uint64{10, 1000, 100, 1} {
		b.Store(Hash(uint64(i+1)), 0, 0, nodes)
	}
	for i, want := range []bool{false, true, false, true} {
		if found := b.Find(Hash(uint64(i+1))) != 0; found != want {
			t.Errorf("entry %d: found is %v", i+1, found)
		}
	}
}

// On a 32-bit machine the largest size is bounded by int, and not by memory.
func TestTheLargestSizeFitsAnInt(t *testing.T) {
	for _, megabytes := range []int{math.MaxInt, math.MaxInt >> 20, (math.MaxInt-hugePage)>>20 + 1} {
		if _, err := Allocate(megabytes); err == nil || !strings.Contains(err.Error(), "the size must be from 1 to") {
			t.Errorf("%d MB gave %v", megabytes, err)
		}
	}
}
