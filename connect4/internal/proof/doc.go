// Package proof bounds a move's score with no search, on a board of any size.
// It finds a strategy for the side that makes the move (the defender) which
// stops every line of the other (the attacker).
//
// The defender answers each move directly on top of it, unless one of the
// commitments below asks for another answer. When it has no answer to make, it
// plays any cell that isn't directly under one that it has claimed. Rows count
// from the top, which is even. The rules descend from those in Victor Allis's
// thesis, whose names are in brackets.
//
//   - Shadow (before). Under this strategy the attacker gets a cell that isn't
//     playable yet only once the defender has the cell below it. So a line
//     through the cell above each that a line of the defender's lacks is never
//     finished: the defender wins first. A commitment that diverts an answer
//     exposes the cell above it, and lines through an exposed cell lose their
//     shadow.
//   - Claim (claimeven, and its odd twin). The defender never plays under a
//     cell, so the attacker must, and the defender takes the cell. A claim
//     covers every second cell of a column, from some cell up.
//   - Pair (baseinverse). Of two playable cells the defender gets one, by
//     answering either with the other.
//   - Twin (lowinverse, highinverse). The defender makes two odd claims, and
//     releases one as soon as it has all of the other. If one is a stopper, it
//     is always the other that it gets.
//   - Stopper. A claim on the defender's own threat. The attacker can't play
//     under it, so the cells above it are never reached.
//   - Fork (threat combination). A claim on a cell that would give the defender
//     two threats, one on top of the other, in a column with no claim. Answering
//     on top gets it one of those two cells, which makes the claim a stopper. If
//     the claim falls first, it fills that column and wins. So the attacker never
//     gets both a cell above the claim and one as high as the upper threat.
//   - Completion (aftereven). Claims on all the cells that one of the defender's
//     own lines lacks. Every one of them falls to the defender before the cell
//     above it is playable. So when the attacker comes to finish a line that
//     has a cell above each of them, the defender has them all, and has won. No
//     column can fill without giving up its claim either, so the game can't be
//     drawn, and the defender wins no later than on the last of those cells.
//   - Delay. Where the defender only has to lose late, a line doesn't count if
//     too many cells under it are still empty.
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
// an answer is diverted, which is never done where two would finish a line.
//
// The strategy breaks only by zugzwang: the defender is to move, and every
// playable cell lies under a claim. The empty cells are then exactly the
// pending claims, each with the cell under it and all those above it. Call
// their number the reserve. One side always moves with an even number of cells
// left and the other with an odd number, so a reserve of the attacker's parity
// is harmless. One of the defender's own parity is harmless too if it is small:
// with r cells left the attacker can score no more than r/2. That is what lets
// these rules prove exact scores, and not only outcomes.
package proof
