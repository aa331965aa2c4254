package mind

import (
	"math/rand/v2"

	"github.com/inarow/inarow/connect4/internal/board"
)

// view is the lines that a mind can see. An upright line has the bit of its
// lowest cell, and the lines that cross columns are as in board.Lines.
type view struct{ upright, crossing uint64 }

// threats keeps the cells in which discs would complete a line that is in view.
func (v view) threats(discs, cells uint64) (seen uint64) {
	for ; cells != 0; cells &= cells - 1 {
		cell := cells & -cells
		if board.Lines(discs|cell)&board.Through[board.Lowest(cell)]&v.crossing|board.Fours(discs|cell, 1)&(cell>>3)&v.upright != 0 {
			seen |= cell
		}
	}
	return seen
}

// sight is the view for a line that would be completed at each ply from now.
type sight [board.Cells + 3]view

// How many times easier than a diagonal a line is to keep in sight.
const (
	diagonalEase = 1
	acrossEase   = 2
	uprightEase  = 3
)

// draw decides at which ply each line drops out of m's sight.
func (s *sight) draw(m Mind, dice *rand.Rand) {
	const acrossLines = 1<<32 - 1
	var lost sight
	for lines := board.Fours(board.All, 1); lines != 0; lines &= lines - 1 {
		lost[m.losesSight(uprightEase, dice)].upright |= lines & -lines
	}
	for lines := board.Lines(board.All); lines != 0; lines &= lines - 1 {
		line, ease := lines&-lines, diagonalEase
		if line&acrossLines != 0 {
			ease = acrossEase
		}
		lost[m.losesSight(ease, dice)].crossing |= line
	}
	seen := view{^uint64(0), ^uint64(0)}
	for ply := range s {
		seen = view{seen.upright &^ lost[ply].upright, seen.crossing &^ lost[ply].crossing}
		s[ply] = seen
	}
}

// losesSight returns the first ply at which m overlooks a line. Its own win is
// at ply 0, and is half as easy to miss as the opponent's at ply 1.
func (m Mind) losesSight(ease int, dice *rand.Rand) int {
	const never = len(sight{}) - 1
	switch luck := dice.IntN(1000) * ease; {
	case luck < m.Lapse/2:
		return 0
	case luck < m.Lapse:
		return 1
	case m.Fade == 0:
		return never
	default:
		return min(2+(luck-m.Lapse)/m.Fade, never)
	}
}
