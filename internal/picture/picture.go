// Package picture draws a position of any game as SVG, in the page's artwork.
//
// A picture has no style sheet, script or outside reference, so it looks the same
// in a browser, an editor and a document.
package picture

import (
	"cmp"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Options are the choices in a picture. The zero value is a plain one.
type Options struct {
	// Title is what a screen reader says, in place of an English description.
	// It must have no control characters, which XML can't hold.
	Title string
	// Coordinates shows the cells' names.
	Coordinates bool
	// FromZero numbers the columns from 0.
	FromZero bool
}

// Mark points a cell out, as that of a good move or a bad one.
type Mark struct {
	Cell string
	Good bool
}

// Picture is an SVG document on one line, and its size in pixels.
type Picture struct {
	SVG    string `json:"svg"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

const (
	// thickness is how much of the board's edge shows below its face.
	thickness = 10
	// handHeight is the room above the board for the pieces in hand.
	handHeight = 76
)

type point struct{ x, y int }

// canvas is a picture's elements so far. The board's top left corner is at 0,0.
type canvas struct {
	strings.Builder
	*games.Descriptor
	view    games.View
	options Options
	size    point
	centres map[string]point
}

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(c, format, args...) }

// Draw returns the picture of a view of d's game.
func Draw(d *games.Descriptor, view games.View, options Options, marks ...Mark) Picture {
	c := &canvas{Descriptor: d, view: view, options: options, centres: map[string]point{}}
	if d.Board.Gravity {
		c.frame()
	} else {
		c.lattice()
	}
	c.marks(marks)
	top := 0
	if slices.ContainsFunc(view.Hand, func(pieces int) bool { return pieces > 0 }) {
		top = handHeight
		c.hands()
	}
	width, height := c.size.x, top+c.size.y+thickness
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 %d %[1]d %[2]d" `+
		`font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle"><title>%[4]s</title><defs>%s</defs>%s</svg>`,
		width, height, -top, html.EscapeString(cmp.Or(options.Title, c.description())), gradients(), c.String())
	return Picture{svg, width, height}
}

// description says who is to move or who won, and where the pieces are.
func (c *canvas) description() string {
	state := c.SideName(c.view.Turn) + " to move"
	if winner, won := c.view.Result.Winner(); won {
		state = c.SideName(winner) + " won"
	} else if c.view.Result == game.Drawn {
		state = "A draw"
	}
	text := c.Name + ". " + state + "."
	for _, side := range games.Sides {
		cells := slices.DeleteFunc(c.taken(), func(cell string) bool { return c.view.Pieces[cell] != side })
		if len(cells) > 0 {
			text += " " + c.SideName(side) + ": " + strings.Join(cells, ", ") + "."
		}
	}
	return text
}

// taken lists the cells that hold pieces, in order.
func (c *canvas) taken() []string { return slices.Sorted(maps.Keys(c.view.Pieces)) }
