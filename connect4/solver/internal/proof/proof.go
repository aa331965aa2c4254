// Package proof bounds a position's score with no search, by finding a
// strategy for the side that has just moved (the defender) which stops every
// line of the side to move (the attacker).
//
// The defender answers each move directly on top of it, unless one of the
// commitments below asks for another answer. When it has no answer to make, it
// plays any cell that isn't directly under one that it has claimed. The rules
// descend from those in Victor Allis's thesis, whose names are in brackets.
//
//   - Shadow (before). Under this strategy the attacker gets a cell that isn't
//     playable yet only once the defender has the cell below it. So a line one
//     row above a line that is open to the defender, or through the cell above
//     a defender's threat, is never finished: the defender wins first. A
//     commitment that diverts an answer exposes the cell above it, and lines
//     through an exposed cell lose their shadow.
//   - Claim (claimeven, and its odd twin). The defender never plays under a
//     cell, so the attacker must, and the defender takes the cell. A claim
//     covers every second cell of a column.
//   - Pair (baseinverse). Of two playable cells the defender gets one, by
//     answering either with the other.
//   - Twin (lowinverse). The defender claims two cells, and releases one as
//     soon as it has the other.
//   - Stopper. A claim on the defender's own threat. The attacker can't play
//     under it, so the cells above it are never reached.
//   - Completion (aftereven). Claims on all the cells that one of the defender's
//     own lines lacks. Every one of them falls to the defender before the cell
//     above it is playable. So when the attacker comes to finish a line that
//     has a cell above each of them, the defender has them all, and has won. No
//     column can fill without giving up its claim either, so the game can't be
//     drawn, and the defender wins no later than on the last of those cells.
//
// Commitments can be combined because each asks for its answer to moves on its
// own cells only, and no cell serves two: a claim takes its column out of the
// claimable cells and the cell under it out of the pairable ones, and a pair
// gives up its cells and the claims that would rest on them. So a move never
// calls for two answers, and no answer is played under a claim. Shadow and
// Completion ask for no answer of their own. Shadow rests on the answer on top,
// which is why it is withdrawn wherever a commitment diverts that.
//
// Upright lines need no rule. The attacker gets two cells running only where
// an answer is diverted, which is never done on top of two of its discs.
//
// The strategy breaks only by zugzwang: the defender is to move, and every
// playable cell lies under a claim. The empty cells are then exactly the
// pending claims, each with the cell under it and all those above it. Call
// their number the reserve. The first player moves with an even number of cells
// left and the second with an odd number, so a reserve of the other parity is
// harmless. One of the defender's own parity is harmless too if it is small:
// with r cells left the attacker can score no more than r/2. That is what lets
// these rules prove exact scores, and not only outcomes.
package proof

import "github.com/inarow/inarow/connect4/internal/board"

// None is the bound when nothing is proved. It is above every score.
const None = 64

// Bound tries to show that the side to move scores less than beta. It returns
// an upper bound on the score that is below beta, or else None. The side to
// move must have no win on the move.
//
// attacker and occupied are discs, threats are the defender's, and open and
// defenderOpen are the lines open to each side.
func Bound(attacker, occupied, threats, open, defenderOpen uint64, ply, beta int) int {
	var s strategy
	s.playable = board.Playable(occupied)
	doubled := s.playable & (attacker << 1) & (attacker << 2)
	// A claim two cells above a playable one diverts the answer to that one.
	// Four cells above a doubled one is off the board.
	claimable := board.All &^ (occupied | s.playable | doubled<<2)
	s.pairable = s.playable &^ doubled
	s.fatalParity = int32(ply&1 ^ 1)
	s.fatalReserve = int32(2 * max(beta, 0))

	// All but the lines that avoid every cell above a threat are in shadow.
	shadow := board.Lifted(defenderOpen) | ^board.Lines(board.All&^(threats<<1))

	// Stoppers never leave the reserve, so they fix its parity. The first
	// player is safe with one on an odd row, and the second with none or two.
	odd, even := threats&claimable&board.OddRows, threats&claimable&board.EvenRows
	if defenderIsFirst := ply&1 == 1; defenderIsFirst {
		if odd == 0 && beta > 0 {
			return s.hold(open, shadow, claimable)
		}
		for odd != 0 {
			column := board.Column(board.Lowest(odd))
			if bound := s.stop(open, shadow, claimable, odd&column|even&^column, beta); bound != None {
				return bound
			}
			odd &^= column
		}
		return None
	}

	bound := None
	if even != 0 {
		bound = s.stop(open, shadow, claimable, even, beta)
	} else if beta > 0 {
		bound = s.hold(open, shadow, claimable)
	}
	if bound == None && odd&(odd-1) != 0 {
		columns := board.Column(board.Lowest(odd))
		if rest := odd &^ columns; rest != 0 {
			columns |= board.Column(board.Lowest(rest))
			bound = s.stop(open, shadow, claimable, odd&columns|even&^columns, beta)
		}
	}
	if bound == None && beta <= 0 && -beta < len(rowsThatScore) {
		return s.complete(open, shadow, claimable, occupied^attacker, beta)
	}
	return bound
}

