package narrow

import (
	"math/rand/v2"
	"testing"

	usual "github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/internal/proof"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/internal/plain"
	"github.com/inarow/inarow/connect4/sized/solver/internal/layout"
)

// smallSizes are all that this package takes.
func smallSizes() (boards []layout.Board) {
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		if board := layout.Of(size); board.Bits <= 64 && len(board.Lines) <= 64 {
			boards = append(boards, board)
		}
	}
	return boards
}

// Minimax visits every continuation of a root. Each of their moves is held
// against the questions that it must fail, and the one that it may just pass.
func TestProofsHoldAgainstMinimaxOnEverySmallSize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	type kind struct{ inARow, rowParity, columnParity, leftParity, sign int }
	tight := map[kind]bool{}
	for _, board := range smallSizes() {
		g := newGeometry(board)
		prover, minimax := proof.Prover{Shape: g.shape}, plain.Minimax{}
		for range usual.Scaled(2) {
			if p, ok := plain.RandomPosition(random, board.Size, 10+random.IntN(3)); ok {
				minimax.Score(p)
			}
		}
		nodes := map[sized.Position]node{}
		nodeOf := func(p sized.Position) node {
			if _, ok := nodes[p]; !ok {
				nodes[p] = g.newNode(p)
			}
			return nodes[p]
		}
		for p := range minimax {
			if plain.CanWin(p) {
				continue
			}
			prover.Position = nodeOf(p).Position
			for column := range board.Columns {
				next := p.Play(column)
				if next == p || plain.CanWin(next) {
					continue
				}
				score, threats := minimax.MoveScore(p, column), nodeOf(next).Other.Threats
				for asked := score - 1; asked <= score+2; asked++ {
					prover.Ask(asked)
					bound, ok := prover.Try(g.Cell(column, p.Height(column)), threats)
					if ok && (bound < asked || bound > score) {
						t.Fatalf("column %d of %+v scores %d, but its bound for %d is %d", column, p, score, asked, bound)
					}
					if ok && bound == score {
						k := kind{board.InARow, board.Rows & 1, board.Columns & 1, prover.Left & 1, min(max(score, -1), 1)}
						if k.inARow == 3 { // Few of these games last so long.
							k.rowParity, k.columnParity = 0, 0
						}
						tight[k] = true
					}
				}
			}
		}
	}
	if len(tight) != (1+2*2*2)*2*3 {
		t.Errorf("want exact bounds for wins, draws and losses of both sides on all kinds of board, got %d: %v", len(tight), tight)
	}
}

func TestMovesUpdateANodeAsTheDiscsWould(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, board := range smallSizes() {
		w := Workers(board)(&probing.Shared{}).(*worker)
		w.shared.Table = w.late
		for range 20 {
			p, _ := plain.RandomPosition(random, board.Size, 3+random.IntN(board.Cells()))
			f := frame{node: w.newNode(p)}
			children, _ := w.expand(&f, safeMoves(w.shape.Playable(f.Mover.Discs|f.Other.Discs), f.Other.Threats))
			for _, c := range children {
				var got node
				w.play(&f.node, &got, c.cell, c.threats)
				want := w.newNode(p.Play(int(c.cell) / board.Stride))
				// The other sets matter only on open lines.
				for side, farther := range map[*proof.Side]*proof.Lines{&got.Mover: &got.moverFarther, &got.Other: &got.otherFarther} {
					side.Near, side.Far, *farther = side.Near&side.Open, side.Far&side.Open, *farther&side.Open
				}
				if got != want {
					t.Fatalf("cell %d of %+v gives %+v, want %+v", c.cell, p, got, want)
				}
			}
		}
	}
}
