package connect4

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// grid is the discs of a position as they are read, before any check.
type grid struct{ first, second uint64 }

func (g grid) counts() (first, second int) {
	return bits.OnesCount64(g.first), bits.OnesCount64(g.second)
}

// position refuses a floating disc, impossible counts and play after a win.
func (g grid) position() (Position, error) {
	p := Position{mover: g.first, occupied: g.first | g.second}
	if floating := p.occupied &^ (p.occupied<<1 | board.Bottom); floating != 0 {
		return Position{}, notation.FloatingDisc(Cell(bits.TrailingZeros64(floating)).String())
	}
	if err := notation.CheckCounts(g.counts()); err != nil {
		return Position{}, err
	}
	if p.Turn() == game.Second {
		p.mover = g.second
	}
	if board.HasFour(p.mover) {
		return Position{}, notation.PlayAfterWin(p.Turn(), 4)
	}
	if p.wonEarlier() {
		return Position{}, notation.PlayAfterWin(p.Turn().Other(), 4)
	}
	return p, nil
}

// wonEarlier reports whether the side that has just moved had four before that
// move. The move is on top of a column, so one such disc must be in every four.
func (p Position) wonEarlier() bool {
	discs := p.mover ^ p.occupied
	for tops := discs &^ (p.occupied >> 1); tops != 0; tops &= tops - 1 {
		if !board.HasFour(discs &^ (tops & -tops)) {
			return false
		}
	}
	return board.HasFour(discs)
}
