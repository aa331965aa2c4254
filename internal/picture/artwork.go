package picture

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// The colours and emblems are those of the page's light theme, and a test keeps them so.
const (
	woodEdge   = "#bf955a"
	woodBack   = "#c9a36d"
	woodInk    = "#5c421c"
	woodSheen  = "#fff6e0"
	latticeTop = "#f9ebcf"
	boardMark  = "#43300f"
	winYellow  = "#ffd60a"
	winOutline = "#5e4300"
)

// emblems tell the sides apart without their colours: a ring and a star.
var emblems = map[string]string{
	"blue": "M0-19a19 19 0 1 0 .01 0zm0 6.5a12.5 12.5 0 1 1-.01 0z",
	"red":  "M0-22Q4.5-4.5 22 0 4.5 4.5 0 22-4.5 4.5-22 0-4.5-4.5 0-22z",
}

// gradients are the same in every picture, so their ids can repeat in a page that holds several.
func gradients() string {
	const slanted, upright = ".35", "0"
	var defs strings.Builder
	for _, shade := range [...][4]string{
		{"wood", slanted, "#f0d9b0", "#e2bf8a"},
		{"dish", upright, "#ecd7ae", latticeTop},
		{"bevel", upright, "#b48c52", woodSheen},
		{"hollow", upright, "#96703f", "#b9925c"},
		{"blue-rim", slanted, "#4189ea", "#174ea6"},
		{"blue-face", slanted, "#1b57b6", "#2f76dc"},
		{"red-rim", slanted, "#ff8570", "#d43f2e"},
		{"red-face", slanted, "#dc4634", "#f66a55"},
	} {
		fmt.Fprintf(&defs, `<linearGradient id="inarow-%s" x2="%s" y2="1"><stop stop-color="%s"/><stop offset="1" stop-color="%s"/></linearGradient>`,
			shade[0], shade[1], shade[2], shade[3])
	}
	return defs.String() +
		`<radialGradient id="inarow-recess" cy=".58" r=".58"><stop offset=".72" stop-color="#241400" stop-opacity="0"/>` +
		`<stop offset="1" stop-color="#241400" stop-opacity=".35"/></radialGradient>` +
		`<radialGradient id="inarow-shadow"><stop offset=".68" stop-color="#1c0f00" stop-opacity=".5"/>` +
		`<stop offset="1" stop-color="#1c0f00" stop-opacity="0"/></radialGradient>`
}

// wood begins a board of a size, with rounded corners.
func (c *canvas) wood(size point, radius int) {
	c.size = size
	c.add(`<rect y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`, thickness, size.x, size.y, radius, woodEdge)
	c.add(`<rect width="%d" height="%d" rx="%d" fill="url(#inarow-wood)"/>`, size.x, size.y, radius)
	c.add(`<path fill="none" stroke="#8a5a1c" stroke-opacity=".07" stroke-width="1.5" d="`)
	for line, y := 0, radius; y < size.y-radius; line, y = line+1, y+9+(line+1)*7%5*4 {
		sway := 9 * math.Sin(float64(line)*0.45)
		c.add("M4 %dc%d %.1f %d %.1f %d 0", y, size.x*3/10, sway, size.x*6/10, -1.4*sway, size.x-8)
	}
	c.add(`"/><rect x="1.5" y="1.5" width="%d" height="%d" rx="%d" fill="none" stroke="%s" stroke-opacity=".6" stroke-width="3"/>`,
		size.x-3, size.y-3, radius-1, woodSheen)
}

func (c *canvas) circle(at point, radius int, paint string) {
	c.add(`<circle cx="%d" cy="%d" r="%d" %s/>`, at.x, at.y, radius, paint)
}

// recess shades the rim of a hole.
func (c *canvas) recess(at point, radius int) {
	c.circle(at, radius, `fill="url(#inarow-recess)" stroke="url(#inarow-bevel)" stroke-width="3"`)
}

func (c *canvas) piece(at point, side game.Side, scale float64) {
	colour := strings.ToLower(c.SideName(side))
	c.add(`<g transform="translate(%d %d) scale(%g)"><circle r="42" fill="url(#inarow-%s-rim)"/><circle r="32" fill="url(#inarow-%[4]s-face)"/>`+
		`<path d="%s" fill="#fff" fill-opacity=".9" fill-rule="evenodd"/></g>`, at.x, at.y, scale, colour, emblems[colour])
}

// text centres a label on a point. Few programs but browsers know dominant-baseline.
func (c *canvas) text(at point, label string, size int, colour string) {
	c.add(`<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`, at.x, at.y+size*36/100, size, colour, html.EscapeString(label))
}

// highlights rings the winning pieces, or else the piece that moved last.
func (c *canvas) highlights() {
	for _, cell := range c.view.Winning {
		c.circle(c.centres[cell], 44, `fill="none" stroke="`+winOutline+`" stroke-width="13"`)
		c.circle(c.centres[cell], 44, `fill="none" stroke="`+winYellow+`" stroke-width="8"`)
	}
	if last := c.view.Last; len(c.view.Winning) == 0 && last != nil && last.To != "" {
		c.circle(c.centres[last.To], 46, `fill="none" stroke="`+boardMark+`" stroke-width="4.5"`)
	}
}

// marks draws a tick or a cross on each cell, side by side where one has both.
func (c *canvas) marks(marks []Mark) {
	for _, mark := range marks {
		at, scale, fill, sign := c.centres[mark.Cell], 1.0, "#241400", "M-12-12l24 24m0-24l-24 24"
		aside := -20
		if mark.Good {
			fill, sign, aside = "#17803d", "M-15 1l10 11 20-23", 20
		}
		if slices.Contains(marks, Mark{mark.Cell, !mark.Good}) {
			at.x, scale = at.x+aside, 0.7
		}
		c.add(`<g transform="translate(%d %d) scale(%g)" stroke="#fff" stroke-linecap="round" stroke-linejoin="round">`+
			`<circle r="31" fill="%s" stroke-width="4"/><path d="%s" fill="none" stroke-width="7"/></g>`, at.x, at.y, scale, fill, sign)
	}
}
