package coach_test

import (
	"cmp"
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

var shareGames = flag.Int("games", 0, "measure the share of named blunders over this many games")

// TestMostBlundersGetANamedReason is also the measurement that the docs quote.
func TestMostBlundersGetANamedReason(t *testing.T) {
	for _, subject := range []struct {
		id     string
		levels []string
		games  int
	}{
		{"connect4", []string{"easy", "hard"}, 40},
		{"simpei", []string{"1", "2", "3"}, 45},
	} {
		t.Run(subject.id, func(t *testing.T) {
			games := cmp.Or(*shareGames, subject.games)
			blunders, named, headlines, distances := 0, 0, map[coach.Code]int{}, map[int]int{}
			for i := range games {
				n := len(subject.levels)
				g := playGame(t, subject.id, subject.levels[i%n], subject.levels[i/n%n], uint64(i+1))
				for _, j := range explainBlunders(t, g) {
					blunders++
					if len(j.Reasons) > 0 {
						named++
						headlines[j.Reasons[0].Code]++
						distances[len(j.Reasons[0].Path)]++
					}
				}
			}
			t.Logf("%d games, %d blunders, %d named: %.1f%%", games, blunders, named, 100*float64(named)/float64(blunders))
			for _, code := range slices.Sorted(maps.Keys(headlines)) {
				t.Logf("  %-16s %d", code, headlines[code])
			}
			t.Logf("by the length of the path: %v", distances)
			if blunders == 0 || named*100 < blunders*80 {
				t.Errorf("%d of %d blunders have a named reason, want 80%%", named, blunders)
			}
		})
	}
}

// explainBlunders explains only the moves after which a side is newly lost.
func explainBlunders(t *testing.T, g game.Game) []coach.Judgement {
	t.Helper()
	analyzer := kindOf(t, g.ID()).Analyzer
	var blunders []coach.Judgement
	moves := g.Moves()
	// The last move wins or draws. Going backwards keeps the solver's table warm.
	opponentWins := false
	for n := len(moves) - 1; n >= 0; n-- {
		v, err := analyzer.Value(t.Context(), g.Prefix(n))
		if err != nil {
			t.Fatal(err)
		}
		if opponentWins && v.Outcome != game.Loss {
			j := explain(t, g.Prefix(n), moves[n])
			if j.Verdict != coach.Blunder {
				t.Fatalf("%s then %s is %s, want a blunder", g.Prefix(n), moves[n], j.Verdict)
			}
			checkReasons(t, g.Prefix(n), j)
			blunders = append(blunders, j)
		}
		opponentWins = v.Outcome == game.Win
	}
	return blunders
}
