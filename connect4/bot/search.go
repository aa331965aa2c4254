package bot

import (
	"math/bits"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

// The search is alpha-beta with a null window: each call asks only whether a
// score reaches a target, and bestMoves closes in on the score by asking again.
// Every short cut is exact, so the scores are those of plain minimax to the
// same depth. A position's number of discs fixes its distance from the root, so
// the table never mixes depths either.

const (
	// tableDepth is the least depth at which a look-up costs less than a search.
	tableDepth = 3
	// nodesPerCheck keeps the clock's cost out of sight, and stops a search
	// within some tens of microseconds.
	nodesPerCheck = 1024
)

const centre = connect4.Column(connect4.Columns / 2)

var centreOutwards = connect4.CentreFirst()

func columnCells(c connect4.Column) uint64 { return board.Column(board.Stride * uint(c)) }

// node is a position, with what the search keeps up to date move by move. All
// of it is from the side to move.
type node struct {
	mover, occupied uint64
	mine, theirs    tally
	upright         int // the worth of the upright lines
	view, other     *viewpoint
}

func (n *node) play(cell int, child *node) {
	child.mover, child.occupied = n.mover^n.occupied, n.occupied|1<<(cell&63)
	child.mine, child.theirs = n.theirs, n.mine.with(cell)
	child.upright = -n.upright - n.view.uprightGain(n.mover+n.occupied, cell)
	child.view, child.other = n.other, n.view
}

func (n *node) score() int {
	return n.upright + n.mine.worth(n.theirs.atLeast1, &n.view.mine) - n.theirs.worth(n.mine.atLeast1, &n.view.theirs)
}

type searcher struct {
	root      node
	grain     grain
	table     *table // nil for none
	budget    budget
	nodes     uint64
	nextCheck uint64
	stopped   bool
}

func (s *searcher) begin(p connect4.Position) {
	n := node{view: &viewpoints[0], other: &viewpoints[1]}
	n.mover, n.occupied = p.Bitboards()
	for rest := n.occupied; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest); n.mover&(1<<cell) != 0 {
			n.mine = n.mine.with(cell)
		} else {
			n.theirs = n.theirs.with(cell)
		}
	}
	for key := n.mover + n.occupied; key != 0; key >>= board.Stride {
		n.upright += int(n.view.upright[uint8(key)])
	}
	s.root, s.grain = n, grainAt(p.Plies())
}

// search looks depth plies ahead, at least one, from a position whose mover
// can't win at once. A result of target or more is a lower bound on the score,
// and any other is an upper bound. It means nothing once s.stopped is set.
func (s *searcher) search(n *node, depth, target int) int {
	if depth == 1 {
		return s.lastPly(n, target)
	}
	s.nodes++

	// 1. Leave out the moves that lose at once. Any other scores more, and the
	// opponent then can't win at once either.
	plies := bits.OnesCount64(n.occupied)
	moves := board.Safe(n.occupied, board.Threats(n.mover^n.occupied, n.occupied))
	if moves == 0 {
		return -(winScore - (plies + 2))
	}

	// 2. The mover's next chance to win is the third ply from here, and the
	// opponent's the fourth, if the board lasts that long.
	if most := winScore - (plies + 3); most < target && decided(most) {
		return most
	}
	if least := -(winScore - (plies + 4)); least >= target && decided(least) {
		return least
	}

	if depth < tableDepth || s.table == nil {
		score, _ := s.tryMoves(n, moves, noMove, depth, target)
		return score
	}

	// 3. Mind the budget, and ask the table.
	if s.nodes >= s.nextCheck {
		s.nextCheck = s.nodes + nodesPerCheck
		s.stopped = s.budget.spent(s.nodes)
	}
	key, mirrored := canonical(n.mover, n.occupied)
	known := s.table.find(key, depth)
	if int(known.lower) >= target {
		return int(known.lower)
	}
	if int(known.upper) < target {
		return int(known.upper)
	}

	// 4. Search, and remember the result.
	score, move := s.tryMoves(n, moves, reflected(known.move, mirrored), depth, target)
	if score >= target {
		known.lower, known.move = int16(score), reflected(move, mirrored)
	} else {
		known.upper = int16(score)
	}
	s.table.keep(known)
	return score
}

// tryMoves searches first, and then the rest from the centre outwards, until one
// reaches the target.
func (s *searcher) tryMoves(n *node, moves uint64, first connect4.Column, depth, target int) (int, connect4.Column) {
	var child node
	best := -winScore
	for c, next := first, 0; ; c, next = centreOutwards[next], next+1 {
		cell := moves & columnCells(c)
		if cell == 0 {
			continue
		}
		n.play(bits.TrailingZeros64(cell), &child)
		best = max(best, -s.search(&child, depth-1, 1-target))
		if moves &^= cell; best >= target || moves == 0 || s.stopped {
			return best, c
		}
	}
}

// lastPly is search at depth 1, which scores each move without making it.
func (s *searcher) lastPly(n *node, target int) int {
	s.nodes++
	v := n.view
	// A disc adds to its owner's lines and blocks the opponent's, so any move
	// scores at least what the position does as it stands.
	best := n.score()
	moves := board.Playable(n.occupied)
	for i := 0; best < target && i < len(centreOutwards); i++ {
		open := moves & columnCells(centreOutwards[i])
		if open == 0 {
			continue
		}
		s.nodes++
		cell := bits.TrailingZeros64(open)
		mine := n.mine.with(cell)
		upright := n.upright + v.uprightGain(n.mover+n.occupied, cell)
		best = max(best, upright+mine.worth(n.theirs.atLeast1, &v.mine)-n.theirs.worth(mine.atLeast1, &v.theirs))
	}
	return best
}
