package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	usual "github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/internal/plain"
	"github.com/inarow/inarow/connect4/sized/solver"
	"github.com/inarow/inarow/game"
)

func newSolver(t testing.TB, size sized.Size, options solver.Options) (*solver.Solver, sized.Position) {
	s, err := solver.New(size, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	empty, _ := sized.Empty(size)
	return s, empty
}

func TestEverySizeAgreesWithMinimax(t *testing.T) {
	random, tested := rand.New(rand.NewPCG(1, 0)), 0
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		s, _ := newSolver(t, size, solver.Options{Threads: 1, TableMB: 2})
		for range usual.Scaled(4) {
			p, ok := plain.RandomPosition(random, size, 1+random.IntN(12))
			if !ok {
				break
			}
			tested++
			minimax, want := plain.Minimax{}, slices.Repeat([]int{solver.FullColumn}, size.Columns)
			var best []int
			for column := range want {
				if p.CanPlay(column) {
					if want[column] = minimax.MoveScore(p, column); want[column] == minimax.Score(p) {
						best = append(best, column)
					}
				}
			}
			outcome, err1 := s.Outcome(t.Context(), p)
			moves, err2 := s.BestMoves(t.Context(), p)
			scores, err3 := s.Scores(t.Context(), p)
			if err := errors.Join(err1, err2, err3); err != nil || !slices.Equal(scores, want) || !slices.Equal(moves, best) || int(outcome) != min(max(slices.Max(want), -1), 1) {
				t.Fatalf("%+v scores %v, got %v, the best moves %v, a %s and %v", p, want, scores, moves, outcome, err)
			}
		}
		s.Close()
	}
	if tested < 300 {
		t.Errorf("only %d positions were tested", tested)
	}
}

// The results are John Tromp's and Christophe Steininger's. A win's score follows
// from the last move of perfect play.
func TestPublishedResultsOnThreads(t *testing.T) {
	for _, c := range []struct{ columns, rows, sign, lastMove int }{
		{4, 4, 0, 16}, {5, 4, 0, 20}, {6, 4, -1, 24}, {7, 4, 0, 28}, {8, 4, -1, 32},
		{4, 5, 0, 20}, {5, 5, 0, 25}, {6, 5, 0, 30}, {7, 5, 0, 35},
		{4, 6, 0, 24}, {5, 6, 0, 30}, {6, 6, -1, 36},
		{4, 7, 0, 28}, {5, 7, 0, 35}, {4, 8, 0, 32}, {5, 8, 0, 40}, {4, 9, 0, 36}, {5, 9, 0, 45}, {4, 10, 0, 40}, {5, 10, 0, 50},
	} {
		size := sized.Size{Columns: c.columns, Rows: c.rows, InARow: 4}
		if testing.Short() && size.Cells() > 30 {
			continue
		}
		s, empty := newSolver(t, size, solver.Options{Threads: 2, TableMB: 16})
		if got, err := s.Score(t.Context(), empty); err != nil || got != c.sign*((size.Cells()+2-c.lastMove)/2) {
			t.Errorf("%s scores %d, %v", size, got, err)
		}
		s.Close()
	}
}

func TestRefusals(t *testing.T) {
	size := sized.Size{Columns: 8, Rows: 7, InARow: 4}
	if _, err := solver.New(size, solver.Options{TableMB: 1}); err == nil {
		t.Error("a table in which keys could be confused was accepted")
	}
	if _, err := solver.New(sized.Size{}, solver.Options{}); game.CodeOf(err) != sized.CodeBadSize {
		t.Errorf("no size gave %v", err)
	}
	s, p := newSolver(t, size, solver.Options{})
	if _, err := s.Score(t.Context(), sized.Position{}); game.CodeOf(err) != game.CodeWrongGame {
		t.Errorf("another size gave %v", err)
	}
	if _, err := new(solver.Solver).Score(t.Context(), p); err == nil {
		t.Error("a zero solver answered")
	}
	for move := range 7 {
		p = p.Play(move % 2)
	}
	if _, err := s.Scores(t.Context(), p); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("a finished game gave %v", err)
	}
}

func TestACancelledSearchOfTheLargestBoardEnds(t *testing.T) {
	s, empty := newSolver(t, sized.Size{Columns: 9, Rows: 10, InARow: 5}, solver.Options{Threads: 2, TableMB: 1})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := s.Score(ctx, empty); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkSearch scores seeded middle games, on one thread. Its sizes need one
// word for the lines, then two, and then two for the cells as well.
func BenchmarkSearch(b *testing.B) {
	for _, size := range []sized.Size{{Columns: 7, Rows: 7, InARow: 4}, {Columns: 8, Rows: 7, InARow: 4}, {Columns: 8, Rows: 8, InARow: 4}} {
		b.Run(size.String(), func(b *testing.B) {
			s, _ := newSolver(b, size, solver.Options{Threads: 1, TableMB: 16})
			for b.Loop() {
				s.Clear()
				random := rand.New(rand.NewPCG(12, 0))
				for range 40 {
					p, _ := plain.RandomPosition(random, size, 36)
					if _, err := s.Score(b.Context(), p); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(s.Nodes())/float64(b.N), "nodes/op")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(s.Nodes()), "ns/node")
		})
	}
}
