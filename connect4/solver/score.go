package solver

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/book"
	"github.com/inarow/inarow/connect4/internal/board"
)

// window is the range of scores that a caller needs told apart.
type window struct{ low, high int }

var (
	anyScore   = window{-board.Cells, board.Cells}
	anyOutcome = window{-1, 1}
)

func (w window) clamp(score int) int { return min(max(score, w.low), w.high) }

// score returns the score of an unfinished position, clamped to wanted.
func (c *call) score(p connect4.Position, wanted window) (int, error) {
	mover, occupied := p.Bitboards()
	c.root, c.ply = board.NewNode(mover, occupied), p.Plies()
	switch {
	case c.root.MoverThreats&board.Playable(occupied) != 0:
		return wanted.clamp(board.WinAt(c.ply)), nil
	case board.Safe(occupied, c.root.OtherThreats) == 0:
		return wanted.clamp(-board.WinAt(c.ply + 1)), nil
	}
	if c.solver.useBook && c.ply <= book.MaxPlies {
		b, err := openingBook()
		if err != nil {
			return 0, err
		}
		if score, found, err := b.Score(p); found || err != nil {
			return wanted.clamp(score), err
		}
	}

	possible := window{wanted.clamp(-max(board.WinAt(c.ply+3), 0)), wanted.clamp(board.WinAt(c.ply + 2))}
	for possible.low < possible.high {
		beta := nextProbe(possible, c.ply)
		bound, err := c.probe(beta)
		if err != nil {
			return 0, err
		}
		if bound >= beta {
			possible.low = possible.clamp(bound)
		} else {
			possible.high = possible.clamp(bound)
		}
	}
	return possible.low, nil
}

// quickMoves is how soon a win must come for the first probes to find it. A
// search that shallow costs next to nothing when it fails, and when it succeeds
// it spares a search that might wander to the end of the game.
const quickMoves = 7

// nextProbe picks the next question, "at least beta?", for a score known to lie
// in possible. After the probes for a quick win and a quick loss it works
// outwards from zero, because the costly positions have small scores.
func nextProbe(possible window, ply int) int {
	quickWin := board.WinAt(ply + 2*quickMoves)
	switch {
	case quickWin > 1 && possible.low < quickWin && quickWin <= possible.high:
		return quickWin
	case quickWin > 1 && possible.low <= -quickWin && -quickWin < possible.high:
		return 1 - quickWin
	case possible.low > 0:
		return possible.low + 1
	}
	return min(1, possible.high)
}

// moveScore returns the score that a playable column is worth to the side that
// plays it, clamped to wanted.
func (c *call) moveScore(p connect4.Position, column connect4.Column, wanted window) (int, error) {
	switch {
	case p.Wins(column):
		return wanted.clamp(board.WinAt(p.Plies())), nil
	case p.Plies() == board.Cells-1:
		return wanted.clamp(0), nil
	}
	score, err := c.score(p.Play(column), window{-wanted.high, -wanted.low})
	return -score, err
}

// keeps reports whether column is worth score, which is the position's. No move
// is worth more, so one probe tells.
func (c *call) keeps(p connect4.Position, column connect4.Column, score int) (bool, error) {
	if !p.CanPlay(column) {
		return false, nil
	}
	worth, err := c.moveScore(p, column, window{score - 1, score})
	return worth == score, err
}
