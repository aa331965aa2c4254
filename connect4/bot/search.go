package bot

import (
	"math/bits"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/budget"
)

// The search is alpha-beta with a null window: each call asks only whether a
// score reaches a target, and bestMoves closes in on the score by asking again.
// Every short cut is exact, so the scores are those of plain minimax to the
// same depth. A position's number of discs fixes its distance from the root, so
// the table never mixes depths either.

const (
	// nodesPerCheck keeps the clock's cost out of sight, and stops a search
	// within some tens of microseconds.
	nodesPerCheck = 1024
)

const centre = connect4.Column(connect4.Columns / 2)

var centreOutwards = connect4.CentreFirst()

func columnCells(c connect4.Column) uint64 { return board.Column(board.Stride * uint(c)) }

// inOrder returns the columns that hold one of moves, as bits in the order of
// centreOutwards. The product gathers a bit from each column in the top byte.
func inOrder(moves uint64) uint64 {
	const gather = 1<<(56+5) | 1<<(48+3) | 1<<(40+1) | 1<<(32+0) | 1<<(24+2) | 1<<(16+4) | 1<<(8+6)
	return (moves + board.All) >> connect4.Rows & board.Bottom * gather >> 56
}

// firstOf returns the first column of a set that inOrder made.
func firstOf(columns uint64) connect4.Column {
	const centreOutwards = 0x06_00_05_01_04_02_03
	return connect4.Column(uint64(centreOutwards) >> (8 * board.Lowest(columns) & 63))
}

// node is a position, with what the search keeps up to date move by move. All
// of it is from the side to move. It holds no pointer, because in WebAssembly
// a garbage collection waits for the search, and slows each write of one.
type node struct {
	mover, occupied uint64
	mine, theirs    tally
	upright         int // the worth of the upright lines
	side            int // an index of viewpoints
}

func (n *node) view() *viewpoint { return &viewpoints[n.side&1] }

func (n *node) play(cell int, child *node) {
	n.follow(child, cell, n.mine.with(cell), n.upright+n.view().uprightGain(n.mover+n.occupied, cell))
}

// follow is play for a caller that knows the mover's new tally and upright worth.
func (n *node) follow(child *node, cell int, mine tally, upright int) {
	child.mover, child.occupied = n.mover^n.occupied, n.occupied|1<<(cell&63)
	child.mine, child.theirs = n.theirs, mine
	child.upright, child.side = -upright, n.side^1
}

func (n *node) score() int {
	v := n.view()
	return n.upright + n.mine.worth(n.theirs.atLeast1, v.myThird) - n.theirs.worth(n.mine.atLeast1, v.theirThird)
}

type searcher struct {
	root node
	// path holds the node that has each depth left.
	path      [64]node
	grain     grain
	table     *table // nil for none
	budget    budget.Budget
	nodes     uint64
	nextCheck uint64
	stopped   bool
}

func (s *searcher) begin(p connect4.Position) {
	var n node
	n.mover, n.occupied = p.Bitboards()
	for rest := n.occupied; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest); n.mover&(1<<cell) != 0 {
			n.mine = n.mine.with(cell)
		} else {
			n.theirs = n.theirs.with(cell)
		}
	}
	for key := n.mover + n.occupied; key != 0; key >>= board.Stride {
		n.upright += int(n.view().upright[uint8(key)])
	}
	s.root, s.grain = n, grainAt(p.Plies())
}

// search looks depth plies ahead, at least one, from a position whose mover
// can't win at once. A result of target or more is a lower bound on the score,
// and any other is an upper bound. It means nothing once s.stopped is set.
func (s *searcher) search(n *node, depth, target int) int {
	s.nodes++
	if depth == 1 {
		return s.lastPly(n, n.score(), target)
	}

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

	if depth == 2 { // A look-up would cost more than the search.
		return s.lastMoves(n, moves, target)
	}
	if s.table == nil {
		score, _ := s.tryMoves(n, moves, noMove, depth, target)
		return score
	}

	// 3. Mind the budget, and ask the table.
	if s.nodes >= s.nextCheck {
		s.nextCheck = s.nodes + nodesPerCheck
		s.stopped = s.budget.Spent(s.nodes)
	}
	key, mirrored := canonical(n.mover, n.occupied)
	lower, upper, move := s.table.find(key, depth)
	if lower >= target {
		return lower
	}
	if upper < target {
		return upper
	}

	// 4. Search, and remember the result.
	score, last := s.tryMoves(n, moves, reflected(move, mirrored), depth, target)
	if score >= target {
		lower, move = score, reflected(last, mirrored)
	} else {
		upper = score
	}
	s.table.keep(key, depth, lower, upper, move)
	return score
}

// tryMoves searches first, and then the rest from the centre outwards, until one
// reaches the target.
func (s *searcher) tryMoves(n *node, moves uint64, first connect4.Column, depth, target int) (int, connect4.Column) {
	child, best := &s.path[(depth-1)&63], -winScore
	if moves&columnCells(first) == 0 {
		first = firstOf(inOrder(moves))
	}
	for c := first; ; c = firstOf(inOrder(moves)) {
		cell := moves & columnCells(c)
		n.play(bits.TrailingZeros64(cell), child)
		best = max(best, -s.search(child, depth-1, 1-target))
		if moves &^= cell; best >= target || moves == 0 || s.stopped {
			return best, c
		}
		// If the first move fails, the rest nearly always do.
		if c == first && depth > 3 && s.table != nil {
			s.table.warm(n.mover^n.occupied, n.occupied, moves)
		}
	}
}

// lastMoves is tryMoves at depth 2, where most nodes are. It makes a move only
// if the score that follows leaves the reply something to do.
func (s *searcher) lastMoves(n *node, moves uint64, target int) int {
	v, best := n.view(), -winScore
	for columns := inOrder(moves); ; {
		s.nodes++
		cell := bits.TrailingZeros64(moves & columnCells(firstOf(columns)))
		mine, upright := n.mine.with(cell), n.upright+v.uprightGain(n.mover+n.occupied, cell)
		score := upright + mine.worth(n.theirs.atLeast1, v.myThird) - n.theirs.worth(mine.atLeast1, v.theirThird)
		if score >= target {
			n.follow(&s.path[1], cell, mine, upright)
			score = -s.lastPly(&s.path[1], -score, 1-target)
		}
		best = max(best, score)
		if columns &= columns - 1; best >= target || columns == 0 || s.stopped {
			return best
		}
	}
}

// lastPly is search at depth 1, which scores each move without making it. A
// disc adds to its owner's lines and blocks the opponent's, so any move scores
// at least what the position does as it stands.
func (s *searcher) lastPly(n *node, standing, target int) int {
	v, best := n.view(), standing
	moves, key := board.Playable(n.occupied), n.mover+n.occupied
	raised, blocked := n.mine.next().outside(n.theirs.atLeast1), n.theirs.outside(n.mine.atLeast1)
	for columns := inOrder(moves); best < target && columns != 0; columns &= columns - 1 {
		s.nodes++
		cell := bits.TrailingZeros64(moves & columnCells(firstOf(columns)))
		elsewhere := ^board.Through[cell&63]
		best = max(best, standing+v.uprightGain(key, cell)+raised.worth(elsewhere, v.myThird)+blocked.worth(elsewhere, v.theirThird))
	}
	return best
}
