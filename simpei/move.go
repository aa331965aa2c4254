package simpei

import "github.com/inarow/inarow/simpei/internal/board"

// Move is a whole turn. The zero Move is a pass.
type Move struct {
	// From is NoPoint for a placement.
	From, To Point
	// Caught are the opposing pieces that the move flings, and Landed the
	// points where they come down. Pieces are alike, so which goes where makes
	// no difference.
	Caught, Landed Points
}

// Fling is the flight of one caught piece.
type Fling struct{ From, To Point }

// IsPass reports whether m is a pass.
func (m Move) IsPass() bool { return m == Move{} }

// Flings pairs the caught pieces with their landings, each in alphabetical order.
func (m Move) Flings() []Fling {
	var flings []Fling
	landed := m.Landed
	for from := range m.Caught.All() {
		flings = append(flings, Fling{from, landed.first()})
		landed &= landed - 1
	}
	return flings
}

// String returns the canonical notation: "L", "L-V", "I(G>B,H>J)" or "pass".
func (m Move) String() string {
	if m.IsPass() {
		return passWord
	}
	text := m.To.String()
	if m.From != NoPoint {
		text = m.From.String() + "-" + text
	}
	if m.Caught == 0 {
		return text
	}
	before := "("
	for _, fling := range m.Flings() {
		text += before + fling.From.String() + ">" + fling.To.String()
		before = ","
	}
	return text + ")"
}

func (m Move) sets() board.Move {
	return board.Move{From: m.From.bit(), To: m.To.bit(), Caught: board.Set(m.Caught), Landed: board.Set(m.Landed)}
}

func moveOf(m board.Move) Move {
	return Move{pointOf(m.From), pointOf(m.To), Points(m.Caught), Points(m.Landed)}
}

// Option is a move up to the point where the player must choose the landings:
// what a board needs in order to take a move step by step.
type Option struct {
	From, To Point
	// Caught are the pieces to fling, and Landings every point that they may
	// go to. Both are empty when the move flings nothing.
	Caught, Landings Points
}

// String returns the move's notation without its flings: "L", "L-V" or "pass".
func (o Option) String() string { return Move{From: o.From, To: o.To}.String() }
