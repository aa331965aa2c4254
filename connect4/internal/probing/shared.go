package probing

import (
	"sync/atomic"

	"github.com/inarow/inarow/connect4/internal/table"
)

// PollInterval is the number of nodes between a worker's looks at the outside world.
const PollInterval = 512

// Aborted stands in for a score while a search unwinds. Negated or not, it is
// no score.
const Aborted = 1000

// Shared is what the workers of one pool have in common.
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

// IsBusy reports whether a thread has announced the node.
func (s *Shared) IsBusy(hash uint64) bool { return s.busySlot(hash).Load() == hash }

// Announce tells the other threads of a node, if there is room.
func (s *Shared) Announce(hash uint64) { s.busySlot(hash).CompareAndSwap(0, hash) }

// Withdraw ends an announcement.
func (s *Shared) Withdraw(hash uint64) { s.busySlot(hash).CompareAndSwap(hash, 0) }

// Settle answers a probe from a table's bounds, if they are enough.
func Settle(lower, upper, beta int) (bound int, settled bool) {
	if lower >= beta {
		return lower, true
	}
	return upper, upper < beta
}
