package search

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
)

type patient struct{}

func (patient) Interrupted(uint64) bool { return false }

func newTestWorker() probing.Worker[board.Node] {
	return NewWorker(&probing.Shared{Table: table.Small(board.KeyBits)})
}

// Any beta meets the bounds that come from counting plies, and the table is
// kept, so it also meets what the other betas stored.
func TestEveryBoundHoldsAgainstMinimax(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 0)), newTestWorker()
	for range plain.Scaled(400) {
		p := plain.RandomPosition(random, 26+random.IntN(14))
		root := board.NewNode(p.Bitboards())
		if board.Safe(root.Occupied, root.OtherThreats) == 0 {
			continue
		}
		score := new(plain.Minimax).Score(p)
		for _, offset := range random.Perm(19) {
			beta := offset - 9
			bound, ok := w.Probe(&root, beta, patient{})
			if right := beta <= bound && bound <= score || score <= bound && bound < beta; !ok || !right {
				t.Fatalf("%s scores %d, but its bound for beta %d is %d", p, score, beta, bound)
			}
		}
	}
}

// Where there is no assembly, this compares the portable code with itself.
func TestAssemblyAgreesWithThePortableCode(t *testing.T) {
	random, buckets := rand.New(rand.NewPCG(2, 0)), make(table.Table, 3*table.MinBuckets(board.KeyBits))
	var fast, portable children // reused, as frames are
	for range plain.Scaled(20_000) {
		p := plain.RandomPosition(random, random.IntN(40))
		n := board.NewNode(p.Bitboards())
		moves := board.Safe(n.Occupied, n.OtherThreats)
		if moves == 0 {
			continue
		}
		wins, count := expandPortable(&portable, &n, moves, buckets), bits.OnesCount64(moves)
		if got := expand(&fast, &n, moves, buckets); got != wins {
			t.Fatalf("%s: wins is %v, want %v", p, got, wins)
		}
		if wins {
			continue
		}
		if !slices.Equal(fast.hash[:count], portable.hash[:count]) || !slices.Equal(fast.bucket[:count], portable.bucket[:count]) ||
			!slices.Equal(fast.Threats[:count], portable.Threats[:count]) || !slices.Equal(fast.Safe[:count], portable.Safe[:count]) ||
			!slices.Equal(fast.Cell[:count], portable.Cell[:count]) {
			t.Fatalf("%s: got %+v, want %+v", p, fast, portable)
		}

		weights := &order.Fitted[random.IntN(order.Situations)]
		var ratings [8]int32
		prover := proof.Prover{Shape: board.Shape()}
		n.Describe(&prover.Position, p.Plies())
		weights.Rate(&ratings, &prover, &n, &fast.Moves, count)
		for i, got := range ratings[:count] {
			if want := order.Rating(weights, &prover, fast.Cell[i], proof.Cells(fast.Threats[i]), proof.Cells(fast.Safe[i])); int(got) != want {
				t.Fatalf("%s: move %d is rated %d, want %d", p, i, got, want)
			}
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	const ply = 16
	random, w := rand.New(rand.NewPCG(3, 0)), newTestWorker()
	var root board.Node
	allocations := testing.AllocsPerRun(30, func() {
		if root = board.NewNode(plain.RandomPosition(random, ply).Bitboards()); board.Safe(root.Occupied, root.OtherThreats) != 0 {
			w.Probe(&root, 1, patient{})
		}
	})
	if allocations != 0 || w.Nodes() < 1000 {
		t.Errorf("%v allocations a search, in %d nodes", allocations, w.Nodes())
	}
}
