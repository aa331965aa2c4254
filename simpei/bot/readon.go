package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/inarow/inarow/simpei/internal/board"
)

const (
	// badlyOff is the score from which a fling is worth reading further.
	badlyOff = 30
	// readOnWidth bounds the flings read further: four pieces can land in 2,380 ways.
	readOnWidth = 24
)

// decisive outweighs any sum of line scores.
const decisive = 1 << 20

// judgeByLines keeps the candidates whose boards score best. If that takes a
// fling that leaves the opponent badly off, it chooses among the best such
// flings by the board after its own next move. It returns the plies read.
func (c *choices) judgeByLines() (depth int) {
	best := c.rate(func(m candidate) int { return judge(m.after) })
	crushing := func(m candidate) bool { return !enclosesNothing(m) && m.score >= badlyOff && safety(m) == safe }
	if !slices.ContainsFunc(c.left, func(m candidate) bool { return m.score == best && crushing(m) }) {
		c.dropBelow(best)
		return flingDepth
	}

	c.left = slices.DeleteFunc(c.left, func(m candidate) bool { return !crushing(m) })
	// The shuffle gives equal flings an equal chance of making the cut.
	c.random.Shuffle(len(c.left), func(i, j int) { c.left[i], c.left[j] = c.left[j], c.left[i] })
	slices.SortFunc(c.left, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	c.left = c.left[:min(len(c.left), readOnWidth)]

	floor := math.MinInt
	c.maximise(func(m candidate) int {
		score := c.afterBestReply(m.after, floor)
		floor = max(floor, score)
		return score
	})
	return readOnDepth
}

// afterBestReply returns the score that the opponent, to move in p and unable
// to win, can hold us to after our next move. It stops once that is below
// floor, since the fling has then lost to another.
func (c *choices) afterBestReply(p board.Position, floor int) int {
	worst := decisive
	for reply := range p.Moves {
		worst = min(worst, c.bestFollowUp(p.Play(reply), worst))
		if worst < floor {
			break
		}
	}
	return worst
}

// bestFollowUp returns the score of our best move in p. It stops on reaching
// ceiling, since the opponent then has a reply that is at least as good.
func (c *choices) bestFollowUp(p board.Position, ceiling int) int {
	c.nodes++
	if p.Wins() != 0 {
		return decisive
	}
	best := -decisive
	for m := range p.Moves {
		c.nodes++
		if after := p.Play(m); after.Wins() == 0 {
			best = max(best, judge(after))
		}
		if best >= ceiling {
			break
		}
	}
	return best
}
