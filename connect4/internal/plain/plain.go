// Package plain is the slow, obvious solver that tests hold the fast one
// against. It knows only the public rules.
package plain

import (
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Minimax scores positions by trying every move, with no pruning.
type Minimax struct {
	// Known holds the score of every unfinished position visited so far.
	Known map[connect4.Position]int
}

// Score returns the score of an unfinished position.
func (m *Minimax) Score(p connect4.Position) int {
	if score, ok := m.Known[p]; ok {
		return score
	}
	best := -connect4.Columns * connect4.Rows
	for column := range connect4.Column(connect4.Columns) {
		if p.CanPlay(column) && p.Wins(column) {
			best = m.MoveScore(p, column)
		}
	}
	for column, won := connect4.Column(0), best > 0; column < connect4.Columns && !won; column++ {
		if p.CanPlay(column) {
			best = max(best, m.MoveScore(p, column))
		}
	}
	if m.Known == nil {
		m.Known = map[connect4.Position]int{}
	}
	m.Known[p] = best
	return best
}

// MoveScore returns what a playable column is worth to the side that plays it.
func (m *Minimax) MoveScore(p connect4.Position, column connect4.Column) int {
	switch next := p.Play(column); next.Result() {
	case game.Ongoing:
		return -m.Score(next)
	case game.Drawn:
		return 0
	default:
		return 22 - (p.Plies()/2 + 1)
	}
}

// RandomPosition returns an unfinished position with the given number of discs
// and no win on the move.
func RandomPosition(random *rand.Rand, plies int) connect4.Position {
	var p connect4.Position
	for tries := 0; p.Plies() < plies; tries++ {
		if tries == 50 {
			p, tries = connect4.Position{}, 0
		}
		if column := connect4.Column(random.IntN(connect4.Columns)); p.CanPlay(column) && !canWin(p.Play(column)) {
			p, tries = p.Play(column), 0
		}
	}
	return p
}

func canWin(p connect4.Position) bool {
	for column := range connect4.Column(connect4.Columns) {
		if p.CanPlay(column) && p.Wins(column) {
			return true
		}
	}
	return false
}

// Scaled multiplies a test's number of cases by $INAROW_TEST_SCALE, if set. A
// change to a pruning rule deserves a far longer run than every day's.
func Scaled(cases int) int {
	if scale, err := strconv.Atoi(os.Getenv("INAROW_TEST_SCALE")); err == nil {
		return cases * scale
	}
	return cases
}
