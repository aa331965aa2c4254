// Package mind looks at a Simpei position as a person does.
//
// It reads ahead by alpha-beta, but it has only so much attention, of which a
// quiet move takes more than a forcing one. And the further it reads, the more
// it loses sight of: flings and diagonals first, then the lower world. Its
// errors are what follows from that, and are never drawn by lot.
//
// It uses whole numbers and no clock, so the same dice give the same answer on
// every machine.
package mind

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/simpei/internal/board"
)

// Mind is what a player notices.
type Mind struct {
	// Attention is what it can spend on one line of play, after its own move.
	Attention int
	// Lapse is the chance, in thousandths, that it overlooks a diagonal even for
	// a win or a block on the move. Fade is what each later ply adds to that.
	Lapse, Fade int
	// Whim is the most that a liking for a point adds to a move's score. It never
	// outweighs a win or a loss that was seen.
	Whim int
}

// What a move takes of a mind's attention.
const (
	quietCost   = 2
	forcingCost = 1 // a reach, or the answer to one
)

// A win scores won, less the plies to it. No impression comes near that.
const (
	won     = 10_000
	decided = won - maxPlies
)

const (
	// patience is the positions after which a mind goes back to its last full
	// reading. Flings can multiply the moves a hundredfold.
	patience     = 400_000
	nodesPerPoll = 1024
)

// Thought is the outcome of looking at a position.
type Thought struct {
	// Best is the index of the move that looks best.
	Best int
	// Depth is the plies read where every move is quiet.
	Depth int
	Nodes uint64
}

// Choose picks one of moves, which are legal in p.
func (m Mind) Choose(ctx context.Context, p board.Position, moves []board.Move, dice *rand.Rand) (Thought, error) {
	r := reading{ctx: ctx}
	r.sight.draw(m, dice)
	var liking [board.Bits + 1]int
	for point := range liking {
		liking[point] = dice.IntN(m.Whim + 1)
	}
	order := dice.Perm(len(moves))
	wins := r.sight[0].wins(p)
	if i := slices.IndexFunc(order, func(i int) bool { return moves[i].To&wins != 0 }); i >= 0 {
		return Thought{Best: order[i], Depth: 1, Nodes: 1}, nil
	}

	// Each reading starts with the best move of the one before.
	var thought Thought
	for attention := 0; attention <= m.Attention; attention++ {
		best, top := 0, -2*won
		for rank, i := range order {
			next := p.Play(moves[i])
			score := -r.read(next, 1, attention, -won, min(m.Whim-top, won))
			if max(score, -score) < decided {
				score += liking[pointNumber(moves[i].To)]
			}
			// Where it can't stop every reach, it still stops what it can.
			score -= board.Count(r.sight[1].wins(next))
			if score > top {
				best, top = rank, score
			}
		}
		if r.stopped {
			break
		}
		order[0], order[best] = order[best], order[0]
		thought.Depth = 1 + (attention+quietCost-1)/quietCost
		if max(top, -top) >= decided {
			break
		}
	}
	thought.Best, thought.Nodes = order[0], r.nodes
	return thought, r.err
}

// reading is one look at a position.
type reading struct {
	ctx     context.Context
	err     error
	sight   sight
	nodes   uint64
	stopped bool
}

// read returns the score of p for its mover, or a bound if that is outside
// alpha and beta. It means nothing once r.stopped is set.
func (r *reading) read(p board.Position, ply, attention, alpha, beta int) int {
	if r.nodes++; r.nodes%nodesPerPoll == 0 && !r.stopped {
		r.err = r.ctx.Err()
		r.stopped = r.err != nil || r.nodes >= patience
	}
	switch {
	case r.stopped:
		return 0
	case r.sight[ply].wins(p) != 0:
		return won - ply
	case attention <= 0:
		return impression(p)
	}
	threatened := r.sight[ply+1].wins(p.Swap()) != 0
	moved := false
	for m := range p.Moves {
		if m.Caught != 0 && m.To&r.sight[ply+1].flings == 0 {
			continue
		}
		moved = true
		next, cost := p.Play(m), quietCost
		if threatened || r.sight[ply+2].wins(next.Swap()) != 0 {
			cost = forcingCost
		}
		if alpha = max(alpha, -r.read(next, ply+1, attention-cost, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	if !moved {
		return impression(p)
	}
	return alpha
}

// What a side's features add to an impression.
const (
	reachScore   = 6
	twoScore     = 4
	encloseScore = 4
	centreScore  = 3
	upperScore   = 2
)

// impression scores p for its mover, without reading on.
func impression(p board.Position) int { return prospects(p) - prospects(p.Swap()) }

func prospects(p board.Position) int {
	twos, targets := board.Completions(p.Mover)&p.Empty(), p.Targets()
	return reachScore*board.Count(twos&targets) + twoScore*board.Count(twos) +
		encloseScore*board.Count(board.Enclosers(p.Mover, p.Other)&targets) +
		centreScore*board.Count(p.Mover&board.Centre) + upperScore*board.Count(p.Mover&board.Upper)
}
