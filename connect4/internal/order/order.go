// Package order guesses which move settles a search most cheaply. A wrong guess
// costs time, and never changes a score.
//
// A move's priority is a weight for its cell, another for how near it came to a
// proof, and a weighted sum of counts of threats and lines. The weights are
// fitted by the program in ./fit.
package order

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/proof"
)

//go:generate go run ./fit -out weights.go

// The features of a move. "Mine" and "theirs" are lines still open to the mover
// and to the opponent; "near" ones lack two discs at most.
const (
	OddThreats = iota
	EvenThreats
	StackedThreats
	ThreatsInColumn
	Forcing
	Replies
	UnshadowedTheirs
	MineHere
	TheirsHere
	MineAbove
	TheirsAbove
	MyNearHere
	TheirNearHere
	MyNearAbove
	TheirNearAbove
	UnderMyThreat
	Features
)

// Weights are the fitted numbers for one Situation.
type Weights struct {
	Feature [Features]int16
	// Cell is for the usual board.
	Cell [64]int16
	// Unstopped is for each value of [proof.Prover.Unstopped].
	Unstopped [proof.Far + 1]int16
}

// Situations is the number of values of Situation.
const Situations = 4

// Situation tells the sides apart by the parity of the empty cells, and a side
// that needs a win from one that only needs to hold.
func Situation(left, beta int) int {
	needsWin := int(uint(-beta) >> (bits.UintSize - 1))
	return left&1<<1 | needsWin
}

func (w *Weights) ratePortable(ratings *[8]int32, p *proof.Prover, moves *board.Moves, count int) {
	for i, cell := range moves.Cell[:count] {
		ratings[i] = int32(Rating(w, p, cell, proof.Cells(moves.Threats[i]), proof.Cells(moves.Safe[i])))
	}
}
