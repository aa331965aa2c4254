package bot

import (
	"math/bits"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

// A position's score is a sum over the 69 lines, for the side that the bot
// plays. A line with both colours is worth nothing, and any other is worth this
// much, by its number of discs. The search relies on no entry being less than
// the one before it.
var (
	ownLine   = [4]int{0, oneDisc, twoDiscs, 28}
	theirLine = [4]int{0, oneDisc, twoDiscs, 30}
)

const oneDisc, twoDiscs = 1, 5

// A win scores winScore less the number of the move that makes it, so a quicker
// one is better. No sum of lines comes near that.
const (
	slowestWin = 9000 // a multiple of every grain
	winScore   = slowestWin + board.Cells
)

func decided(score int) bool { return max(score, -score) >= slowestWin }

// grain is the odd number to a multiple of which a search's sums are rounded.
// Finer differences say little about a position, and would leave so few equal
// moves that games repeat.
type grain int

// grainAt is finer for the first moves, when a few points are all that tell the
// centre from its neighbours.
func grainAt(plies int) grain { return grain(min(plies|1, 5)) }

func (g grain) round(sum int) int {
	if decided(sum) {
		return sum
	}
	return (sum+slowestWin+int(g/2))/int(g)*int(g) - slowestWin
}

// leastSum returns the least sum that rounds to score or more.
func (g grain) leastSum(score int) int {
	if decided(score) {
		return score
	}
	return g.round(score+int(g/2)) - int(g/2)
}

// tally counts one side's discs in the 48 lines that cross columns, all at once.
// Each line has a bit in each word, so a move updates them in five operations.
type tally struct{ atLeast1, atLeast2, atLeast3 uint64 }

func (t tally) with(cell int) tally {
	lines := board.Through[cell&63]
	return tally{t.atLeast1 | lines, t.atLeast2 | t.atLeast1&lines, t.atLeast3 | t.atLeast2&lines}
}

// next returns the lines in which a disc would be the first, second and third.
func (t tally) next() tally {
	return tally{^t.atLeast1, t.atLeast1 &^ t.atLeast2, t.atLeast2 &^ t.atLeast3}
}

func (t tally) outside(lines uint64) tally {
	return tally{t.atLeast1 &^ lines, t.atLeast2 &^ lines, t.atLeast3 &^ lines}
}

// worth sums the lines that hold none of the opponent's discs. third is what a
// line's third disc adds to its worth.
func (t tally) worth(blocked uint64, third int) int {
	return oneDisc*bits.OnesCount64(t.atLeast1&^blocked) +
		(twoDiscs-oneDisc)*bits.OnesCount64(t.atLeast2&^blocked) +
		third*bits.OnesCount64(t.atLeast3&^blocked)
}

// viewpoint scores positions for one side, whichever of the two the bot plays.
type viewpoint struct {
	myThird, theirThird int
	// upright is the worth of one column's three upright lines. Its index is
	// the side's discs plus all the discs, which differs for every column.
	upright [1 << (connect4.Rows + 1)]int16
}

// viewpoints are the bot's, and then its opponent's.
var viewpoints = [2]viewpoint{newViewpoint(ownLine, theirLine), newViewpoint(theirLine, ownLine)}

func newViewpoint(mine, theirs [4]int) viewpoint {
	v := viewpoint{myThird: mine[3] - twoDiscs, theirThird: theirs[3] - twoDiscs}
	for height := range connect4.Rows + 1 {
		occupied := uint(1)<<height - 1
		for discs := range occupied + 1 {
			for line := uint(0b1111); line <= uint(board.FirstColumn); line <<= 1 {
				own, other := bits.OnesCount(discs&line), bits.OnesCount((discs^occupied)&line)
				if own+other < len(mine) && (own == 0 || other == 0) {
					v.upright[discs+occupied] += int16(mine[own] - theirs[other])
				}
			}
		}
	}
	return v
}

// uprightGain returns what a disc in cell adds to the upright lines' worth.
// key is the mover's discs plus all the discs.
func (v *viewpoint) uprightGain(key uint64, cell int) int {
	const mask = uint64(len(v.upright) - 1)
	before := key >> (cell & 56)
	after := before + 2<<(cell&7)
	return int(v.upright[after&mask]) - int(v.upright[before&mask])
}
