// Package sample makes data sets: distinct positions from plausible games, with
// the exact value of every move.
//
// [Choose] picks all the positions first, which is cheap, so a set that can't be
// filled is refused before anything is written. [Set.Write] then solves them.
// Threads only play numbered games and look up values, and whatever depends on
// order is done by one goroutine, so their number changes nothing.
package sample

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// CodeTooFew refuses a request for more positions than can be had.
const CodeTooFew game.Code = "too_few_positions"

// The limits of a request. Choosing holds every position in memory, and each shard
// plays the games of all.
const (
	MaxCount  = 100_000_000
	MaxShards = 1000
)

// Split is the side of the line between train and test that positions come from.
type Split string

// The splits.
const (
	Whole Split = ""
	Train Split = "train"
	Test  Split = "test"
)

// testOneIn and the hash below decide the split of every file that users have made.
const testOneIn = 10

// hash stands for a position and its images.
type hash uint64

func hashOf(key string) hash {
	sum := sha256.Sum256([]byte(key))
	return hash(binary.BigEndian.Uint64(sum[:]))
}

func (s Split) holds(h hash) bool { return s == Whole || (s == Test) == (h%testOneIn == 0) }

func (s Split) share() float64 {
	return map[Split]float64{Whole: 1, Train: 1 - 1.0/testOneIn, Test: 1.0 / testOneIn}[s]
}

// Shard is part Number, from 1, of Of.
type Shard struct{ Number, Of int }

func (s Shard) holds(h hash) bool { return int(h/testOneIn%hash(s.Of)) == s.Number-1 }

// Request describes a data set.
type Request struct {
	// Kind must have a Sampling, and Plies must end by its LastPly.
	Kind  *games.Kind
	Plies games.Plies
	// Count is the size of all the shards together.
	Count int
	Shard Shard
	Split Split
	// Balance asks for as many wins, draws and losses, and as many at each ply.
	Balance bool
	// NoImmediateWins leaves out the positions in which a move wins at once.
	NoImmediateWins bool
	Seed            uint64
	Threads         int
}

// admits says whether a position's hash lets it count towards the quotas. Without
// Balance, a shard chooses the whole set and keeps its part. With it that would mean
// solving the whole, so it fills a share of the quotas from its own positions.
func (r Request) admits(h hash) bool { return r.Split.holds(h) && (!r.Balance || r.Shard.holds(h)) }

// share is how many of all hashes are admitted.
func (r Request) share() float64 {
	if r.Balance {
		return r.Split.share() / float64(r.Shard.Of)
	}
	return r.Split.share()
}

// checkSupply refuses what the game's own counts rule out.
func (r Request) checkSupply(q *quotas) error {
	// A hash may admit more than its share by luck.
	admitted := func(n float64) float64 {
		mean := n * r.share()
		return min(n, math.Floor(mean+6*math.Sqrt(mean*(1-r.share()))))
	}
	all, _ := r.Kind.Sampling.Most(r.Plies)
	if all = admitted(all); float64(q.missing) > all {
		return tooFew("asked for %d positions, but %s has no more than %.0f at %s%s, counting mirror images once",
			q.missing, r.Kind.Name, all, describe(r.Plies), r.within())
	}
	if !r.Balance {
		return nil
	}
	check := func(plies games.Plies) error {
		each := q.leastOutcome(plies)
		if _, rarest := r.Kind.Sampling.Most(plies); float64(each) > admitted(rarest) {
			return tooFew("a balance needs %d of each outcome at %s, but the rarest has no more than %.0f%s: ask for fewer, or for other plies",
				each, describe(plies), admitted(rarest), r.within())
		}
		return nil
	}
	for ply := r.Plies.First; ply <= r.Plies.Last; ply++ {
		if err := check(games.Plies{First: ply, Last: ply}); err != nil {
			return err
		}
	}
	return check(r.Plies)
}

// within words the hashes that are admitted.
func (r Request) within() (words string) {
	if r.Split != Whole {
		words = fmt.Sprintf(" in the %s split", r.Split)
	}
	if r.Balance && r.Shard.Of > 1 {
		words += fmt.Sprintf(" in shard %d/%d", r.Shard.Number, r.Shard.Of)
	}
	return words
}

func describe(p games.Plies) string {
	if p.Len() == 1 {
		return fmt.Sprint("ply ", p.First)
	}
	return fmt.Sprintf("plies %d to %d", p.First, p.Last)
}

func tooFew(format string, args ...any) error {
	return &game.Error{Code: CodeTooFew, Detail: fmt.Sprintf(format, args...)}
}
