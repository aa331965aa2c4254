package tui

import (
	"image"
	"strings"

	"github.com/inarow/inarow/game"
)

// mark singles out a spot, by brackets and, in colour, by a halo as well.
type mark struct {
	left, right string
	halo        ink
}

var (
	markLast    = mark{"(", ")", 0}
	markVacated = mark{"·", "·", 0}
	markChoice  = mark{"+", "+", inkGreen}
	markHint    = mark{"*", "*", inkPurple}
	markLifted  = mark{"^", "^", inkOrange}
	markCursor  = mark{"›", "‹", 0}
	markWinning = mark{"[", "]", inkYellow}
)

// scene is what is on a board.
type scene struct {
	pieces map[string]game.Side
	marks  map[string]mark
	// cursor is where mover's next pick would go, or "".
	cursor string
	mover  game.Side
	inks   [2]ink
}

func (s scene) mark(m mark, cells ...string) {
	for _, cell := range cells {
		s.marks[cell] = m
	}
}

var sideLetters = [...]string{game.First: "x", game.Second: "o"}

func (p placedBoard) draw(c *canvas, s scene) {
	p.decorate(c, p)
	for _, spot := range p.spots {
		p.drawSpot(c, spot, s)
	}
	if aimed, ok := p.spot(s.cursor); ok && p.gravity {
		c.write(image.Pt(p.middle(aimed.at).X, p.corner.Y), "▼", pen{fore: s.inks[s.mover-1]})
	}
}

func (p placedBoard) drawSpot(c *canvas, spot spot, s scene) {
	side, m := s.pieces[spot.name], s.marks[spot.name]
	face := pen{fore: inkGrid, back: inkHole}
	switch {
	case side != 0:
		face = pen{fore: inkWhite, back: s.inks[side-1], bold: true}
	case spot.raised:
		face = pen{fore: inkHole, back: inkRaised}
	}
	if spot.name == s.cursor {
		m.left, m.right, face.bold = markCursor.left, markCursor.right, true
		if p.gravity {
			face.fore = s.inks[s.mover-1]
		} else {
			m.halo = inkWhite
		}
	}
	label, middle := p.label(spot, side), p.middle(spot.at)
	if m.left == "" {
		m.left, m.right = " ", " "
	}
	if p.discs {
		drawDisc(c, middle, side, face.back, m.halo)
		face.reverse = !c.colored && side == game.First
	} else {
		face = letterPen(face, side, m.halo)
	}
	c.write(middle.Sub(image.Pt(1, 0)), m.left+label+m.right, face)
}

// label tells the sides apart without colour, and names a spot that is typed.
func (p placedBoard) label(s spot, side game.Side) string {
	switch {
	case p.gravity && side == 0:
		return "·"
	case p.gravity:
		return sideLetters[side]
	case p.discs:
		return s.name
	default:
		return sideLetters[side] + s.name
	}
}

// letterPen adapts a disc's pen to the small board, where the halo has no room
// of its own.
func letterPen(face pen, side game.Side, halo ink) pen {
	switch {
	case halo != 0 && side != 0:
		return pen{fore: face.back, back: inkWhite, bold: true}
	case halo != 0:
		return pen{fore: inkHole, back: halo, bold: true}
	case side == 0 && !face.bold:
		return pen{fore: inkRaised, back: inkFrame}
	default:
		return face
	}
}

// Without colour the first side's discs are solid, and the second's are rings.
var (
	solidDisc = [3]string{" ▄▄▄ ", "█████", " ▀▀▀ "}
	ringDisc  = [3]string{"╭───╮", "│   │", "╰───╯"}
)

func drawDisc(c *canvas, middle image.Point, side game.Side, color, halo ink) {
	shape, p := solidDisc, pen{fore: color, back: inkFrame}
	switch {
	case !c.colored && side == 0:
		return
	case !c.colored && side == game.Second:
		shape = ringDisc
	case halo != 0:
		p.back = halo
	}
	for i, row := range shape {
		at := middle.Add(image.Pt(-2, i-1))
		if c.colored && i == 1 {
			// A background leaves no seams, where some fonts' blocks do.
			c.write(at, strings.Repeat(" ", 5), pen{back: color})
			continue
		}
		c.write(at, row, p)
	}
}
