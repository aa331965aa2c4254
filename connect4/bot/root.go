package bot

import (
	"math/bits"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

// bestMoves returns even odds on all the moves with the best score at depth, and
// that score. The favourite and the guess only make it quicker.
func (s *searcher) bestMoves(depth int, favourite connect4.Column, guess int) (best odds, score int) {
	open := board.Playable(s.root.occupied)
	if wins := open & board.Completions(s.root.mover); wins != 0 {
		s.nodes++
		return among(wins, evenOdds), winScore - (bits.OnesCount64(s.root.occupied) + 1)
	}
	score = -winScore
	for c, next := favourite, 0; open != 0 && !s.stopped; c, next = centreOutwards[next%len(centreOutwards)], next+1 {
		cell := open & columnCells(c)
		if cell == 0 {
			continue
		}
		open &^= cell
		var child node
		s.root.play(bits.TrailingZeros64(cell), &child)
		switch value := s.scoreMove(&child, depth-1, max(guess, score), score); {
		case value > score:
			best, score, guess = odds{}, value, value
			best[c] = 1
		case value == score:
			best[c] = 1
		}
	}
	return best, score
}

// scoreMove returns the score of the move that led to child, or anything less
// than floor if it is less than floor. It starts at guess, and takes ever longer
// steps until it has passed the score, then halves what is left.
func (s *searcher) scoreMove(child *node, depth, guess, floor int) int {
	if depth == 0 {
		return s.grain.round(-child.score())
	}
	if board.Playable(child.occupied)&board.Completions(child.mover) != 0 {
		return -(winScore - (bits.OnesCount64(child.occupied) + 1))
	}
	lower, upper := -winScore, winScore
	for target, step := guess, 0; lower < upper && upper >= floor && !s.stopped; step += step/2 + 1 {
		// Rounding keeps the order of sums, so it can wait until here, and
		// need not be done at every leaf.
		bound := s.grain.round(-s.search(child, depth, 1-s.grain.leastSum(target)))
		if bound >= target {
			lower, target = bound, bound+1+step
		} else {
			upper, target = bound, bound-step
		}
		if target <= lower || target > upper {
			target = lower + (upper-lower+1)/2
		}
	}
	return upper
}
