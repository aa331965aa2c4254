package proof_test

import (
	"math/rand/v2"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/solver/internal/proof"
)

func bound(p connect4.Position, beta int) int {
	n := board.NewNode(p.Bitboards())
	return proof.Bound(n.Mover, n.Occupied, n.OtherThreats, n.MoverLines, n.OtherLines, p.Plies(), beta)
}

// Minimax visits every continuation of a root, and each is held against every
// question that the search could ask of it.
func TestBoundsHoldAgainstMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	type kind struct {
		secondToMove bool
		sign         int
	}
	tight := map[kind]int{}
	for range plain.Scaled(150) {
		var minimax plain.Minimax
		minimax.Score(plain.RandomPosition(random, 26+random.IntN(7)))
		for p, score := range minimax.Known {
			if score == board.WinAt(p.Plies()) {
				continue
			}
			mover, occupied := p.Bitboards()
			threats := board.Threats(mover^occupied, occupied)
			for beta := score - 2; beta <= score+3; beta++ {
				got := bound(p, beta)
				if got == proof.None {
					continue
				}
				if got >= beta || got < score || proof.Hopeless(threats, p.Plies(), beta) {
					t.Fatalf("%s scores %d, but its bound for beta %d is %d", p, score, beta, got)
				}
				if got == score {
					tight[kind{p.Plies()%2 == 1, min(max(score, -1), 1)}]++
				}
			}
		}
	}
	if len(tight) != 6 {
		t.Errorf("want exact bounds for wins, draws and losses of both sides, got %v", tight)
	}
}
