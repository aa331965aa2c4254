package tui

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
)

// ink is one of a terminal's 256 colours, or 0 for its own.
type ink uint8

// The inks keep apart from their neighbours on the board when a terminal
// reduces them to 16.
const (
	inkHole   ink = 233
	inkFrame  ink = 238
	inkGrid   ink = 244
	inkRaised ink = 242
	inkLabel  ink = 247
	inkWhite  ink = 231
	inkBlue   ink = 33
	inkRed    ink = 203
	inkYellow ink = 220
	inkOrange ink = 208
	inkGreen  ink = 35
	inkPurple ink = 135
)

type pen struct {
	fore, back           ink
	bold, faint, reverse bool
}

var (
	plainPen = pen{}
	boldPen  = pen{bold: true}
	faintPen = pen{faint: true}
)

func (p pen) render(text string) string {
	if p == plainPen {
		return text
	}
	style := lipgloss.NewStyle().Bold(p.bold).Faint(p.faint).Reverse(p.reverse)
	if p.fore != 0 {
		style = style.Foreground(lipgloss.ANSIColor(p.fore))
	}
	if p.back != 0 {
		style = style.Background(lipgloss.ANSIColor(p.back))
	}
	return style.Render(text)
}

type glyph struct {
	symbol rune
	pen    pen
}

// canvas is the screen as a grid of characters, each one column wide. What is
// drawn outside it is dropped, so no size of window can break a drawing.
type canvas struct {
	bounds  image.Rectangle
	glyphs  []glyph
	colored bool
}

func newCanvas(size image.Point, colored bool) *canvas {
	c := &canvas{bounds: image.Rectangle{Max: size}, glyphs: make([]glyph, size.X*size.Y), colored: colored}
	c.fill(c.bounds, ' ', plainPen)
	return c
}

// write draws text rightwards from at, and returns the place after it.
func (c *canvas) write(at image.Point, text string, p pen) image.Point {
	if !c.colored {
		p.fore, p.back = 0, 0
	}
	for _, symbol := range text {
		if at.In(c.bounds) {
			c.glyphs[at.Y*c.bounds.Dx()+at.X] = glyph{symbol, p}
		}
		at.X++
	}
	return at
}

func (c *canvas) fill(area image.Rectangle, symbol rune, p pen) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.write(image.Pt(area.Min.X, y), strings.Repeat(string(symbol), area.Dx()), p)
	}
}

func (c *canvas) String() string {
	var screen strings.Builder
	var run []rune
	for i, g := range c.glyphs {
		run = append(run, g.symbol)
		endOfRow := (i+1)%c.bounds.Dx() == 0
		if endOfRow || c.glyphs[i+1].pen != g.pen {
			screen.WriteString(g.pen.render(string(run)))
			run = run[:0]
		}
		if endOfRow && i+1 < len(c.glyphs) {
			screen.WriteByte('\n')
		}
	}
	return screen.String()
}
