package solver

import (
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// call is one request to the solver.
type call struct{ *probing.Call[sized.Position] }

// score returns the score of a position, clamped to wanted.
func (c call) score(p sized.Position, wanted probing.Window) (int, error) {
	left := p.Size().Cells() - p.Plies()
	switch {
	case p.Result() == game.Drawn:
		return wanted.Clamp(0), nil
	case p.Result() != game.Ongoing:
		return wanted.Clamp(-probing.WinWith(left + 1)), nil
	case winsAtOnce(p):
		return wanted.Clamp(probing.WinWith(left)), nil
	case losesAtOnce(p):
		return wanted.Clamp(-probing.WinWith(left - 1)), nil
	}
	return c.Score(p, left, wanted)
}

func winsAtOnce(p sized.Position) bool {
	for column := range p.Size().Columns {
		if p.Wins(column) {
			return true
		}
	}
	return false
}

func losesAtOnce(p sized.Position) bool {
	for column := range p.Size().Columns {
		if p.CanPlay(column) && !winsAtOnce(p.Play(column)) {
			return false
		}
	}
	return true
}

// columns returns what each is worth to the side that plays it, clamped to wanted.
func (c call) columns(p sized.Position, wanted probing.Window) ([]int, error) {
	scores := make([]int, p.Size().Columns)
	for column := range scores {
		scores[column] = FullColumn
		if p.CanPlay(column) {
			score, err := c.score(p.Play(column), wanted.Negated())
			if err != nil {
				return nil, err
			}
			scores[column] = -score
		}
	}
	return scores, nil
}
