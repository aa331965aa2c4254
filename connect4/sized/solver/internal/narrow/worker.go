package narrow

import (
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/solver/internal/layout"
)

const (
	// lateCells is how many cells are left when a worker's own small table takes
	// over. Such a position is quicker to search again than to fetch from memory.
	lateCells = 12
	// sharedCells is how many are left when subtrees get too small to divide
	// between threads.
	sharedCells = 18
)

// worker is one thread's state.
type worker struct {
	*geometry
	// path is indexed by the number of cells left.
	path    []frame
	prover  proof.Prover
	history order.History
	// cellWeights is for each situation and cell.
	cellWeights *[order.Situations][256]int16
	nodes       uint64
	late        table.Table
	shared      *probing.Shared

	supervisor probing.Supervisor
	rootLeft   int
	// While the stack unwinds, the node at unwindLeft returns unwindScore.
	unwindLeft, unwindScore int
}

// Workers returns what makes a pool's workers for a board.
func Workers(board layout.Board) func(*probing.Shared) probing.Worker[sized.Position] {
	g, weights := newGeometry(board), order.CellWeights(board.Columns, board.Rows, board.Stride)
	return func(shared *probing.Shared) probing.Worker[sized.Position] {
		w := &worker{geometry: g, path: make([]frame, g.Cells()+1), cellWeights: weights, shared: shared}
		w.prover.Shape, w.late = g.shape, table.Small(g.Bits)
		return w
	}
}

func (w *worker) Nodes() uint64 { return w.nodes }

func (w *worker) Forget() {
	clear(w.late)
	clear(w.path)
	w.history = order.History{}
}

func (w *worker) Probe(root *sized.Position, beta int, supervisor probing.Supervisor) (bound int, ok bool) {
	n := w.newNode(*root)
	f := &w.path[n.Left]
	f.node, f.last, f.own = n, 0, locate(w.tableAt(n.Left), n.key, n.image, w.Bits)
	if bound, settled := settle(f.own, beta); settled {
		return bound, true
	}
	w.supervisor, w.rootLeft = supervisor, n.Left
	bound = w.search(f, beta, safeMoves(w.shape.Playable(n.Mover.Discs|n.Other.Discs), n.Other.Threats))
	w.supervisor = nil
	return bound, bound != probing.Aborted
}

func (w *worker) tableAt(left int) table.Table {
	if left <= lateCells {
		return w.late
	}
	return w.shared.Table
}

// poll reports whether the stack should unwind: wholly, or to the earliest
// node on the path that another thread has answered.
func (w *worker) poll(left int) bool {
	if w.supervisor.Interrupted(w.nodes) {
		w.unwindLeft = -1
		return true
	}
	for at := w.rootLeft; at >= max(left, sharedCells) && w.shared.Parallel; at-- {
		if score, settled := settle(w.path[at].own, w.path[at].beta); settled {
			w.unwindLeft, w.unwindScore = at, score
			return true
		}
	}
	return false
}

func (w *worker) unwind(left int) int {
	if left == w.unwindLeft {
		return w.unwindScore
	}
	return probing.Aborted
}
