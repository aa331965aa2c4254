// Package mind looks at a Four in a Row position as a person does.
//
// It reads ahead by alpha-beta, but it has only so much attention, of which a
// quiet move takes more than a forcing one. And it loses sight of lines: the
// diagonals soonest, and more of them the further it reads. Its errors are
// what follows from that, and are never drawn by lot.
//
// It uses whole numbers and no clock, so the same dice give the same answer on
// every machine.
package mind

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
)

// Mind is what a player notices.
type Mind struct {
	// Attention is what it can spend on one line of play, after its own move.
	Attention int
	// Lapse is the chance, in thousandths, that it overlooks a diagonal even for
	// a win or a block on the move. Fade is what each later ply adds to that.
	Lapse, Fade int
	// Parity says that it knows on which rows a threat will come true.
	Parity bool
	// Whim is the most that a liking for a column adds to its score. It never
	// outweighs a win or a loss that was seen.
	Whim int
}

// What a move takes of a mind's attention.
const (
	quietCost   = 3
	forcingCost = 1 // a threat to win on the next move, or its block
)

// Depth returns the plies that m reads where every move is quiet.
func (m Mind) Depth() int { return 1 + (m.Attention+quietCost-1)/quietCost }

// A win scores won, less the plies to it. No impression comes near that.
const (
	won     = 10_000
	decided = won - board.Cells
)

const nodesPerPoll = 1024

// Idea is a move, and how good it looks.
type Idea struct {
	Column connect4.Column
	Score  int
}

// Consider returns the moves that m would think of in an unfinished position,
// best first, and the number of positions that it looked at.
func (m Mind) Consider(ctx context.Context, p connect4.Position, dice *rand.Rand) (ideas []Idea, nodes uint64, err error) {
	r := reading{ctx: ctx, parity: m.Parity}
	r.sight.draw(m, dice)
	root := board.NewNode(p.Bitboards())
	moves := board.Playable(root.Occupied)
	wins := r.sight[0].threats(root.Mover, root.MoverThreats&moves)
	blocks := r.sight[1].threats(root.Mover^root.Occupied, root.OtherThreats&moves)
	for moves = cmp.Or(wins, blocks, moves); moves != 0; moves &= moves - 1 {
		cell, score := board.Lowest(moves), won
		if wins == 0 {
			var child board.Node
			play(&root, &child, cell)
			score = -r.read(&child, 1, m.Attention, -won, won)
		}
		if max(score, -score) < decided {
			score += dice.IntN(m.Whim + 1)
		}
		ideas = append(ideas, Idea{connect4.Column(cell / board.Stride), score})
	}
	dice.Shuffle(len(ideas), func(i, j int) { ideas[i], ideas[j] = ideas[j], ideas[i] })
	slices.SortStableFunc(ideas, func(a, b Idea) int { return b.Score - a.Score })
	return ideas, r.nodes, r.err
}

// reading is one look at a position.
type reading struct {
	ctx    context.Context
	err    error
	sight  sight
	parity bool
	nodes  uint64
}

var centreFirst = connect4.CentreFirst()

// read returns the score of n for its mover, or a bound if that is outside
// alpha and beta. It means nothing once r.err is set.
func (r *reading) read(n *board.Node, ply, attention, alpha, beta int) int {
	if r.nodes++; r.nodes%nodesPerPoll == 0 && r.err == nil {
		r.err = r.ctx.Err()
	}
	moves := board.Playable(n.Occupied)
	switch {
	case moves == 0 || r.err != nil:
		return 0
	case r.sight[ply].threats(n.Mover, n.MoverThreats&moves) != 0:
		return won - ply
	case attention <= 0:
		return r.impression(n, ply)
	}
	blocks := r.sight[ply+1].threats(n.Mover^n.Occupied, n.OtherThreats&moves)
	moves = cmp.Or(blocks, moves)
	for _, column := range centreFirst {
		move := moves & board.Column(uint(column)*board.Stride)
		if move == 0 {
			continue
		}
		var child board.Node
		play(n, &child, board.Lowest(move))
		cost := quietCost
		if blocks != 0 || r.sight[ply+2].threats(n.Mover|move, child.OtherThreats&board.Playable(child.Occupied)) != 0 {
			cost = forcingCost
		}
		if alpha = max(alpha, -r.read(&child, ply+1, attention-cost, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

func play(n, child *board.Node, cell uint) {
	move := uint64(1) << cell
	n.Play(child, cell, board.Threats(n.Mover|move, n.Occupied|move))
}

// What a side's features add to an impression.
const (
	openLineScore = 2
	twoScore      = 4
	threatScore   = 12
	ownRowScore   = 36
)

// impression scores n for its mover, without reading on.
func (r *reading) impression(n *board.Node, ply int) int {
	seen := r.sight[ply]
	mine, theirs := seen.threats(n.Mover, n.MoverThreats), seen.threats(n.Mover^n.Occupied, n.OtherThreats)
	score := openLineScore*lead(n.MoverLines, n.OtherLines) +
		twoScore*lead(n.MoverLines&n.MoverTwos&seen.crossing, n.OtherLines&n.OtherTwos&seen.crossing) +
		threatScore*lead(mine, theirs)
	if r.parity {
		myRows := board.OddRows << (bits.OnesCount64(n.Occupied) & 1)
		// A threat right above one of the opponent's never comes true.
		score += ownRowScore * lead(mine&myRows&^(theirs<<1), theirs&^myRows&^(mine<<1))
	}
	return score
}

func lead(mine, theirs uint64) int { return bits.OnesCount64(mine) - bits.OnesCount64(theirs) }
