package solver_test

import (
	"math/rand/v2"
	"testing"

	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/solver"
)

// BenchmarkSearch scores every move of seeded positions just beyond the book,
// on one thread. It is the work to tune on, for every build.
func BenchmarkSearch(b *testing.B) {
	s, err := solver.New(solver.Options{Threads: 1, TableMB: 16, NoBook: true})
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	for b.Loop() {
		s.Clear()
		random := rand.New(rand.NewPCG(12, 0))
		for i := range 60 {
			if _, err := s.Scores(b.Context(), plain.RandomPosition(random, 10+i%6)); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(s.Nodes())/float64(b.N), "nodes/op")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(s.Nodes()), "ns/node")
}
