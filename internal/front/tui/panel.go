package tui

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
)

type span struct {
	text string
	pen  pen
}

// panel is the text beside the board, written from the top down.
type panel struct {
	canvas *canvas
	free   image.Rectangle
	width  int
	roomy  bool // or else it leaves out blank lines and extras
}

func newPanel(c *canvas, area image.Rectangle) *panel {
	const roomyHeight = 16
	return &panel{canvas: c, free: area, width: area.Dx(), roomy: area.Dy() >= roomyHeight}
}

func (p *panel) line(spans ...span) {
	if p.free.Empty() {
		return
	}
	at := p.free.Min
	for _, s := range spans {
		at = p.canvas.write(at, s.text, s.pen)
	}
	p.free.Min.Y++
}

func (p *panel) gap() {
	if p.roomy {
		p.line()
	}
}

// paragraph wraps text, and ends it with "…" if the panel is too short for it.
func (p *panel) paragraph(text string, with pen) {
	if text == "" {
		return
	}
	// Wrap would break a slide such as Z-M at its hyphen.
	const unbreakable = "\u2011"
	wrapped := lipgloss.Wrap(strings.ReplaceAll(text, "-", unbreakable), p.width, "")
	lines := strings.Split(strings.ReplaceAll(wrapped, unbreakable, "-"), "\n")
	for i, line := range lines {
		if p.free.Dy() == 1 && i+1 < len(lines) {
			symbols := []rune(line)
			line = string(symbols[:max(0, min(len(symbols), p.width-1))]) + "…"
		}
		p.line(span{line, with})
	}
}
