package simpei

import (
	"cmp"

	"github.com/inarow/inarow/simpei/internal/board"
)

// Symmetry is a rotation or reflection of the board. Symmetry 0 changes
// nothing, and "for s := range Symmetries" visits them all.
type Symmetry uint8

// Symmetries is the number of symmetries.
const Symmetries Symmetry = board.Symmetries

// Points returns the image of a set of points.
func (s Symmetry) Points(points Points) Points {
	return Points(board.Transform(board.Set(points), int(s%Symmetries)))
}

// Point returns the image of a point.
func (s Symmetry) Point(p Point) Point { return s.Points(PointsOf(p)).first() }

// Move returns the image of a move.
func (s Symmetry) Move(m Move) Move {
	return Move{s.Point(m.From), s.Point(m.To), s.Points(m.Caught), s.Points(m.Landed)}
}

// Position returns the image of a position.
func (s Symmetry) Position(p Position) Position {
	p.board.Mover = board.Set(s.Points(Points(p.board.Mover)))
	p.board.Other = board.Set(s.Points(Points(p.board.Other)))
	return p
}

// Canonical returns the same image for all positions that are rotations or
// reflections of each other.
func (p Position) Canonical() Position {
	least := p
	for s := range Symmetries {
		image := s.Position(p)
		if cmp.Or(cmp.Compare(image.board.Other, least.board.Other), cmp.Compare(image.board.Mover, least.board.Mover)) < 0 {
			least = image
		}
	}
	return least
}
