package solver_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/internal/bench"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/refdata"
)

func readPonsSet(t *testing.T, name string, first int) []bench.Case {
	t.Helper()
	file, err := os.Open(refdata.Path(t, "connect4/pons/Test_"+name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	set, err := bench.Read(name, file, first, gamestest.Catalog()[0])
	if err != nil {
		t.Fatal(err)
	}
	return set.Cases
}

func TestPonsSets(t *testing.T) {
	for _, set := range []struct {
		name                  string
		withBook, withoutBook int
	}{
		{"L3_R1", 1000, 1000}, {"L2_R1", 1000, 1000}, {"L2_R2", 200, 200},
		{"L1_R1", 1000, 1000}, {"L1_R2", 100, 20}, {"L1_R3", 100, 3},
	} {
		for _, options := range []solver.Options{{Threads: 1}, {Threads: 3}, {Threads: 1, NoBook: true}, {Threads: 3, NoBook: true}} {
			t.Run(fmt.Sprintf("%s/%+v", set.name, options), func(t *testing.T) {
				s, sample := newSolver(t, options), set.withBook
				if options.NoBook {
					sample = set.withoutBook
				}
				for _, c := range readPonsSet(t, set.name, plain.Scaled(sample)) {
					if got := scoreOf(t, s, c.Game.(connect4.Game).Position()); got != c.Score {
						t.Errorf("%s scores %d, want %d", c.Moves, got, c.Score)
					}
				}
			})
		}
	}
}
