package narrow

import (
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/sized"
)

// frame is a node on the current path.
type frame struct {
	node
	children [sized.MaxColumns]child
	// queue holds the indexes of the children to search, under their priorities.
	queue [2 * sized.MaxColumns]int
	// What the node was asked, and where its answer goes.
	beta int
	own  slot
	// last is the cell of the move that led here.
	last uint8
	// leftOfProof is the columns to the left of the latest move that had a proof
	// at this depth.
	leftOfProof proof.Cells
}

// child is a move, the mover's threats after it, and the replies that don't
// lose at once.
type child struct {
	threats, safe   proof.Cells
	slot            slot
	cell, unstopped uint8
}

const (
	indexBits = 4
	indexMask = 1<<indexBits - 1
)

// search returns a lower bound on the score if that is at least beta, and
// otherwise an upper bound below beta. The node must have no win on the move,
// and safe, its moves that don't lose at once, must not be empty.
func (w *worker) search(f *frame, beta int, safe proof.Cells) int {
	f.beta = beta
	nodesBefore := w.nodes
	w.nodes++
	if w.nodes%probing.PollInterval == 0 && w.poll(f.Left) {
		return w.unwind(f.Left)
	}
	if worst := -probing.WinWith(f.Left - 3); worst >= beta {
		return worst
	}
	children, wins := w.expand(f, safe)
	if wins {
		return probing.WinWith(f.Left - 2)
	}
	if best := probing.WinWith(f.Left - 4); best < beta {
		return best
	}

	// The table's buckets are on their way from memory meanwhile.
	w.prover.Position = f.Position
	w.prover.Ask(beta)
	likeliest := min((safe & f.leftOfProof).Count(), len(children)-1)
	if bound, ok := w.prove(f, &children[likeliest]); ok {
		return bound
	}

	best, queue := floor, f.queue[:0]
	for i := range children {
		switch bound, settled := settle(children[i].slot, 1-beta); {
		case !settled:
			queue = append(queue, i)
		case -bound >= beta:
			return -bound
		default:
			best = max(best, -bound)
		}
	}
	for _, i := range queue {
		if i != likeliest {
			if bound, ok := w.prove(f, &children[i]); ok {
				return bound
			}
		}
	}
	if len(queue) > 1 {
		w.sort(f, queue)
	}

	// A child that another thread is busy with goes to the back.
	shares, undeferred := w.shared.Parallel && f.Left > sharedCells, len(queue)
	for at := 0; at < len(queue); at++ {
		c := &children[queue[at]&indexMask]
		score, settled := 0, false
		if at > 0 {
			score, settled = settle(c.slot, 1-beta)
		}
		if !settled {
			if shares && at > 0 && at < undeferred && w.shared.IsBusy(c.slot.Hash) {
				queue = append(queue, queue[at])
				continue
			}
			if score = w.visit(f, c, shares); score == probing.Aborted {
				return w.unwind(f.Left)
			}
		}
		if score = -score; score >= beta {
			if len(queue) > 1 {
				w.history.Reward(f.Left, f.last, c.cell)
				for _, tried := range queue[:at] {
					w.history.Penalise(f.Left, f.last, children[tried&indexMask].cell)
				}
			}
			f.own.Store(score, ceiling, w.nodes-nodesBefore)
			return score
		}
		best = max(best, score)
	}
	f.own.Store(floor, best, w.nodes-nodesBefore)
	return best
}

// expand describes the given moves. It stops at one that leaves the opponent
// nothing safe, which is the quickest win there can be.
func (w *worker) expand(f *frame, moves proof.Cells) (children []child, wins bool) {
	s, t := w.shape, w.tableAt(f.Left-1)
	playable := s.Playable(f.Mover.Discs | f.Other.Discs)
	near, upright := f.Mover.Open&f.Mover.Near, s.TwoShort(f.Mover.Discs)
	count := 0
	for ; moves != 0; moves = moves.Rest() {
		c := &f.children[count]
		count++
		c.cell = moves.Lowest()
		move := &s.Cell[c.cell]
		// Most moves make one threat at most, and a line that isn't there has no cells.
		lines := near & move.Through
		made := s.Line[lines.Lowest()].Cells | (move.Bit&upright)<<1
		for lines = lines.Rest(); lines != 0; lines = lines.Rest() {
			made |= s.Line[lines.Lowest()].Cells
		}
		c.threats = f.Mover.Threats | made&s.All&^(f.Mover.Discs|move.Bit)
		if c.safe = safeMoves(playable^move.Bit|move.Bit<<1&s.All, c.threats); c.safe == 0 {
			return nil, true
		}
		c.slot = locate(t, keyAfter(f.key, move.Bit, f.Left), keyAfter(f.image, w.image[c.cell], f.Left), w.Bits)
		c.slot.Prefetch()
	}
	return f.children[:count], false
}

// prove looks for a fixed strategy after a move. The prover must be at the node.
func (w *worker) prove(f *frame, c *child) (bound int, ok bool) {
	if bound, ok = w.prover.Try(c.cell, c.threats); ok {
		f.leftOfProof = w.leftOf[c.cell]
		f.own.Store(bound, ceiling, 1)
	}
	c.unstopped = uint8(w.prover.Unstopped)
	return bound, ok
}

// visit searches a child, and may tell the other threads so.
func (w *worker) visit(f *frame, c *child, announce bool) int {
	next := &w.path[f.Left-1]
	w.play(&f.node, &next.node, c.cell, c.threats)
	next.own, next.last = c.slot, c.cell
	if !announce {
		return w.search(next, 1-f.beta, c.safe)
	}
	w.shared.Announce(c.slot.Hash)
	score := w.search(next, 1-f.beta, c.safe)
	w.shared.Withdraw(c.slot.Hash)
	return score
}

// settle answers a search from what the table knows, if that is enough.
func settle(s slot, beta int) (bound int, settled bool) {
	known := s.Find()
	return probing.Settle(known.Lower(), known.Upper(), beta)
}

// sort puts the queue in order of priority. The prover must be at the node.
func (w *worker) sort(f *frame, queue []int) {
	situation := order.Situation(f.Left, f.beta)
	weights, cellWeights := &order.Fitted[situation], &w.cellWeights[situation]
	for at, i := range queue {
		c := &f.children[i]
		priority := order.Rating(weights, &w.prover, c.cell, c.threats, c.safe) +
			int(cellWeights[c.cell]) + int(weights.Unstopped[c.unstopped]) + w.history.Bonus(f.Left, f.last, c.cell)
		// Inserting by min and max has no branch to mispredict.
		entry := priority<<indexBits | i
		for before := range queue[:at] {
			queue[before], entry = max(queue[before], entry), min(queue[before], entry)
		}
		queue[at] = entry
	}
}
