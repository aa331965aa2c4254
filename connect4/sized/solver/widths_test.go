package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	usual "github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/internal/probing"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/internal/plain"
	"github.com/inarow/inarow/connect4/sized/solver/internal/layout"
	"github.com/inarow/inarow/connect4/sized/solver/internal/medium"
	"github.com/inarow/inarow/connect4/sized/solver/internal/narrow"
	"github.com/inarow/inarow/connect4/sized/solver/internal/wide"
)

// A board that fits in one word is laid out again with gaps and with each line
// repeated, so that its sets cross from word to word. The positions are too early
// for minimax.
func TestWiderSetsGiveTheSameScores(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []sized.Size{{Columns: 7, Rows: 7, InARow: 4}, {Columns: 7, Rows: 6, InARow: 5}, {Columns: 6, Rows: 5, InARow: 3}} {
		board := layout.Of(size)
		longer := board
		longer.Lines = slices.Repeat(board.Lines, 2)
		spread := board
		spread.Stride, spread.Lines = 14, nil
		spread.Bits = spread.Stride * size.Columns
		for _, line := range slices.Repeat(board.Lines, 3) {
			var cells []uint8
			for _, cell := range line {
				cells = append(cells, spread.Cell(int(cell)/board.Stride, int(cell)%board.Stride))
			}
			spread.Lines = append(spread.Lines, cells)
		}

		var solvers []*Solver
		for _, workers := range []func(*probing.Shared) probing.Worker[sized.Position]{narrow.Workers(board), medium.Workers(longer), wide.Workers(spread)} {
			pool, err := probing.NewPool(2, 1, workers)
			if err != nil {
				t.Fatal(err)
			}
			defer pool.Close()
			solvers = append(solvers, &Solver{size, pool})
		}
		for range usual.Scaled(30) {
			p, _ := plain.RandomPosition(random, size, 24+random.IntN(5))
			want, _ := solvers[0].Score(t.Context(), p)
			for _, s := range solvers[1:] {
				if got, err := s.Score(t.Context(), p); got != want || err != nil {
					t.Fatalf("%+v scores %d, got %d, %v", p, want, got, err)
				}
			}
		}
	}
}
