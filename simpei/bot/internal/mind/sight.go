package mind

import (
	"math/bits"
	"math/rand/v2"

	"github.com/inarow/inarow/simpei/internal/board"
)

// view is what a mind can see.
type view struct {
	// lines has a bit for each of board.Lines.
	lines uint32
	// flings are the points from which it sees that a piece would enclose.
	flings board.Set
}

const everyLine = 1<<len(board.Lines) - 1

// wins returns the points on which the mover wins by a line that is in view.
func (v view) wins(p board.Position) (seen board.Set) {
	wins := p.Wins()
	if wins == 0 || v.lines == everyLine {
		return wins
	}
	for rest := wins; rest != 0; rest &= rest - 1 {
		point := board.Lowest(rest)
		for lines := through[pointNumber(point)] & v.lines; lines != 0; lines &= lines - 1 {
			seen |= board.Lines[bits.TrailingZeros32(lines)].Completions(p.Mover) & point
		}
	}
	return seen
}

// pointNumber is board.Bits for the empty destination of a pass.
func pointNumber(point board.Set) int { return min(bits.TrailingZeros64(point), board.Bits) }

// through holds the lines through each point.
var through = func() (lines [board.Bits + 1]uint32) {
	for i, line := range &board.Lines {
		for rest := line.Points; rest != 0; rest &= rest - 1 {
			lines[pointNumber(rest)] |= 1 << i
		}
	}
	return lines
}()

// maxPlies is beyond the longest reading of any mind.
const maxPlies = 24

// sight is the view for what would happen at each ply from now.
type sight [maxPlies]view

// How many times easier than a diagonal a thing is to keep in sight.
const (
	flingEase    = 1
	diagonalEase = 1
	lowerEase    = 2
	upperEase    = 3
)

func easeOf(line board.Line) int {
	first := board.Lowest(line.Points)
	switch {
	case line.Points&(first<<1|first<<board.Stride) == 0:
		return diagonalEase
	case first&board.Lower != 0:
		return lowerEase
	default:
		return upperEase
	}
}

// draw decides at which ply each line and each fling drops out of m's sight.
func (s *sight) draw(m Mind, dice *rand.Rand) {
	var lost sight
	for i, line := range &board.Lines {
		lost[m.losesSight(easeOf(line), dice)].lines |= 1 << i
	}
	for points := board.All; points != 0; points &= points - 1 {
		lost[m.losesSight(flingEase, dice)].flings |= board.Lowest(points)
	}
	seen := view{everyLine, board.All}
	for ply := range s {
		seen = view{seen.lines &^ lost[ply].lines, seen.flings &^ lost[ply].flings}
		s[ply] = seen
	}
}

// losesSight returns the first ply at which m overlooks a thing. Its own win is
// at ply 0, and is half as easy to miss as the opponent's at ply 1.
func (m Mind) losesSight(ease int, dice *rand.Rand) int {
	const never = maxPlies - 1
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
