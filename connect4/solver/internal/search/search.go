// Package search answers one question: is a position's score at least beta?
//
// It is a fail-soft, null-window negamax over the moves that don't lose at
// once. A node first tries to settle itself from its children without visiting
// them, by package proof and by the table, and only then recurses, in the order
// that package order suggests. Nothing here allocates.
package search

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
)

// frame is a node on the current path.
type frame struct {
	board.Node
	children
	// queue holds the indexes of the children to search.
	queue [8]int
	// unstopped tells how near each child came to a proof.
	unstopped [8]uint8
	// What the node was asked, and where its answer goes.
	beta    int
	ownHash uint64
	own     *table.Bucket
	// last is the cell of the move that led here.
	last uint8
	// leftOfProof is the columns to the left of the latest move that had a proof
	// at this ply. Neighbouring nodes tend to have theirs in the same column.
	leftOfProof uint64
}

// proved records the bound that a strategy gives to a child's move, and returns it.
func (f *frame) proved(child, bound int) int {
	f.leftOfProof = 1<<(f.Cell[child&7]&56) - 1
	f.own.Store(f.ownHash, bound, table.Ceiling, 1)
	return bound
}

// search returns a lower bound on the score if that is at least beta, and
// otherwise an upper bound below beta. The node at ply must have no win on the
// move, and safe, its moves that don't lose at once, must not be empty.
func (w *Worker) search(ply, beta int, safe uint64) int {
	f, next := &w.path[ply&63], &w.path[(ply+1)&63]
	f.beta = beta
	nodesBefore := w.nodes
	w.nodes++
	if w.nodes%probing.PollInterval == 0 && w.poll(ply) {
		return w.unwind(ply)
	}

	// 1. After a safe move, the opponent's next move can't win. This and the
	// next step settle every node from ply 39 on.
	if worst := -board.WinAt(ply + 3); worst >= beta {
		return worst
	}

	// 2. A move that leaves no safe reply is the quickest win there can be.
	// Without one, the mover needs at least two more moves first.
	if expand(&f.children, &f.Node, safe, w.tableAt(ply+1)) {
		return board.WinAt(ply + 2)
	}
	if best := board.WinAt(ply + 4); best < beta {
		return best
	}
	count := bits.OnesCount64(safe)

	// 3. Look for a fixed strategy after the move that is likeliest to have one.
	// The table's buckets are on their way from memory meanwhile.
	f.Describe(&w.prover.Position, ply)
	w.prover.Ask(beta)
	likeliest := min(bits.OnesCount64(safe&f.leftOfProof), count-1) & 7
	if bound, ok := w.prover.Try(f.Cell[likeliest], proof.Cells(f.Threats[likeliest])); ok {
		return f.proved(likeliest, bound)
	}
	f.unstopped[likeliest] = uint8(w.prover.Unstopped)

	// 4. Ask the table about every child.
	best, queued := table.Floor, 0
	queue := &f.queue
	for i := range count {
		known := f.bucket[i&7].Find(f.hash[i&7])
		if score := -known.Upper(); score >= beta {
			return score
		}
		if score := -known.Lower(); score < beta {
			best = max(best, score)
			continue
		}
		queue[queued&7] = i
		queued++
	}

	// 5. Look for a strategy after the other moves that it leaves open.
	for _, i := range queue[:queued&7] {
		if i &= 7; i != likeliest {
			if bound, ok := w.prover.Try(f.Cell[i], proof.Cells(f.Threats[i])); ok {
				return f.proved(i, bound)
			}
			f.unstopped[i] = uint8(w.prover.Unstopped)
		}
	}
	if queued > 1 {
		w.sort(f, ply, beta, count, queued)
	}

	// 6. Search them. One that another thread is busy with goes to the back.
	deferrals := queued - 1
	for at := 0; at < queued; at++ {
		i := queue[at&7] & 7
		score, settled := 0, false
		if at > 0 {
			score, settled = settle(f.bucket[i].Find(f.hash[i]), 1-beta)
		}
		if !settled {
			f.Play(&next.Node, uint(f.Cell[i]), f.Threats[i])
			next.ownHash, next.own, next.last = f.hash[i], f.bucket[i], f.Cell[i]
			switch {
			case ply >= w.sharedBelow:
				score = w.search(ply+1, 1-beta, f.Safe[i])
			case at > 0 && at <= deferrals && w.shared.IsBusy(f.hash[i]):
				queue[queued&7] = i
				queued++
				continue
			default:
				score = w.searchAnnounced(ply+1, 1-beta, f.Safe[i])
			}
			if score == probing.Aborted {
				return w.unwind(ply)
			}
		}
		if score = -score; score >= beta {
			if queued > 1 {
				w.history.Reward(ply, f.last, f.Cell[i])
				for tried := range at {
					w.history.Penalise(ply, f.last, f.Cell[queue[tried&7]&7])
				}
			}
			f.own.Store(f.ownHash, score, table.Ceiling, w.nodes-nodesBefore)
			return score
		}
		best = max(best, score)
	}
	f.own.Store(f.ownHash, table.Floor, best, w.nodes-nodesBefore)
	return best
}

// settle answers a search from what the table knows, if that is enough.
func settle(known table.Entry, beta int) (score int, settled bool) {
	return probing.Settle(known.Lower(), known.Upper(), beta)
}

// sort puts the first n of the queue in order of priority. The priority stays
// in the bits above the index.
func (w *Worker) sort(f *frame, ply, beta, count, n int) {
	queue := &f.queue
	var priorities [8]int32
	weights := &order.Fitted[order.Situation(board.Cells-ply, beta)]
	weights.Rate(&priorities, &w.prover, &f.Node, &f.Moves, count)
	for at := range n {
		i := queue[at&7] & 7
		cell := f.Cell[i] & 63
		priority := int(priorities[i]) + int(weights.Cell[cell]) + int(weights.Unstopped[f.unstopped[i]&7])
		entry := (priority+w.history.Bonus(ply, f.last, cell))<<3 | i
		// Inserting by min and max has no branch to mispredict.
		for before := range at {
			slot := &queue[before&7]
			*slot, entry = max(*slot, entry), min(*slot, entry)
		}
		queue[at&7] = entry
	}
}
