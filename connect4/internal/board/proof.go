package board

import (
	"sync"

	"github.com/inarow/inarow/connect4/internal/proof"
)

// Shape describes this board to package proof, with the same numbers for cells
// and lines.
var Shape = sync.OnceValue(func() *proof.Shape {
	var lines [len(CellsOf)]proof.Cells
	for number, cells := range &CellsOf {
		lines[number] = proof.Cells(cells)
	}
	return proof.NewShape(proof.Grid{Columns: 7, Rows: 6, InARow: 4, Stride: Stride}, lines[:])
})

// Describe sets p to the node, which has ply discs. It leaves out the other
// side's Far, which nothing reads of the side that isn't to move.
func (n *Node) Describe(p *proof.Position, ply int) {
	p.Mover.Discs, p.Other.Discs = proof.Cells(n.Mover), proof.Cells(n.Mover^n.Occupied)
	p.Mover.Threats, p.Other.Threats = proof.Cells(n.MoverThreats), proof.Cells(n.OtherThreats)
	p.Mover.Open, p.Other.Open = proof.Lines(n.MoverLines), proof.Lines(n.OtherLines)
	p.Mover.Near, p.Other.Near = proof.Lines(n.MoverTwos), proof.Lines(n.OtherTwos)
	p.Mover.Far, p.Left = ^proof.Lines(n.OtherLines), Cells-ply
}
