package solver

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/book"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/probing"
)

// call is one request to the solver.
type call struct {
	*probing.Call[board.Node]
	useBook bool
}

// score returns the score of an unfinished position, clamped to wanted.
func (c call) score(p connect4.Position, wanted probing.Window) (int, error) {
	mover, occupied := p.Bitboards()
	root, ply := board.NewNode(mover, occupied), p.Plies()
	switch {
	case root.MoverThreats&board.Playable(occupied) != 0:
		return wanted.Clamp(board.WinAt(ply)), nil
	case board.Safe(occupied, root.OtherThreats) == 0:
		return wanted.Clamp(-board.WinAt(ply + 1)), nil
	}
	if c.useBook && ply <= book.MaxPlies {
		b, err := openingBook()
		if err != nil {
			return 0, err
		}
		if score, found, err := b.Score(p); found || err != nil {
			return wanted.Clamp(score), err
		}
	}
	return c.Score(root, board.Cells-ply, wanted)
}

// moveScore returns the score that a playable column is worth to the side that
// plays it, clamped to wanted.
func (c call) moveScore(p connect4.Position, column connect4.Column, wanted probing.Window) (int, error) {
	switch {
	case p.Wins(column):
		return wanted.Clamp(board.WinAt(p.Plies())), nil
	case p.Plies() == board.Cells-1:
		return wanted.Clamp(0), nil
	}
	score, err := c.score(p.Play(column), wanted.Negated())
	return -score, err
}

// keeps reports whether column is worth score, which is the position's. No move
// is worth more, so one probe tells.
func (c call) keeps(p connect4.Position, column connect4.Column, score int) (bool, error) {
	if !p.CanPlay(column) {
		return false, nil
	}
	worth, err := c.moveScore(p, column, probing.Window{Low: score - 1, High: score})
	return worth == score, err
}
