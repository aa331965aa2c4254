package simpei

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// Reach is a line in which a side could win with one move, were it its turn.
type Reach struct {
	// Line is the whole line, of three or four points.
	Line Points
	// Pieces are the side's two pieces in it.
	Pieces Points
	// Wins are the points that win: one, or both ends of an open pair.
	Wins Points
}

// Wins returns the points on which a side could win with one legal move, were
// it that side's turn. A won position has none.
func (p Position) Wins(side game.Side) Points {
	if p.won {
		return 0
	}
	return Points(p.seenBy(side).Wins())
}

// Reaches returns a side's reaches, one for each line. A won position has none.
func (p Position) Reaches(side game.Side) []Reach {
	var reaches []Reach
	own, wins := p.seenBy(side).Mover, board.Set(p.Wins(side))
	for _, line := range &board.Lines {
		if here := line.Completions(own) & wins; here != 0 {
			reaches = append(reaches, Reach{Points(line.Points), Points(line.Points & own), Points(here)})
		}
	}
	return reaches
}

// FacesHardReach reports whether every legal move of the side to move lets the
// opponent win at once. That includes zugzwang, where the opponent has no
// reach until the move opens one.
func (p Position) FacesHardReach() bool { return !p.won && p.board.FacesHardReach() }

// Three returns a side's unbroken line of exactly three, or nothing. Four
// pieces can't make two. Unless the last move won, it is a bad three or what
// is left of a four.
func (p Position) Three(side game.Side) Points {
	for _, line := range &board.Lines {
		if three := line.Three(p.seenBy(side).Mover); three != 0 {
			return Points(three)
		}
	}
	return 0
}

// Four returns a side's line of four, which doesn't win, or nothing.
func (p Position) Four(side game.Side) Points {
	own := p.Pieces(side)
	for _, line := range &board.Lines {
		if own == Points(line.Points) && own.Len() == 4 {
			return own
		}
	}
	return 0
}

// Winning returns the three pieces that won, or nothing.
func (p Position) Winning() Points {
	if !p.won {
		return 0
	}
	return p.Three(p.Turn().Other())
}
