package picture

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/internal/games"
)

// frame draws a board in which pieces fall: holes in an upright frame.
func (c *canvas) frame() {
	const cell, hole, margin, head, foot = 100, 41, 22, 16, 38
	rows := c.Board.Rows
	c.wood(point{2*margin + cell*len(rows[0]), head + cell*len(rows) + foot}, 34)
	for y, row := range rows {
		for x, name := range row {
			c.centres[name] = point{margin + x*cell + cell/2, head + y*cell + cell/2}
			c.circle(c.centres[name], hole, `fill="`+woodBack+`"`)
			if side, taken := c.view.Pieces[name]; taken {
				c.piece(c.centres[name], side, 0.97)
			}
			c.recess(c.centres[name], hole)
		}
	}
	c.highlights()

	// A move is named by its column's number, and a cell by a letter and its row's number.
	const digits, fontSize = "0123456789", 22
	for x, name := range rows[0] {
		label := strconv.Itoa(x + 1)
		if c.options.FromZero {
			label = strconv.Itoa(x)
		}
		if c.options.Coordinates {
			label += " · " + strings.TrimRight(name, digits)
		}
		c.text(point{c.centres[name].x, c.size.y - 23}, label, fontSize, woodInk)
	}
	if c.options.Coordinates {
		for y, row := range rows {
			c.text(point{15, c.centres[row[0]].y}, strconv.Itoa(len(rows)-y), fontSize, woodInk)
		}
	}
}

// lattice draws a flat board: raised points joined by bars, and any hollows between them.
func (c *canvas) lattice() {
	const pitch, margin = 162, 84
	var raised [][]string
	for y, row := range c.Board.Rows {
		first := point{margin, margin + pitch*len(raised)}
		if c.Board.Hollow(y) {
			first = point{first.x + pitch/2, first.y - pitch/2}
		} else {
			raised = append(raised, row)
		}
		for x, name := range row {
			c.centres[name] = point{first.x + x*pitch, first.y}
		}
	}
	c.wood(point{2*margin + pitch*(len(raised[0])-1), 2*margin + pitch*(len(raised)-1)}, 44)
	c.raise(raised)

	for y, row := range c.Board.Rows {
		for _, name := range row {
			at, scale, ink := c.centres[name], 0.96, boardMark
			if c.Board.Hollow(y) {
				scale, ink = 0.92, "#fff"
				c.circle(at, 44, `fill="url(#inarow-hollow)"`)
				c.recess(at, 45)
			} else {
				c.circle(at, 33, `fill="url(#inarow-dish)"`)
			}
			if side, taken := c.view.Pieces[name]; taken {
				c.circle(point{at.x, at.y + 5}, 45, `fill="url(#inarow-shadow)"`)
				c.piece(at, side, scale)
			} else if c.options.Coordinates {
				c.text(at, name, 30, ink)
			}
		}
	}
	c.highlights()
	if c.options.Coordinates {
		for _, name := range c.taken() {
			badge := point{c.centres[name].x + 31, c.centres[name].y + 31}
			c.circle(badge, 16, `fill="`+boardMark+`"`)
			c.text(badge, name, 23, "#fff")
		}
	}
}

// raise draws the bars between the rows' points, and a boss on each point.
func (c *canvas) raise(rows [][]string) {
	bar := func(from, to string) string {
		return fmt.Sprintf("M%d %dL%d %d", c.centres[from].x, c.centres[from].y, c.centres[to].x, c.centres[to].y)
	}
	var bars, bosses string
	for x, name := range rows[0] {
		bars += bar(name, rows[len(rows)-1][x])
	}
	for _, row := range rows {
		bars += bar(row[0], row[len(row)-1])
		for _, name := range row {
			bosses += fmt.Sprintf("M%d %da49 49 0 1 0 .01 0z", c.centres[name].x, c.centres[name].y-49)
		}
	}
	for _, layer := range []struct {
		drop    int
		colour  string
		opacity float64
	}{{12, "#2a1500", 0.09}, {6, woodEdge, 1}, {0, latticeTop, 1}} {
		c.add(`<g transform="translate(0 %d)" opacity="%g"><path d="%s" stroke="%s" stroke-width="20"/><path d="%s" fill="%[4]s"/></g>`,
			layer.drop, layer.opacity, bars, layer.colour, bosses)
	}
}

// hands draws the pieces still to place, above the board: each side's from its own corner.
func (c *canvas) hands() {
	for i, pieces := range c.view.Hand {
		for n := range pieces {
			fromEdge := 40 + 54*n
			c.piece(point{[...]int{fromEdge, c.size.x - fromEdge}[i], -40}, games.Sides[i], 0.58)
		}
	}
}
