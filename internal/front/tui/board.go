package tui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/inarow/inarow/internal/games"
)

// board is a game's board, laid out on a grid. With Gravity, a whole column
// stands for the cell that a disc falls to. Without it, each spot is picked by
// its name, which it shows.
type board struct {
	games.Board
	// firstColumn is the number that the leftmost column is shown and typed as.
	firstColumn int
	// spots are in the order that the left and right arrows follow.
	spots  []spot
	extent image.Point
	// large and small are the two sizes that it is drawn in.
	large, small scale
}

// spot is a cell or point, at its place on a grid that counts from the top left.
type spot struct {
	name   string
	at     image.Point
	raised bool
}

// scale gives a board's measures, in characters.
type scale struct {
	size  image.Point
	first image.Point // the middle of the top left spot
	pitch image.Point
	discs bool // pieces are discs three rows high, and not just letters
}

// ground is the colour between the spots.
func (s scale) ground() ink {
	if s.discs {
		return inkFrame
	}
	return inkHole
}

func newBoard(kind *games.Kind) *board {
	shape := kind.Board
	b, rows := &board{Board: shape, firstColumn: kind.Notation.FirstColumn()}, len(shape.Rows)
	for y, row := range shape.Rows {
		for x, name := range row {
			s := spot{name: name, at: image.Pt(x, y), raised: !shape.Gravity && !shape.Hollow(y)}
			if !shape.Gravity {
				s.at.X = 2*x + len(shape.Rows[0]) - len(row)
			}
			b.spots, b.extent = append(b.spots, s), image.Pt(max(b.extent.X, s.at.X+1), rows)
		}
	}
	width := b.extent.X
	b.large = scale{size: image.Pt(6*width+3, 3*rows), first: image.Pt(4, 1), pitch: image.Pt(6, 3), discs: true}
	b.small = scale{size: image.Pt(4*width+2, rows), first: image.Pt(2, 0), pitch: image.Pt(4, 1)}
	if shape.Gravity { // two more rows on top hold the cursor and the columns' numbers
		b.large.size.Y, b.large.first.Y = 3*rows+2, 3
		b.small = scale{size: image.Pt(3*width+2, rows+2), first: image.Pt(2, 2), pitch: image.Pt(3, 1)}
		slices.SortFunc(b.spots, func(s, t spot) int { return cmp.Or(s.at.X-t.at.X, t.at.Y-s.at.Y) })
	}
	return b
}

func (b *board) spot(name string) (spot, bool) {
	i := slices.IndexFunc(b.spots, func(s spot) bool { return s.name == name })
	if i < 0 {
		return spot{}, false
	}
	return b.spots[i], true
}

// typed returns the spot that a key stands for.
func (b *board) typed(key string) (spot, bool) {
	if !b.Gravity {
		return b.spot(strings.ToUpper(key))
	}
	if len(key) == 1 && byte('0'+b.firstColumn) <= key[0] && key[0] <= '9' {
		key = string(key[0] - byte('0'+b.firstColumn) + 'a')
	}
	return b.spot(strings.ToLower(key) + "1")
}

// aim returns the cell that picking s means, given the cells that may be picked.
func (b *board) aim(s spot, choices []string) string {
	for _, other := range b.spots {
		if b.Gravity && other.at.X == s.at.X && slices.Contains(choices, other.name) {
			return other.name
		}
	}
	return s.name
}

// fall returns the cells that a disc passes on its way to cell, top first.
func (b *board) fall(cell string) (path []string) {
	end, found := b.spot(cell)
	for _, s := range slices.Backward(b.spots) {
		if found && b.Gravity && s.at.X == end.at.X && s.at.Y < end.at.Y {
			path = append(path, s.name)
		}
	}
	return path
}

// step returns the choice that an arrow key leads to. Left and right go round
// them all, so that none is out of reach.
func (b *board) step(from string, arrow image.Point, choices []string) string {
	start, _ := b.spot(from)
	if arrow.Y != 0 {
		ahead := func(s spot) bool { return !b.Gravity && (s.at.Y-start.at.Y)*arrow.Y > 0 }
		if next := b.nearest(start, choices, ahead); next != "" {
			return next
		}
		return from
	}
	origin, n := slices.Index(b.spots, start), len(b.spots)
	for i := 1; i <= n; i++ {
		if s := b.spots[(origin+n+i*arrow.X)%n]; slices.Contains(choices, s.name) {
			return s.name
		}
	}
	return from
}

// nearest returns the choice closest to s among those allowed, or "".
func (b *board) nearest(s spot, choices []string, allowed func(spot) bool) (name string) {
	least := 0
	for _, other := range b.spots {
		away := other.at.Sub(s.at)
		if b.Gravity {
			away.Y = 0
		}
		distance := away.X*away.X + away.Y*away.Y
		if slices.Contains(choices, other.name) && allowed(other) && (name == "" || distance < least) {
			name, least = other.name, distance
		}
	}
	return name
}

// placedBoard is a board at one size and place on the screen.
type placedBoard struct {
	*board
	scale
	corner image.Point
}

func (p placedBoard) area() image.Rectangle { return image.Rectangle{p.corner, p.corner.Add(p.size)} }

func (p placedBoard) middle(at image.Point) image.Point {
	return p.corner.Add(p.first).Add(image.Pt(at.X*p.pitch.X, at.Y*p.pitch.Y))
}

// under returns the spot that the mouse is on.
func (p placedBoard) under(mouse image.Point) (spot, bool) {
	for _, s := range p.spots {
		away := mouse.Sub(p.middle(s.at))
		across, down := max(away.X, -away.X), max(away.Y, -away.Y)
		if mouse.In(p.area()) && across <= p.pitch.X/2 && (p.Gravity || down <= p.pitch.Y/2) {
			return s, true
		}
	}
	return spot{}, false
}
