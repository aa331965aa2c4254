package sample

import (
	"fmt"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

const outcomes = 3

// quotas are the positions that are still to be found.
type quotas struct {
	plies   games.Plies
	missing int
	// cells has those of each ply and outcome, from loss to win. It is nil if any will do.
	cells [][outcomes]int
}

// newQuotas deals a balanced set's places to the cells in a cycle, along which both
// the ply and the outcome take turns. Each shard gets a stretch of those places, so
// each is balanced, and so is their sum.
func newQuotas(r Request) *quotas {
	q := &quotas{plies: r.Plies, missing: r.Count}
	if !r.Balance {
		return q
	}
	edge := func(shards int) int { return r.Count/r.Shard.Of*shards + min(r.Count%r.Shard.Of, shards) }
	from, to, plies := edge(r.Shard.Number-1), edge(r.Shard.Number), r.Plies.Len()
	q.missing, q.cells = to-from, make([][outcomes]int, plies)
	cycle := outcomes * plies
	for i := range cycle {
		place := (from + i) % cycle
		outcome := place
		if plies%outcomes == 0 { // or a ply would always get the same one
			outcome += place / plies
		}
		if i < q.missing {
			q.cells[place%plies][outcome%outcomes] = (q.missing-i-1)/cycle + 1
		}
	}
	return q
}

func (q *quotas) wants(ply int) bool {
	return q.missing > 0 && (q.cells == nil || q.cells[ply-q.plies.First] != [outcomes]int{})
}

func (q *quotas) wantsOnlyDraws(ply int) bool {
	if q.cells == nil {
		return false
	}
	cell := q.cells[ply-q.plies.First]
	return cell[0] == 0 && cell[1] > 0 && cell[2] == 0
}

// open lists the plies that are wanted.
func (q *quotas) open() (plies []int) {
	for ply := q.plies.First; ply <= q.plies.Last; ply++ {
		if q.wants(ply) {
			plies = append(plies, ply)
		}
	}
	return plies
}

// take counts a position in, if there is room for it.
func (q *quotas) take(ply int, outcome game.Outcome) bool {
	if q.missing == 0 {
		return false
	}
	if q.cells != nil {
		cell := &q.cells[ply-q.plies.First][outcome-game.Loss]
		if *cell == 0 {
			return false
		}
		*cell--
	}
	q.missing--
	return true
}

// leastOutcome returns the least that any outcome lacks over some plies.
func (q *quotas) leastOutcome(plies games.Plies) int {
	var sums [outcomes]int
	for _, cell := range q.cells[plies.First-q.plies.First:][:plies.Len()] {
		for outcome, n := range cell {
			sums[outcome] += n
		}
	}
	return min(sums[0], sums[1], sums[2])
}

// worstGap words the cell that lacks most.
func (q *quotas) worstGap() (words string) {
	most := 0
	for i, cell := range q.cells {
		for outcome, n := range cell {
			if n > most {
				most, words = n, fmt.Sprintf("%s at ply %d", [...]string{"losses", "draws", "wins"}[outcome], q.plies.First+i)
			}
		}
	}
	return words
}
