package bot

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/budget"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

func newSolver(tb testing.TB) *solver.Solver {
	tb.Helper()
	s, err := solver.New(solver.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestPerfectPlaysEveryBestMoveAndNoOther(t *testing.T) {
	s := newSolver(t)
	level := func(seed uint64) game.Player { return Perfect(s, seed) }
	for moves, want := range map[string]string{"": "4", "445566": "37", "4455": "36", "4757727223235": "5"} {
		played := slices.Sorted(maps.Keys(movesOverSeeds(t, level, moves, 30)))
		if got := strings.Join(played, ""); got != want {
			t.Errorf("in %q it plays %s, want %s", moves, got, want)
		}
	}
}

func TestPerfectWinsEveryGameMovingFirst(t *testing.T) {
	s := newSolver(t)
	opponents := maps.Clone(classicLevels)
	opponents["random"] = match.Random
	opponents["perfect"] = func(seed uint64) game.Player { return Perfect(s, seed) }
	for name, opponent := range opponents {
		for seed := range uint64(6) {
			players := [2]game.Player{Perfect(s, seed), opponent(seed)}
			var g game.Game = connect4.New()
			for ply := 0; g.Result() == game.Ongoing; ply++ {
				var err error
				if g, err = g.Play(choiceOf(t, players[ply%2], g, shallow).Move); err != nil {
					t.Fatal(err)
				}
			}
			if g.Result() != game.FirstWon || name == "perfect" && g.Len() != 41 {
				t.Errorf("against %s, %s ended as %v", name, g, g.Result())
			}
		}
	}
}

// BenchmarkWait times every position of the close games, against expert's
// thinking time. A cold table is cleared before each position, as for a pasted
// one, and a warm table before each game, as in play.
func BenchmarkWait(b *testing.B) {
	s := newSolver(b)
	for _, work := range []struct {
		name string
		do   func(connect4.Game) error
	}{
		{"scores", func(g connect4.Game) error { _, err := s.Scores(b.Context(), g.Position()); return err }},
		{"perfect", func(g connect4.Game) error { _, err := Perfect(s, 1).Choose(b.Context(), g, game.Limits{}); return err }},
	} {
		for _, table := range []string{"cold", "warm"} {
			b.Run(work.name+"/"+table, func(b *testing.B) {
				var waits []time.Duration
				for b.Loop() {
					for _, moves := range closeGames(b) {
						for plies := range len(moves) {
							if plies == 0 || table == "cold" {
								s.Clear()
							}
							g, began := gameOf(b, moves[:plies]), time.Now()
							if err := work.do(g); err != nil {
								b.Fatal(err)
							}
							waits = append(waits, time.Since(began))
						}
					}
				}
				reportWaits(b, waits)
			})
		}
	}
}

func reportWaits(b *testing.B, waits []time.Duration) {
	b.Helper()
	slices.Sort(waits)
	inTime, _ := slices.BinarySearch(waits, budget.Usual)
	b.ReportMetric(float64(len(waits)), "positions")
	b.ReportMetric(100*float64(inTime)/float64(len(waits)), "%-in-time")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
}
