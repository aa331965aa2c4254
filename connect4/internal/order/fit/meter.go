package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/internal/table"
)

// sample is a node at which some move succeeded.
type sample struct {
	situation int
	// spent is what the node cost in the order that the weights then gave.
	spent float64
	moves []measuredMove
}

type measuredMove struct {
	cell      uint
	features  [order.Features]int8
	unstopped int
	// cost is the nodes that the node takes when this move is tried first.
	cost float64
}

type candidate struct {
	cell                uint
	threats, safe       uint64
	unstopped, priority int
}

// meter is a plain version of the search that can take back what it stored, so
// that trying a move out leaves no trace.
type meter struct {
	weights weightSets
	random  *rand.Rand
	samples []sample

	table   table.Table
	journal []overwritten
	history order.History
	prover  proof.Prover
	// last holds the cell of the move that led to each ply.
	last [board.Cells + 1]uint8
	// A trial gives up when nodes passes limit. Outside one, limit is noLimit.
	nodes, limit int
}

type overwritten struct {
	bucket *table.Bucket
	was    table.Bucket
}

const noLimit = math.MaxInt

func newMeter(random *rand.Rand) *meter {
	return &meter{random: random, table: make(table.Table, 1<<19), prover: proof.Prover{Shape: board.Shape()}, limit: noLimit}
}

// measure finds a position's score as the solver would, taking samples.
func (m *meter) measure(root board.Node, ply int) {
	low, high := -board.WinAt(ply+3), board.WinAt(ply+2)
	for low < high {
		beta := min(max(1, low+1), high)
		if m.reaches(&root, ply, beta) {
			low = beta
		} else {
			high = beta - 1
		}
	}
	m.rewind(0)
}

func (m *meter) rewind(to int) {
	for _, entry := range slices.Backward(m.journal[to:]) {
		*entry.bucket = entry.was
	}
	m.journal = m.journal[:to]
}

// reaches reports whether the node's score is at least beta.
func (m *meter) reaches(n *board.Node, ply, beta int) bool {
	hash := table.Hash(board.Key(n.Mover, n.Occupied))
	bucket := m.table.Bucket(hash, board.KeyBits)
	if known := bucket.Find(hash); known.Lower() >= beta || known.Upper() < beta {
		return known.Lower() >= beta
	}
	nodesBefore, journalBefore := m.nodes, len(m.journal)
	m.nodes++
	var room [7]candidate
	moves, success := m.candidates(n, ply, beta, room[:0])
	if m.nodes > m.limit {
		return false
	}
	for i := 0; i < len(moves) && !success; i++ {
		if success = m.succeeds(n, ply, beta, moves[i]); success && len(moves) > 1 {
			m.history.Reward(ply, m.last[ply], uint8(moves[i].cell))
			for _, tried := range moves[:i] {
				m.history.Penalise(ply, m.last[ply], uint8(tried.cell))
			}
			if spent := m.nodes - nodesBefore; m.limit == noLimit && m.random.Float64() < sampleRate(spent) {
				m.sample(n, ply, beta, moves, i, spent, journalBefore)
			}
		}
	}
	m.journal = append(m.journal, overwritten{bucket, *bucket})
	if success {
		bucket.Store(hash, beta, table.Ceiling, uint64(m.nodes-nodesBefore))
	} else {
		bucket.Store(hash, table.Floor, beta-1, uint64(m.nodes-nodesBefore))
	}
	return success
}

// sampleRate favours costly nodes, which are few and matter most.
func sampleRate(spent int) float64 { return min(0.5, 0.005*float64(spent)) }

func (m *meter) succeeds(n *board.Node, ply, beta int, move candidate) bool {
	var child board.Node
	n.Play(&child, move.cell, move.threats)
	m.last[ply+1] = uint8(move.cell)
	return !m.reaches(&child, ply+1, 1-beta)
}

// candidates returns the moves that need a search, best first, or says that
// the node succeeds with none.
func (m *meter) candidates(n *board.Node, ply, beta int, moves []candidate) (_ []candidate, success bool) {
	if -board.WinAt(ply+3) >= beta {
		return nil, true
	}
	weights, other := &m.weights[order.Situation(board.Cells-ply, beta)], n.Mover^n.Occupied
	n.Describe(&m.prover.Position, ply)
	m.prover.Ask(beta)
	for safe := board.Safe(n.Occupied, n.OtherThreats); safe != 0; safe &= safe - 1 {
		move := candidate{cell: board.Lowest(safe)}
		occupied := n.Occupied | 1<<move.cell
		move.threats = board.Threats(occupied^other, occupied)
		if move.safe = board.Safe(occupied, move.threats); move.safe == 0 {
			return nil, board.WinAt(ply+2) >= beta
		}
		if board.WinAt(ply+4) < beta {
			continue
		}
		hash := table.Hash(board.Key(other, occupied))
		known := m.table.Bucket(hash, board.KeyBits).Find(hash)
		if _, proved := m.prover.Try(uint8(move.cell), proof.Cells(move.threats)); proved || -known.Upper() >= beta {
			return nil, true
		}
		if -known.Lower() >= beta {
			move.unstopped = m.prover.Unstopped
			move.priority = m.rating(weights, move) + int(weights.Cell[move.cell]) +
				int(weights.Unstopped[move.unstopped]) + m.history.Bonus(ply, m.last[ply], uint8(move.cell))
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b candidate) int { return b.priority - a.priority })
	return moves, false
}

// sample tries each move first, on the table as it was when the node began.
func (m *meter) sample(n *board.Node, ply, beta int, moves []candidate, winner, spent, journalBefore int) {
	since := slices.Clone(m.journal[journalBefore:])
	for i := range since {
		since[i].was = *since[i].bucket
	}
	m.rewind(journalBefore)
	nodes, history := m.nodes, m.history

	s := sample{situation: order.Situation(board.Cells-ply, beta), spent: float64(spent), moves: make([]measuredMove, len(moves))}
	failed := make([]bool, len(moves))
	cheapest := spent
	for k := range moves {
		i := (winner + k) % len(moves)
		// Past several times the cheapest, the exact cost no longer matters.
		m.nodes, m.limit = 0, 6*cheapest+60
		failed[i] = !m.succeeds(n, ply, beta, moves[i]) || m.nodes > m.limit
		if !failed[i] {
			cheapest = min(cheapest, m.nodes)
		}
		n.Describe(&m.prover.Position, ply)
		s.moves[i] = measuredMove{moves[i].cell, m.featuresOf(moves[i]), moves[i].unstopped, float64(m.nodes)}
		m.rewind(journalBefore)
		m.history = history
	}
	for i := range s.moves {
		if failed[i] {
			// The move tried next is not always the cheapest.
			s.moves[i].cost += 1.3 * float64(cheapest)
		}
	}
	m.samples = append(m.samples, s)

	m.nodes, m.limit = nodes, noLimit
	for _, entry := range since {
		m.journal = append(m.journal, overwritten{entry.bucket, *entry.bucket})
		*entry.bucket = entry.was
	}
}

// featuresOf reads each feature from the rating itself, which is linear, so
// that the features are defined in one place.
func (m *meter) featuresOf(move candidate) (features [order.Features]int8) {
	for feature := range features {
		var unit order.Weights
		unit.Feature[feature] = 1
		features[feature] = int8(m.rating(&unit, move))
	}
	return features
}

// rating is that of a move in the prover's position.
func (m *meter) rating(weights *order.Weights, move candidate) int {
	return order.Rating(weights, &m.prover, uint8(move.cell), proof.Cells(move.threats), proof.Cells(move.safe))
}
