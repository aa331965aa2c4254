// Package order guesses which move settles a search most cheaply. A wrong guess
// costs time, and never changes a score.
//
// A move's priority is a weight for its cell, plus a weighted sum of counts of
// threats and lines. The weights are fitted by the program in ../fit.
package order

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
)

//go:generate go run ../fit -out weights.go

// The features of a move. "Mine" and "theirs" are lines still open to the mover
// and to the opponent; "twos" are those that hold two discs or more.
const (
	oddThreats = iota
	evenThreats
	stackedThreats
	threatsInColumn
	forcing
	replies
	unshadowedTheirs
	mineHere
	theirsHere
	mineAbove
	theirsAbove
	myTwosHere
	theirTwosHere
	myTwosAbove
	theirTwosAbove
	underMyThreat
	Features
)

// Weights are the fitted numbers for one Situation.
type Weights struct {
	Feature [Features]int16
	Cell    [64]int16
}

// Situations is the number of values of Situation.
const Situations = 4

// Situation tells the first player from the second, and a side that needs a win
// from one that only needs to hold.
func Situation(ply, beta int) int {
	needsWin := int(uint(-beta) >> (bits.UintSize - 1))
	return ply&1<<1 | needsWin
}

func (w *Weights) ratePortable(ratings *[8]int32, n *board.Node, moves *board.Moves, count int) {
	for i, cell := range moves.Cell[:count] {
		ratings[i] = int32(w.Rating(n, uint(cell), moves.Threats[i], moves.Safe[i]))
	}
}

// Rating is the weighted sum of the features of a move to cell, which leaves
// the mover with threats and the opponent with the moves in safe.
func (w *Weights) Rating(n *board.Node, cell uint, threats, safe uint64) int {
	cell &= 63
	move := uint64(1) << cell
	playable := board.Playable(n.Occupied | move)
	// A threat directly above one of the opponent's is never reached.
	useful := threats &^ (n.OtherThreats << 1)
	here, above := board.Through[cell], board.Through[(cell+1)&63]
	mine, theirs := n.MoverLines, n.OtherLines
	myTwos, theirTwos := mine&n.MoverTwos, theirs&n.OtherTwos

	return w.count(oddThreats, useful&^playable&board.OddRows) +
		w.count(evenThreats, useful&^playable&board.EvenRows) +
		w.count(stackedThreats, useful&(useful>>1)) +
		w.count(threatsInColumn, threats&board.Column(cell)) +
		w.count(forcing, threats&playable) +
		w.count(replies, safe) +
		w.count(unshadowedTheirs, theirs&^here&^board.Lifted(mine)) +
		w.count(mineHere, mine&here) +
		w.count(theirsHere, theirs&here) +
		w.count(mineAbove, mine&above) +
		w.count(theirsAbove, theirs&above) +
		w.count(myTwosHere, myTwos&here) +
		w.count(theirTwosHere, theirTwos&here) +
		w.count(myTwosAbove, myTwos&above) +
		w.count(theirTwosAbove, theirTwos&above) +
		w.count(underMyThreat, move<<1&n.MoverThreats)
}

func (w *Weights) count(feature int, set uint64) int {
	return int(w.Feature[feature]) * bits.OnesCount64(set)
}