// Hopeless reports, more cheaply than Bound can, that Bound would prove
// nothing: the first player forces a win only with a threat on an odd row.
func Hopeless(threats uint64, ply, beta int) bool {
	return beta <= 0 && threats&board.OddRows == 0 && ply&1 == 1
}

// hold looks for a strategy with no stoppers. It proves a draw, or that the
// attacker's win comes late.
func (s *strategy) hold(open, shadow, claimable uint64) int {
	if s.cover(open, shadow, claimable, s.playable, 0, noOddClaim) {
		return max(s.worstReserve, 0) >> 1
	}
	return None
}

// stop looks for a strategy built on the lowest of stoppers in each column.
// With no zugzwang the attacker must in the end play under one of them, while
// all of them are still in reserve, and so loses by at least half that number.
func (s *strategy) stop(open, shadow, claimable, stoppers uint64, beta int) int {
	base, reserve, unplayed := s.playable, 0, 0
	for stoppers != 0 {
		stopper := board.Lowest(stoppers)
		low := lowestClaim(claimable, stopper)
		open &^= alternateFrom[low] | upFrom[stopper]
		shadow &^= s.exposedUnder(low)
		base &^= 1 << low >> 1
		reserve += reserveOf(low)
		unplayed += reserveOf(stopper)
		claimable &^= board.Column(stopper)
		stoppers &^= board.Column(stopper)
	}
	loss := -(unplayed >> 1)
	if loss >= beta || !s.cover(open, shadow, claimable, base, reserve, noOddClaim) {
		return None
	}
	if s.worstReserve < 0 {
		return loss
	}
	return s.worstReserve >> 1
}

// rowsThatScore holds the even rows on which a win scores at least 1, 2 and 3,
// because the cells above the winning one are still empty.
var rowsThatScore = [...]uint64{board.EvenRows, board.Bottom * 0b001010, board.Bottom * 0b000010}

// complete looks for a strategy in which the second player claims every cell
// that one of its own lines lacks (aftereven). With no zugzwang it gets them.
func (s *strategy) complete(open, shadow, claimable, defender uint64, beta int) int {
	lines := board.Lines(defender | claimable&rowsThatScore[-beta])
	if lines == 0 {
		return None
	}
	base, reserve, aboveAll := s.playable, 0, ^uint64(0)
	for lacking := board.CellsOf[board.Lowest(lines)] &^ defender; lacking != 0; lacking &= lacking - 1 {
		cell := board.Lowest(lacking)
		low := lowestClaim(claimable, cell)
		open &^= alternateFrom[low]
		shadow &^= s.exposedUnder(low)
		base &^= 1 << low >> 1
		reserve += reserveOf(low)
		claimable &^= board.Column(cell)
		aboveAll &= upFrom[cell]
	}
	if s.cover(open&^aboveAll, shadow, claimable, base, reserve, noOddClaim) {
		return beta - 1
	}
	return None
}
