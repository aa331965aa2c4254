package solver

import (
	"bytes"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func build(b *testing.B) {
	b.Helper()
	data, err := Build(b.Context(), Options{})
	if err != nil || !bytes.Equal(data, embedded) {
		b.Fatalf("the build differs from the embedded table (error: %v)", err)
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		build(b)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB-from-system")
}

// BenchmarkAgainstSweeping times the build and a plain solver in one run, and
// checks that they agree on every position.
func BenchmarkAgainstSweeping(b *testing.B) {
	t, err := New().wholeTable(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	var building, sweeping time.Duration
	for b.Loop() {
		began := time.Now()
		build(b)
		building = time.Since(began)
		cells := sweep(t.index)
		sweeping = time.Since(began) - building
		if !slices.Equal(cells, t.cells) {
			b.Fatal("the plain solver disagrees with the table")
		}
	}
	b.ReportMetric(building.Seconds(), "build-s")
	b.ReportMetric(sweeping.Seconds(), "sweep-s")
	b.ReportMetric(float64(sweeping)/float64(building), "times-faster")
}

// sweep is the plain solver. It goes over all open positions again and again,
// and on pass n settles those that are won or lost in n. It has the build's
// index and move generator, so only the method and the threads differ.
func sweep(x *index) []plies {
	cells := make([]plies, x.cellCount)
	for ply, changed := 1, true; changed; ply++ {
		changed = false
		for _, rows := range x.layers {
			for i := range rows {
				for cell, p := range x.positions(&rows[i]) {
					if cells[cell] == drawn && bestKnown(x, cells, p).Plies == ply {
						cells[cell], changed = plies(ply), true
					}
				}
			}
		}
	}
	return cells
}

// bestKnown returns the best of p's moves, taking an open position for a draw.
func bestKnown(x *index, cells []plies, p board.Position) game.Value {
	if p.Wins() != 0 {
		return valueOf(winsNow)
	}
	best := game.Value{Outcome: game.Loss}
	for m := range p.Moves {
		if value := valueOf(cells[x.cell(p.Play(m))]).Before(); value.Compare(best) > 0 {
			best = value
		}
	}
	return best
}

func BenchmarkLookup(b *testing.B) {
	s, positions := New(), simpeitest.Positions(1, 1<<16)
	if _, err := s.wholeTable(b.Context()); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := s.Lookup(positions[i%len(positions)]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkFirstAnalysis is the wait of a one-off "solve -a": it makes the
// index, checks the table and unpacks the rows of one position's moves.
func BenchmarkFirstAnalysis(b *testing.B) {
	g := simpeitest.Parse(b, "LMNS/IJKU/1")
	for b.Loop() {
		newIndex()
		s, err := Load(embedded)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := s.Analyze(b.Context(), g); err != nil {
			b.Fatal(err)
		}
	}
}
