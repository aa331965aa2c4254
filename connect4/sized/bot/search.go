package bot

import (
	"context"
	"iter"
	"slices"

	"github.com/inarow/inarow/connect4/internal/budget"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// The search is alpha-beta, with a null window for every move but the first.
// Every short cut is exact, so the scores are those of plain minimax to the same
// depth.

// A win scores winScore less the number of the move that makes it, so a quicker
// one is better. No sum of lines comes near that.
const (
	slowestWin = 9000
	winScore   = slowestWin + sized.MaxColumns*sized.MaxRows
)

func decided(score int) bool { return max(score, -score) >= slowestWin }

const (
	// firstDepth is some microseconds' work, and is always finished.
	firstDepth = 4
	// nodesPerCheck keeps the clock's cost out of sight.
	nodesPerCheck = 1024
	// anySlack asks for the score of every move.
	anySlack = 2 * winScore
)

type scored struct{ column, score int }

type searcher struct {
	board
	// standing is the score at the root, and order its moves, the likeliest first.
	standing int
	order    []scored

	table     *table // nil for none
	budget    budget.Budget
	nodes     uint64
	nextCheck uint64
	stopped   bool
}

func newSearcher(p sized.Position, t *table) *searcher {
	s := &searcher{table: t}
	s.standing = s.setUp(p)
	for _, column := range s.centreFirst {
		if s.isOpen(column) {
			s.order = append(s.order, scored{column: column})
		}
	}
	return s
}

// slack is how far behind the best a move may be, and still count as equal. Finer
// differences say little, and would leave so few equal moves that games repeat.
// In the first moves they are all that tell the centre from its neighbours.
func (s *searcher) slack() int { return min(s.plies/2, 2) }

// equals returns the columns that are as good as the first.
func (s *searcher) equals(moves []scored) (columns []int) {
	for _, m := range moves {
		if behind := moves[0].score - m.score; behind == 0 || behind <= s.slack() && !decided(m.score) {
			columns = append(columns, m.column)
		}
	}
	slices.Sort(columns)
	return columns
}

// deepen yields each depth that it finishes within limits, and rank's answer.
func (s *searcher) deepen(ctx context.Context, limits game.Limits, slack int) iter.Seq2[int, []scored] {
	return func(yield func(int, []scored) bool) {
		allowed, last := budget.New(ctx, limits), s.left()
		if limits.Depth > 0 {
			last = min(last, limits.Depth)
		}
		for depth := min(firstDepth, last); depth <= last; depth++ {
			if moves := s.rank(depth, slack); s.stopped || !yield(depth, moves) {
				return
			}
			s.budget = allowed
		}
	}
}

// rank returns the moves, best first. A score is exact if it is within slack of
// the best, and is otherwise an upper bound.
func (s *searcher) rank(depth, slack int) []scored {
	moves, best := slices.Clone(s.order), -winScore
	for i, m := range moves {
		moves[i].score = s.scoreMove(m.column, depth, max(best-slack-1, -winScore))
		best = max(best, moves[i].score)
	}
	slices.SortStableFunc(moves, func(a, b scored) int { return b.score - a.score })
	s.order = moves
	return moves
}

// scoreMove returns the score of a move at the root, if that is above floor.
func (s *searcher) scoreMove(column, depth, floor int) int {
	s.nodes++
	if s.wins(0, column) {
		return winScore - (s.plies + 1)
	}
	standing := s.standing + s.gainOf(0, column)
	if depth == 1 {
		return standing
	}
	s.play(0, column)
	defer s.undo(0, column)
	if slices.ContainsFunc(s.centreFirst, func(reply int) bool { return s.wins(1, reply) }) {
		return -(winScore - (s.plies + 1))
	}
	if floor > -winScore {
		if score := -s.search(1, depth-1, -standing, -floor-1, -floor); score <= floor {
			return score
		}
	}
	return -s.search(1, depth-1, -standing, -winScore, -floor)
}

// search looks depth plies ahead, at least one, for a side that can't win at once
// and whose score is standing. A result outside the window is a bound. It means
// nothing once s.stopped is set.
func (s *searcher) search(side, depth, standing, alpha, beta int) int {
	s.nodes++
	if depth == 1 {
		return s.lastPly(side, standing, beta)
	}
	var room [sized.MaxColumns]scored
	moves := s.safeMoves(side, room[:0])
	if len(moves) == 0 {
		return -(winScore - (s.plies + 2))
	}
	// The next chance to win is the third ply from here, and the opponent's the fourth.
	if most := winScore - (s.plies + 3); most <= alpha && decided(most) {
		return most
	}
	if least := -(winScore - (s.plies + 4)); least >= beta && decided(least) {
		return least
	}
	if depth == 2 { // A look-up would cost more than the search.
		s.sort(side, moves, noColumn)
		return s.tryMoves(side, moves, depth, standing, alpha, beta).score
	}

	if s.nodes >= s.nextCheck {
		s.nextCheck = s.nodes + nodesPerCheck
		s.stopped = s.stopped || s.budget.Spent(s.nodes)
	}
	known := s.table.find(s.key, depth)
	if int(known.lower) >= beta || known.lower == known.upper {
		return int(known.lower)
	}
	if int(known.upper) <= alpha {
		return int(known.upper)
	}
	s.sort(side, moves, int(known.column))
	best := s.tryMoves(side, moves, depth, standing, alpha, beta)
	if best.score > alpha {
		known.lower, known.column = int16(best.score), int8(best.column)
	}
	if best.score < beta {
		known.upper = int16(best.score)
	}
	s.table.keep(known)
	return best.score
}

// safeMoves leaves out the moves that lose at once. Any other scores more.
func (s *searcher) safeMoves(side int, moves []scored) []scored {
	against, forced := &s.threats[side^1], false
	for _, column := range s.centreFirst {
		cell := s.landings[column]
		switch {
		case against[cell] > 0 && forced:
			return nil
		case against[cell] > 0:
			moves, forced = moves[:0], true
		case forced || !s.isOpen(column):
			continue
		}
		if against[cell+1] == 0 {
			moves = append(moves, scored{column: column})
		}
	}
	return moves
}

// sort gives each move its gain, and puts favourite first, then the highest gains.
func (s *searcher) sort(side int, moves []scored, favourite int) {
	for i, m := range moves {
		m.score = s.gainOf(side, m.column)
		for ; i > 0 && moves[i-1].column != favourite && (m.column == favourite || m.score > moves[i-1].score); i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
}

func (s *searcher) tryMoves(side int, moves []scored, depth, standing, alpha, beta int) scored {
	best := scored{noColumn, -winScore}
	for i, m := range moves {
		after := standing + m.score
		if depth == 2 && after <= alpha { // The reply can only lower it, and later moves gain less.
			best.score = max(best.score, after)
			break
		}
		s.play(side, m.column)
		score := alpha + 1
		if i > 0 && alpha+1 < beta {
			score = -s.search(side^1, depth-1, -after, -alpha-1, -alpha)
		}
		if alpha < score && (score < beta || i == 0 || alpha+1 == beta) {
			score = -s.search(side^1, depth-1, -after, -beta, -alpha)
		}
		s.undo(side, m.column)
		if score > best.score {
			best, alpha = scored{m.column, score}, max(alpha, score)
		}
		if alpha >= beta || s.stopped {
			break
		}
	}
	return best
}

// lastPly scores each move without making it. A disc adds to its owner's lines
// and blocks the opponent's, so any move scores at least standing.
func (s *searcher) lastPly(side, standing, beta int) int {
	best := standing
	for _, column := range s.centreFirst {
		if best >= beta {
			break
		}
		s.nodes++
		best = max(best, standing+s.gainOf(side, column)) // a full column gains nothing
	}
	return best
}
