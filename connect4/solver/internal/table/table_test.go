package table

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

const keyMask = 1<<56 - 1

func TestFindKnowsOnlyWhatWasStored(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	table := make(Table, MinBuckets)
	type bounds struct{ lower, upper int }
	stored, keys := map[uint64]bounds{}, make([]uint64, 8*MinBuckets)
	for i := range keys {
		keys[i] = random.Uint64() & keyMask
	}
	hits := 0
	for range 4 * len(keys) {
		key := keys[random.IntN(len(keys))]
		hash, score := Hash(key), int(key%37)-18
		known, ok := stored[key]
		if !ok {
			known = bounds{Floor, Ceiling}
		}
		entry := table.Bucket(hash).Find(hash)
		if entry.Lower() > known.lower || entry.Upper() < known.upper {
			t.Fatalf("key %x has the bounds %d and %d, but only %v were stored", key, entry.Lower(), entry.Upper(), known)
		}
		if entry != 0 {
			hits++
		}
		lower, upper := score-random.IntN(5), score+random.IntN(5)
		table.Bucket(hash).Store(hash, lower, upper, random.Uint64N(1000))
		stored[key] = bounds{max(known.lower, lower), min(known.upper, upper)}
		if now := table.Bucket(hash).Find(hash); now.Lower() != max(lower, entry.Lower()) || now.Upper() != min(upper, entry.Upper()) {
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
	if new(big.Int).ModInverse(big.NewInt(Multiplier>>8), big.NewInt(1<<56)) == nil {
		t.Fatal("two keys can have the same hash")
	}
	const nextAlike = 1 << (64 - checkShift)
	random := rand.New(rand.NewPCG(2, 0))
	for _, buckets := range []int{MinBuckets, MinBuckets + 1, 3 * MinBuckets} {
		table := make(Table, buckets)
		for range 10_000 {
			hash := Hash(random.Uint64() & keyMask)
			if table.Bucket(hash) == table.Bucket(hash+nextAlike) {
				t.Fatalf("%x shares one of %d buckets with %x", hash, buckets, hash+nextAlike)
			}
			var b Bucket
			b.Store(hash, 1, 1, 1)
			if other := hash ^ 1<<(8+random.IntN(checkBits)); b.Find(other) != 0 {
				t.Fatalf("%x is mistaken for %x", other, hash)
			}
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
