package tui

import (
	"cmp"
	"image"
	"strconv"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/words"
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

func (p placedBoard) draw(c *canvas, s scene) {
	if p.Gravity {
		p.drawFrame(c)
	} else {
		p.drawGrid(c)
	}
	for _, spot := range p.spots {
		p.drawSpot(c, spot, s)
	}
	if aimed, ok := p.spot(s.cursor); ok && p.Gravity {
		c.write(image.Pt(p.middle(aimed.at).X, p.corner.Y), "▼", pen{fore: s.inks[s.mover-1]})
	}
}

func (p placedBoard) drawFrame(c *canvas) {
	frame := p.area()
	frame.Min.Y += 2
	c.fill(frame, ' ', pen{back: p.ground()})
	if !c.colored {
		c.fill(image.Rect(frame.Min.X, frame.Min.Y, frame.Min.X+1, frame.Max.Y), '│', plainPen)
		c.fill(image.Rect(frame.Max.X-1, frame.Min.Y, frame.Max.X, frame.Max.Y), '│', plainPen)
	}
	for x := range p.extent.X {
		c.write(image.Pt(p.middle(image.Pt(x, 0)).X, frame.Min.Y-1), strconv.Itoa(x+p.firstColumn), boldPen)
	}
}

// drawGrid joins the raised points.
func (p placedBoard) drawGrid(c *canvas) {
	c.fill(p.area(), ' ', pen{back: p.ground()})
	line := func(from, to image.Point, symbol rune) {
		c.fill(image.Rectangle{p.middle(from), p.middle(to).Add(image.Pt(1, 1))}, symbol, pen{fore: inkGrid, back: p.ground()})
	}
	for _, s := range p.spots {
		if s.raised {
			line(s.at, image.Pt(p.extent.X-1, s.at.Y), '─')
			line(s.at, image.Pt(s.at.X, p.extent.Y-1), '│')
		}
	}
}

func (p placedBoard) drawSpot(c *canvas, spot spot, s scene) {
	side, m := s.pieces[spot.name], s.marks[spot.name]
	face := pen{fore: inkLabel, back: inkHole}
	switch {
	case side != 0:
		face = pen{fore: inkWhite, back: s.inks[side-1], bold: true}
	case spot.raised:
		face = pen{fore: inkWhite, back: inkRaised}
	}
	if spot.name == s.cursor {
		m.left, m.right, face.bold = markCursor.left, markCursor.right, true
		if p.Gravity {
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
	case p.Gravity && side == 0:
		return "·"
	case p.Gravity:
		return words.Letters[side]
	case p.discs:
		return s.name
	default:
		return words.Letters[side] + s.name
	}
}

// letterPen adapts a disc's pen to the small board, where a piece is a coloured
// letter and the halo lies behind it.
func letterPen(face pen, side game.Side, halo ink) pen {
	if side != 0 {
		face.fore = face.back
	}
	if face.back = inkHole; halo != 0 {
		face.fore, face.back = inkHole, halo
	}
	return face
}

func drawDisc(c *canvas, middle image.Point, side game.Side, color, halo ink) {
	row := func(y int, text string, p pen) { c.write(middle.Add(image.Pt(-2, y)), text, p) }
	switch {
	case c.colored || side == game.First:
		// Blocks grow only from the bottom of a character, so the lower half is
		// what surrounds the disc, in reverse.
		upper := pen{fore: color, back: cmp.Or(halo, inkFrame)}
		lower := pen{fore: upper.back, back: color, reverse: !c.colored}
		row(-1, "▂▅▅▅▂", upper)
		row(0, "     ", lower)
		row(1, "▆▃▃▃▆", lower)
	case side == game.Second: // without colour, a ring tells it from the first side
		row(-1, "╭───╮", plainPen)
		row(0, "│   │", plainPen)
		row(1, "╰───╯", plainPen)
	}
}
