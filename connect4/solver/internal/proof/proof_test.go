package proof_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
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

// unproved is alpha-beta with no proofs, for positions too early for minimax.
// It remembers its answers.
type unproved map[question]bool

type question struct {
	key  uint64
	beta int
}

// reaches reports whether the mover, who can't win at once, scores at least beta.
func (known unproved) reaches(mover, occupied uint64, beta int) bool {
	ply := bits.OnesCount64(occupied)
	safe := board.Safe(occupied, board.Threats(mover^occupied, occupied))
	switch {
	case safe == 0:
		return -board.WinAt(ply+1) >= beta
	case -board.WinAt(ply+3) >= beta:
		return true
	case board.WinAt(ply+2) < beta:
		return false
	}
	asked := question{board.Key(mover, occupied), beta}
	if answer, ok := known[asked]; ok {
		return answer
	}
	var moves []uint64
	for _, column := range connect4.CentreFirst() {
		if move := safe & board.Column(board.Stride*uint(column)); move != 0 {
			moves = append(moves, move)
		}
	}
	threats := func(move uint64) int { return bits.OnesCount64(board.Threats(mover|move, occupied|move)) }
	slices.SortStableFunc(moves, func(a, b uint64) int { return threats(b) - threats(a) })
	answer := slices.ContainsFunc(moves, func(move uint64) bool { return !known.reaches(mover^occupied, occupied|move, 1-beta) })
	known[asked] = answer
	return answer
}

// Tall empty columns give claims, twins and large reserves that late positions lack.
func TestEarlyBoundsHoldAgainstASearchWithoutProofs(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for ply := 12; ply < 26; ply++ {
		for proved := 0; proved < plain.Scaled(2*(ply-10)); {
			p, beta := plain.RandomPosition(random, ply), random.IntN(9)-4
			got := bound(p, beta)
			if got == proof.None {
				continue
			}
			proved++
			if mover, occupied := p.Bitboards(); got >= beta || (unproved{}).reaches(mover, occupied, got+1) {
				t.Fatalf("%s scores more than %d, its bound for beta %d", p, got, beta)
			}
		}
	}
}
