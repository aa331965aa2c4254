package search

import (
	"sync/atomic"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/solver/internal/order"
	"github.com/inarow/inarow/connect4/solver/internal/table"
)

const (
	// latePly is where a worker's own small table takes over. A later position
	// is quicker to search again than to fetch from main memory.
	latePly = 30
	// lastSharedPly is where subtrees get too small to divide between threads.
	lastSharedPly = 24
)

// pollInterval is the number of nodes between looks at the outside world.
const pollInterval = 512

// Shared is what the workers of one solver have in common.
//
// Threads cooperate as in Jean-Christophe Weill's ABDADA. All search the same
// tree, and each announces the early nodes that it is in. A thread puts off a
// move that another has announced, and drops a node once the table shows that
// another has answered it. Every thread still proves its own answer from true
// table entries, so timing changes the work done, and never the score.
type Shared struct {
	Table table.Table
	// Parallel says that there is more than one worker.
	Parallel bool
	busy     [1 << busyBits]atomic.Uint64
}

const busyBits = 12

func (s *Shared) busySlot(hash uint64) *atomic.Uint64 { return &s.busy[hash>>(64-busyBits)] }

func (s *Shared) isBusy(hash uint64) bool { return s.busySlot(hash).Load() == hash }

// Supervisor is asked, every fraction of a millisecond, whether to give up.
type Supervisor interface {
	Interrupted(nodes uint64) bool
}

// Worker is one thread's state.
type Worker struct {
	path    [64]frame
	history order.History
	nodes   uint64
	late    table.Table
	shared  *Shared
	// sharedBelow is the ply from which moves aren't announced.
	sharedBelow int

	supervisor Supervisor
	rootPly    int
	// While the stack unwinds, the node at unwindPly returns unwindScore.
	unwindPly, unwindScore int
}

// NewWorker returns a worker that searches on shared.
func NewWorker(shared *Shared) *Worker {
	w := &Worker{shared: shared, late: make(table.Table, table.MinBuckets)}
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
	w.history = order.History{}
}

// Probe returns a lower bound on root's score if that is at least beta, and
// otherwise an upper bound below beta. ok is false if the supervisor
// interrupted it. root must have no win on the move, a move that doesn't lose
// at once, and fewer than 40 discs.
func (w *Worker) Probe(root *board.Node, ply, beta int, supervisor Supervisor) (bound int, ok bool) {
	f := &w.path[ply]
	f.Node, f.last = *root, 0
	f.ownHash = table.Hash(board.Key(root.Mover, root.Occupied))
	f.own = w.tableAt(ply).Bucket(f.ownHash)
	if bound, settled := settle(f.own.Find(f.ownHash), beta); settled {
		return bound, true
	}
	w.supervisor, w.rootPly = supervisor, ply
	bound = w.search(ply, beta, board.Safe(root.Occupied, root.OtherThreats))
	w.supervisor = nil
	return bound, bound != aborted
}

func (w *Worker) tableAt(ply int) table.Table {
	if ply >= latePly {
		return w.late
	}
	return w.shared.Table
}

func (w *Worker) searchAnnounced(ply, beta int, safe uint64) int {
	hash := w.path[ply].ownHash
	slot := w.shared.busySlot(hash)
	announced := slot.CompareAndSwap(0, hash)
	score := w.search(ply, beta, safe)
	if announced {
		slot.Store(0)
	}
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
	return aborted
}
