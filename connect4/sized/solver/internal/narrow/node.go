package narrow

import (
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/solver/internal/layout"
)

// geometry is what the workers of one size have in common.
type geometry struct {
	layout.Board
	shape *proof.Shape
	// Each cell's mirror image, and the columns to its left.
	image, leftOf [256]proof.Cells
}

func newGeometry(board layout.Board) *geometry {
	g := &geometry{Board: board}
	lines := make([]proof.Cells, len(board.Lines))
	for number, cells := range board.Lines {
		for _, cell := range cells {
			lines[number] = lines[number].With(cell)
		}
	}
	g.shape = proof.NewShape(proof.Grid{Columns: g.Columns, Rows: g.Rows, InARow: g.InARow, Stride: g.Stride}, lines)
	var left proof.Cells
	for column := range g.Columns {
		for row := range g.Rows {
			cell := g.Cell(column, row)
			g.image[cell], g.leftOf[cell] = g.shape.Cell[g.Cell(g.Columns-1-column, row)].Bit, left
		}
		left |= g.shape.Cell[g.Cell(column, 0)].Column
	}
	return g
}

// node is a position, with what the search would otherwise work out again at
// every step.
type node struct {
	proof.Position
	// Each side's lines that lack at most four discs.
	moverFarther, otherFarther proof.Lines
	// key is the discs of the side that moves with an even number of cells left,
	// and the lowest free bit of each column. image is that of the mirror image.
	key, image proof.Cells
}

// newNode works a node out from the discs alone.
func (g *geometry) newNode(p sized.Position) node {
	n := node{key: g.shape.Bottom, image: g.shape.Bottom}
	n.Left = g.Cells() - p.Plies()
	for column := range g.Columns {
		for row := range p.Height(column) {
			cell := g.Cell(column, row)
			side, _ := p.At(column, row)
			left, bit := n.Left, g.shape.Cell[cell].Bit
			if side == p.Turn() {
				n.Mover.Discs |= bit
			} else {
				n.Other.Discs |= bit
				left++
			}
			n.key, n.image = keyAfter(n.key, bit, left), keyAfter(n.image, g.image[cell], left)
		}
	}
	n.moverFarther = g.describe(&n.Mover, n.Other.Discs)
	n.otherFarther = g.describe(&n.Other, n.Mover.Discs)
	return n
}

// describe fills in a side from the discs, and returns its farther lines.
func (g *geometry) describe(side *proof.Side, against proof.Cells) (farther proof.Lines) {
	for number := range uint8(len(g.Lines)) {
		lacking := g.shape.Line[number].Cells &^ side.Discs
		if lacking&against != 0 {
			continue
		}
		side.Open = side.Open.With(number)
		switch lacking.Count() {
		case 1:
			side.Threats |= lacking
			fallthrough
		case 2:
			side.Near = side.Near.With(number)
			fallthrough
		case 3:
			side.Far = side.Far.With(number)
			fallthrough
		case 4:
			farther = farther.With(number)
		}
	}
	side.Threats |= (side.Discs & g.shape.TwoShort(side.Discs)) << 1 & g.shape.All &^ (side.Discs | against)
	return farther
}

// keyAfter returns a key once a disc is played at bit, with left cells empty.
func keyAfter(key, bit proof.Cells, left int) proof.Cells {
	if left&1 == 1 {
		key ^= bit
	}
	return key | bit<<1
}

// play sets child to the node after a move, which leaves the mover with threats.
func (g *geometry) play(n, child *node, cell uint8, threats proof.Cells) {
	move := &g.shape.Cell[cell]
	child.Mover = n.Other
	child.Mover.Threats &^= move.Bit
	child.Mover.Open &^= move.Through
	child.Other.Discs, child.Other.Threats, child.Other.Open = n.Mover.Discs|move.Bit, threats, n.Mover.Open
	child.Other.Near, child.Other.Far = n.Mover.Near|n.Mover.Far&move.Through, n.Mover.Far|n.moverFarther&move.Through
	child.moverFarther, child.otherFarther = n.otherFarther, n.moverFarther|move.Through
	child.key, child.image = keyAfter(n.key, move.Bit, n.Left), keyAfter(n.image, g.image[cell], n.Left)
	child.Left = n.Left - 1
}

// safeMoves returns the playable cells that don't let the owner of threats win at once.
func safeMoves(playable, threats proof.Cells) proof.Cells {
	if forced := playable & threats; forced.Rest() != 0 {
		return 0
	} else if forced != 0 {
		playable = forced
	}
	return playable &^ (threats >> 1)
}
