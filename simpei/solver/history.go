package solver

import (
	"context"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
)

// The table knows positions, and a game also has a history, which can draw it.
//
// The quickest win comes nearer with every ply, so it meets no position twice.
// All that matters of the history is therefore the positions that have already
// stood twice: to enter one is a draw. Those draws can only delay or stop a win
// that the table promises, and never give one to the other side. So the table's
// plies are a lower bound, and are exact when they are fewer than those of
// every repeated position. That settles most games with no search.
//
// Otherwise a search tries to bear the bound out, with one move for the winner
// and every move for the loser. Where it fails it raises the bound, and tries
// again. It visits the winner's strategy, and the detours that the draws force.
// A win that would come after the move limit is a draw as well.

const (
	// longestWin is the most plies in the table.
	longestWin = 49
	// never is the length of a win that can't be forced.
	never = 2 * game.MaxMoves
)

// bound is the least number of plies in which a position's winner can win.
type bound struct {
	plies int16
	exact bool
}

// history finds the values that hold in one game. After a failure its results
// mean nothing, and err holds the cause.
type history struct {
	*table
	ctx context.Context
	err error
	// untouched is the number of plies below which the table's values hold.
	untouched int
	bounds    map[uint32]bound
}

// node is a position, with the colours that repetition tells apart.
type node struct {
	board.Position
	turn game.Side
}

func nodeOf(p simpei.Position) node {
	turn := p.Turn()
	return node{board.Position{Mover: board.Set(p.Pieces(turn)), Other: board.Set(p.Pieces(turn.Other()))}, turn}
}

func (h *history) key(n node) uint32 {
	return uint32(h.id(n.Mover))<<16 | uint32(h.id(n.Other))<<1 | uint32(n.turn&1)
}

func newHistory(ctx context.Context, t *table, g simpei.Game) *history {
	h := &history{table: t, ctx: ctx, untouched: never, bounds: map[uint32]bound{}}
	for _, p := range g.Repeated() {
		if n := nodeOf(p); h.tabled(n) != 0 {
			h.untouched = min(h.untouched, h.tabled(n))
			h.bounds[h.key(n)] = bound{never, true}
		}
	}
	return h
}

// tabled returns the table's plies for n. Most positions are won at once, which
// the rules say sooner than memory does.
func (h *history) tabled(n node) int {
	if n.Wins() != 0 {
		return int(winsNow)
	}
	tabled, err := h.lookup(n.Position)
	if err != nil {
		h.err = err
	}
	return int(tabled)
}

// value returns what p is worth to its mover once a move has led to it, with
// left plies to go before the move limit.
func (h *history) value(p simpei.Position, left int) game.Value {
	n := nodeOf(p)
	tabled := h.tabled(n)
	if tabled == 0 {
		return game.Value{}
	}
	for limit := min(longestWin, left); ; limit++ {
		switch length := h.length(n, tabled, limit); {
		case length <= limit:
			return game.Value{Outcome: valueOf(plies(tabled)).Outcome, Plies: length}
		case length > left || h.err != nil:
			return game.Value{}
		}
		h.drawCircles()
	}
}

// length returns the plies that the win from n takes if they are within limit,
// and otherwise a lower bound that is beyond it.
func (h *history) length(n node, tabled, limit int) int {
	if tabled < h.untouched || tabled > limit {
		return tabled
	}
	key := h.key(n)
	b, known := h.bounds[key]
	if !known {
		b = bound{int16(tabled), tabled == h.untouched}
	}
	for !b.exact && int(b.plies) <= limit && h.err == nil {
		backed := h.backUp(n, int(b.plies))
		b = bound{int16(backed), backed <= int(b.plies)}
		h.bounds[key] = b
	}
	return int(b.plies)
}

// backUp returns target, a lower bound for n, if n's moves bear it out, and
// otherwise a higher one.
func (h *history) backUp(n node, target int) int {
	if err := h.ctx.Err(); err != nil {
		h.err = err
	}
	winning, best := target%2 == 1, never
	for m := range n.Moves {
		next := node{n.Play(m), n.turn.Other()}
		tabled := h.tabled(next)
		if winning && (tabled == 0 || tabled%2 == 1) {
			continue
		}
		length := min(1+h.length(next, tabled, target-1), never)
		if winning == (length <= target) {
			return length
		}
		best = min(best, length)
	}
	if winning {
		return best
	}
	return target
}

// drawCircles stops bounds from rising for ever where the winner can only go
// round in circles. A win passes through every smaller number of plies, and no
// bound is more than one above what its moves give. So if no position has some
// number, all those above it are draws: the gap heuristic of push-relabel.
func (h *history) drawCircles() {
	var taken [never + 1]bool
	for _, b := range h.bounds {
		taken[b.plies] = true
	}
	gap := int16(longestWin + 1)
	for taken[gap] {
		gap++
	}
	for key, b := range h.bounds {
		if b.plies > gap {
			h.bounds[key] = bound{never, true}
		}
	}
}
