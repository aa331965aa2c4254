package search

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
)

const (
	// latePly is where a worker's own small table takes over. A later position
	// is quicker to search again than to fetch from main memory.
	latePly = 30
	// lastSharedPly is where subtrees get too small to divide between threads.
	lastSharedPly = 24
)

// Worker is one thread's state.
type Worker struct {
	path    [64]frame
	history order.History
	prover  proof.Prover
	nodes   uint64
	late    table.Table
	shared  *probing.Shared
	// sharedBelow is the ply from which moves aren't announced.
	sharedBelow int

	supervisor probing.Supervisor
	rootPly    int
	// While the stack unwinds, the node at unwindPly returns unwindScore.
	unwindPly, unwindScore int
}

// NewWorker returns a worker that searches on shared.
func NewWorker(shared *probing.Shared) probing.Worker[board.Node] {
	w := &Worker{shared: shared, late: table.Small(board.KeyBits)}
	w.prover.Shape = board.Shape()
	if shared.Parallel {
		w.sharedBelow = lastSharedPly
	}
	return w
}

// Nodes counts the nodes that the worker has ever searched.
func (w *Worker) Nodes() uint64 { return w.nodes }

// Forget clears what the worker has learnt, but not the shared table.
func (w *Worker) Forget() {
	clear(w.late)
	clear(w.path[:])
	w.history = order.History{}
}

// Probe is as [probing.Worker] says.
func (w *Worker) Probe(root *board.Node, beta int, supervisor probing.Supervisor) (bound int, ok bool) {
	ply := bits.OnesCount64(root.Occupied)
	f := &w.path[ply]
	f.Node, f.last = *root, 0
	f.ownHash = table.Hash(board.Key(root.Mover, root.Occupied))
	f.own = w.tableAt(ply).Bucket(f.ownHash, board.KeyBits)
	if bound, settled := settle(f.own.Find(f.ownHash), beta); settled {
		return bound, true
	}
	w.supervisor, w.rootPly = supervisor, ply
	bound = w.search(ply, beta, board.Safe(root.Occupied, root.OtherThreats))
	w.supervisor = nil
	return bound, bound != probing.Aborted
}

func (w *Worker) tableAt(ply int) table.Table {
	if ply >= latePly {
		return w.late
	}
	return w.shared.Table
}

func (w *Worker) searchAnnounced(ply, beta int, safe uint64) int {
	hash := w.path[ply].ownHash
	w.shared.Announce(hash)
	score := w.search(ply, beta, safe)
	w.shared.Withdraw(hash)
	return score
}

// poll reports whether the stack should unwind: wholly, or to the earliest
// node on the path that another thread has answered.
func (w *Worker) poll(ply int) bool {
	if w.supervisor.Interrupted(w.nodes) {
		w.unwindPly = -1
		return true
	}
	for at := w.rootPly; at <= min(ply, w.sharedBelow) && w.shared.Parallel; at++ {
		f := &w.path[at]
		if score, settled := settle(f.own.Find(f.ownHash), f.beta); settled {
			w.unwindPly, w.unwindScore = at, score
			return true
		}
	}
	return false
}

func (w *Worker) unwind(ply int) int {
	if ply == w.unwindPly {
		return w.unwindScore
	}
	return probing.Aborted
}
