// Package plain is the slow, obvious solver that tests hold the fast one
// against. It knows only the public rules.
package plain

import (
	"math/rand/v2"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// Minimax holds the score of every unfinished position that it has visited.
type Minimax map[sized.Position]int

// Score scores an unfinished position by trying every move, with no pruning.
func (known Minimax) Score(p sized.Position) int {
	if score, ok := known[p]; ok {
		return score
	}
	best, winning := -p.Size().Cells(), CanWin(p)
	for column := range p.Size().Columns {
		if p.CanPlay(column) && p.Wins(column) == winning {
			best = max(best, known.MoveScore(p, column))
		}
	}
	known[p] = best
	return best
}

// MoveScore returns what a playable column is worth to the side that plays it.
func (known Minimax) MoveScore(p sized.Position, column int) int {
	switch next := p.Play(column); next.Result() {
	case game.Ongoing:
		return -known.Score(next)
	case game.Drawn:
		return 0
	default:
		return (p.Size().Cells() + 1 - p.Plies()) / 2
	}
}

// CanWin reports whether the side to move wins at once.
func CanWin(p sized.Position) bool {
	for column := range p.Size().Columns {
		if p.Wins(column) {
			return true
		}
	}
	return false
}

// Sizes returns every size up to the given columns and rows.
func Sizes(columns, rows int) (sizes []sized.Size) {
	for c := sized.MinColumns; c <= columns; c++ {
		for r := sized.MinRows; r <= rows; r++ {
			for k := sized.MinInARow; k <= sized.MaxInARow; k++ {
				sizes = append(sizes, sized.Size{Columns: c, Rows: r, InARow: k})
			}
		}
	}
	return sizes
}

// RandomPosition returns a position with left empty cells and no win on the
// move. Some columns fill more slowly, so that tall gaps are common. It reports
// false if its games all end sooner, as they do with short lines on large boards.
func RandomPosition(random *rand.Rand, size sized.Size, left int) (sized.Position, bool) {
	empty, _ := sized.Empty(size)
	for range 30 {
		p, slow := empty, random.Uint32()&random.Uint32()
		for tries := 0; tries < 200; tries++ {
			if p.Plies() >= size.Cells()-left {
				return p, true
			}
			column := random.IntN(size.Columns)
			if p.CanPlay(column) && (slow>>column&1 == 0 || tries > 20) && !CanWin(p.Play(column)) {
				p, tries = p.Play(column), 0
			}
		}
	}
	return empty, false
}
