package bot

import (
	"strconv"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
	"github.com/inarow/inarow/simpei/solver"
)

// fourFlings returns, up to symmetry, every position in which a move flings
// all four opposing pieces.
func fourFlings(b *testing.B) []simpei.Position {
	var positions []simpei.Position
	seen := map[simpei.Position]bool{}
	for size := 3; size <= 4; size++ {
		for own := board.FirstSubset(board.All, size); own != 0; own = board.NextSubset(own, board.All) {
			for point := range (simpei.AllPoints &^ simpei.Points(own|board.Completions(own))).All() {
				to := board.Set(simpei.PointsOf(point))
				between := board.Caught(own, board.All&^own, to)
				for opp := board.FirstSubset(between, 4); opp != 0; opp = board.NextSubset(opp, between) {
					if board.Caught(own, opp, to) != opp || (board.Position{Mover: own, Other: opp}).Targets()&to == 0 {
						continue
					}
					p, err := simpei.NewPosition(simpei.Points(opp), simpei.Points(own), game.Second)
					if err != nil {
						b.Fatal(err)
					}
					if !seen[p.Canonical()] {
						seen[p.Canonical()] = true
						positions = append(positions, p)
					}
				}
			}
		}
	}
	return positions
}

// BenchmarkSlowestMove reports each level's mean and longest think, to set
// against the third of a second that Four in a Row's expert takes.
func BenchmarkSlowestMove(b *testing.B) {
	for _, sample := range []struct {
		name      string
		positions []simpei.Position
	}{{"four-to-fling", fourFlings(b)}, {"random", simpeitest.Positions(1, 10000)}} {
		for level := 1; level <= len(levels); level++ {
			b.Run(sample.name+"/level-"+strconv.Itoa(level), func(b *testing.B) { timeMoves(b, levels[level](1), sample.positions) })
		}
		b.Run(sample.name+"/perfect", func(b *testing.B) { timeMoves(b, perfect(1), sample.positions) })
		for _, n := range []int{UnaidedRungs, Rungs} {
			b.Run(sample.name+"/rung-"+strconv.Itoa(n), func(b *testing.B) { timeMoves(b, Rung(n, solver.New(), 1), sample.positions) })
		}
	}
}

func timeMoves(b *testing.B, pl game.Player, positions []simpei.Position) {
	var slowest time.Duration
	for b.Loop() {
		for _, p := range positions {
			began := time.Now()
			choose(b, pl, simpei.From(p))
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(float64(len(positions)), "positions")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(positions)), "mean-ms")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

// BenchmarkThink is the search alone, without the move's text, and shows that
// it allocates nothing.
func BenchmarkThink(b *testing.B) {
	pl, positions := Level4(1).(*player), simpeitest.Positions(1, 1024)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		pl.think(b.Context(), positions[i%len(positions)])
	}
}
