package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
)

// candidate is a move that no rule has turned down yet.
type candidate struct {
	move simpei.Move
	// after is the board after the move, so its Mover is the opponent.
	after board.Position
	score int
}

// choices is the candidates of one turn. There is always at least one.
type choices struct {
	ctx    context.Context
	random *rand.Rand
	before board.Position
	left   []candidate
	// nodes counts the boards looked at.
	nodes uint64
}

func boardOf(p simpei.Position) board.Position {
	return board.Position{Mover: board.Set(p.Pieces(p.Turn())), Other: board.Set(p.Pieces(p.Turn().Other()))}
}

func (c *choices) reset(ctx context.Context, p simpei.Position) {
	c.ctx, c.before, c.nodes = ctx, boardOf(p), 0
	c.left = slices.Grow(c.left[:0], p.CountMoves())
	for m := range p.Moves() {
		c.left = append(c.left, candidate{move: m, after: boardOf(p.Play(m))})
	}
}

// rate gives each candidate a score, and returns the highest.
func (c *choices) rate(score func(candidate) int) (best int) {
	best = math.MinInt
	for i := range c.left {
		if c.ctx.Err() == nil {
			c.nodes++
			c.left[i].score = score(c.left[i])
		}
		best = max(best, c.left[i].score)
	}
	return best
}

func (c *choices) dropBelow(least int) {
	c.left = slices.DeleteFunc(c.left, func(m candidate) bool { return m.score < least })
}

// maximise keeps the candidates with the highest score, and returns it.
func (c *choices) maximise(score func(candidate) int) int {
	best := c.rate(score)
	c.dropBelow(best)
	return best
}

// prefer keeps the candidates that pass a test, or all of them if none does.
// It reports whether any did.
func (c *choices) prefer(test func(candidate) bool) bool {
	return c.maximise(func(m candidate) int {
		if test(m) {
			return 1
		}
		return 0
	}) == 1
}
