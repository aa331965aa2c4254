package tui

import (
	"image"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/simpei"
)

// board is the shape of one game's board.
type board struct {
	// spots are in the order that the left and right arrows follow.
	spots []spot
	// large and small are the two sizes that it is drawn in.
	large, small scale
	// gravity makes a whole column stand for the cell that a disc falls to.
	// Without it, each spot is picked by its name, which it shows.
	gravity bool
	// decorate draws what lies under the spots.
	decorate func(*canvas, placedBoard)
	// howToMove is for the screen, and exampleMoves for the line mode.
	howToMove, exampleMoves string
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

var boards = map[string]*board{connect4.ID: connect4Board(), simpei.ID: simpeiBoard()}

func connect4Board() *board {
	b := &board{
		large:        scale{size: image.Pt(45, 20), first: image.Pt(4, 3), pitch: image.Pt(6, 3), discs: true},
		small:        scale{size: image.Pt(23, 8), first: image.Pt(2, 2), pitch: image.Pt(3, 1)},
		gravity:      true,
		howToMove:    "Line up four. Click a column, press 1 to 7, or use ← → and Enter.",
		exampleMoves: "4",
	}
	for c := range connect4.Column(connect4.Columns) {
		for row := range connect4.Rows {
			b.spots = append(b.spots, spot{name: connect4.CellAt(c, row).String(), at: image.Pt(int(c), connect4.Rows-1-row)})
		}
	}
	b.decorate = func(c *canvas, placed placedBoard) {
		frame := placed.area()
		frame.Min.Y += 2
		c.fill(frame, ' ', pen{back: placed.ground()})
		if !c.colored {
			c.fill(image.Rect(frame.Min.X, frame.Min.Y, frame.Min.X+1, frame.Max.Y), '│', plainPen)
			c.fill(image.Rect(frame.Max.X-1, frame.Min.Y, frame.Max.X, frame.Max.Y), '│', plainPen)
		}
		for column := range connect4.Column(connect4.Columns) {
			c.write(image.Pt(placed.middle(image.Pt(int(column), 0)).X, frame.Min.Y-1), column.String(), boldPen)
		}
	}
	return b
}

func simpeiBoard() *board {
	b := &board{
		large:        scale{size: image.Pt(45, 21), first: image.Pt(4, 1), pitch: image.Pt(6, 3), discs: true},
		small:        scale{size: image.Pt(30, 7), first: image.Pt(2, 0), pitch: image.Pt(4, 1)},
		howToMove:    "Line up exactly three in one world. Enclose a piece to fling it. Click a point, type its letter, or use the arrows and Enter.",
		exampleMoves: "L, L-V, or G(L>E) with a fling",
	}
	rows := []string{"B C D E", " R S T", "F G H I", " U V W", "J K L M", " X Y Z", "N O P Q"}
	for y, row := range rows {
		for x, letter := range row {
			if letter != ' ' {
				b.spots = append(b.spots, spot{name: string(letter), at: image.Pt(x, y), raised: y%2 == 0})
			}
		}
	}
	b.decorate = func(c *canvas, placed placedBoard) {
		c.fill(placed.area(), ' ', pen{back: placed.ground()})
		grid, last := pen{fore: inkGrid, back: placed.ground()}, len(rows)-1
		line := func(from, to image.Point, symbol rune) {
			c.fill(image.Rectangle{placed.middle(from), placed.middle(to).Add(image.Pt(1, 1))}, symbol, grid)
		}
		for i := 0; i <= last; i += 2 {
			line(image.Pt(0, i), image.Pt(last, i), '─')
			line(image.Pt(i, 0), image.Pt(i, last), '│')
		}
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
	if !b.gravity {
		return b.spot(strings.ToUpper(key))
	}
	if len(key) == 1 && '1' <= key[0] && key[0] <= '9' {
		key = string(key[0] - '1' + 'a')
	}
	return b.spot(strings.ToLower(key) + "1")
}

// aim returns the cell that picking s means, given the cells that may be picked.
func (b *board) aim(s spot, choices []string) string {
	for _, other := range b.spots {
		if b.gravity && other.at.X == s.at.X && slices.Contains(choices, other.name) {
			return other.name
		}
	}
	return s.name
}

// fall returns the cells that a disc passes on its way to cell, top first.
func (b *board) fall(cell string) (path []string) {
	end, found := b.spot(cell)
	for _, s := range slices.Backward(b.spots) {
		if found && b.gravity && s.at.X == end.at.X && s.at.Y < end.at.Y {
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
		ahead := func(s spot) bool { return !b.gravity && (s.at.Y-start.at.Y)*arrow.Y > 0 }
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
		if b.gravity {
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
		if mouse.In(p.area()) && across <= p.pitch.X/2 && (p.gravity || down <= p.pitch.Y/2) {
			return s, true
		}
	}
	return spot{}, false
}
