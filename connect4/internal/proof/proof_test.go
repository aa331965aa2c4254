package proof_test

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/internal/proof"
)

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

// Package narrow holds the rules against minimax, on late positions of every
// small size. Tall empty columns give claims, twins and large reserves that
// those lack.
func TestEarlyBoundsHoldAgainstASearchWithoutProofs(t *testing.T) {
	random, prover := rand.New(rand.NewPCG(2, 0)), proof.Prover{Shape: board.Shape()}
	for ply := 12; ply < 30; ply++ {
		for proved := 0; proved < plain.Scaled((ply-10)*(ply-10)/3); {
			p, asked := plain.RandomPosition(random, ply), random.IntN(9)-4
			n := board.NewNode(p.Bitboards())
			move := board.Safe(n.Occupied, n.OtherThreats) & board.Column(board.Stride*random.UintN(connect4.Columns))
			if move == 0 {
				continue
			}
			n.Describe(&prover.Position, ply)
			prover.Ask(asked)
			bound, ok := prover.Try(uint8(board.Lowest(move)), proof.Cells(board.Threats(n.Mover|move, n.Occupied|move)))
			if !ok {
				continue
			}
			proved++
			if bound < asked || (unproved{}).reaches(n.Mover^n.Occupied, n.Occupied|move, 1-bound) {
				t.Fatalf("move %x in %s scores less than %d, its bound for %d", move, p, bound, asked)
			}
		}
	}
}
