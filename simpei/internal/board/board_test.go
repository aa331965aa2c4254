package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSubsetsComeOnceEachInOrder(t *testing.T) {
	for size, want := range map[int]int{1: 25, 2: 300, 3: 2300, 4: 12650, 25: 1, 26: 0} {
		count, last := 0, Set(0)
		for s := FirstSubset(All, size); s != 0; s = NextSubset(s, All) {
			if s <= last || s&^All != 0 || Count(s) != size {
				t.Fatalf("%b follows %b among the subsets of %d", s, last, size)
			}
			count, last = count+1, s
		}
		if count != want {
			t.Errorf("%d subsets of %d, want %d", count, size, want)
		}
	}
}

func randomPosition(random *rand.Rand, pieces int) Position {
	var p Position
	for placed := 0; placed < pieces; {
		if to := Set(1) << random.IntN(Bits) & p.Empty(); to != 0 {
			p, placed = p.Play(Move{To: to}), placed+1
		}
	}
	return p
}

func quietSuccessors(p Position) []Position {
	var successors []Position
	for m := range p.Moves {
		if m.To&p.Wins() == 0 {
			successors = append(successors, p.Play(m))
		}
	}
	return successors
}

func TestPredecessorsUndoExactlyTheMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 2000 {
		p := randomPosition(random, min(1+i%16, 8))
		for _, next := range quietSuccessors(p) {
			undo := next.SlidePredecessors
			if p.Placing() {
				undo = next.PlacePredecessors
			}
			if !slices.Contains(slices.Collect(undo), p) {
				t.Fatalf("%b leads to %b, but is not among its predecessors", p, next)
			}
		}
		predecessors := slices.Collect(p.PlacePredecessors)
		if !p.Placing() {
			predecessors = slices.AppendSeq(predecessors, p.SlidePredecessors)
		}
		for _, before := range predecessors {
			if !slices.Contains(quietSuccessors(before), p) {
				t.Fatalf("%b doesn't lead to %b", before, p)
			}
		}
	}
}

func TestCountReachesCountsLines(t *testing.T) {
	const b, f, g, h, k Set = 1 << 1, 1 << 6, 1 << 7, 1 << 8, 1 << 12
	for _, c := range []struct {
		p    Position
		want int
	}{
		{Position{g | h, b}, 1},
		{Position{g | h | k, b}, 3},
		{Position{g | h, f}, 1},
		{Position{b | f, 1 << 11}, 0},
	} {
		if got := c.p.CountReaches(); got != c.want {
			t.Errorf("%b has %d reaches, want %d", c.p, got, c.want)
		}
	}
}
