package all_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func choiceOf(t *testing.T, kind *games.Kind, level string, seed int, g game.Game) game.Choice {
	t.Helper()
	player, err := kind.Player(level, uint64(seed))
	if err != nil {
		t.Fatal(err)
	}
	choice, err := player.Choose(t.Context(), g, game.Limits{})
	if err != nil {
		t.Fatalf("%s in %s: %v", level, g, err)
	}
	choice.Time = 0
	return choice
}

func after(t *testing.T, g game.Game, move string) game.Game {
	t.Helper()
	next, err := g.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestARungDependsOnItsSeedAndNotOnTheSolversThreadsOrTable(t *testing.T) {
	small, err := all.Games.Open(games.Options{Threads: 1, TableMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer small.Close()
	for i, kind := range gamestest.Catalog() {
		for seed, rung := range kind.Rungs() {
			for g := kind.Start; g.Result() == game.Ongoing; {
				choice := choiceOf(t, kind, rung, seed, g)
				if again := choiceOf(t, small[i], rung, seed, g); again != choice {
					t.Fatalf("%s in %s: %+v, and then %+v", rung, g, choice, again)
				}
				g = after(t, g, choice.Move)
			}
		}
	}
}

// In the static site, a level that asks the solver downloads its data first.
func TestLowRungsNeedNoSolver(t *testing.T) {
	for _, d := range all.Games {
		for _, rung := range d.Ladder[:8] {
			if _, err := rung.New(nil, 1).Choose(t.Context(), d.Start, game.Limits{}); err != nil || rung.Searches {
				t.Errorf("%s of %s: %v", rung.ID, d.ID, err)
			}
		}
	}
}

// ordinaryPositions calls visit with the positions, from a ply on, of games
// between middling rungs.
func ordinaryPositions(t *testing.T, kind *games.Kind, visit func(game.Game, game.Analysis)) {
	t.Helper()
	// An earlier position of Four in a Row is slow to solve.
	from, left := map[string]int{"connect4": 16, "simpei": 2}[kind.ID], 4000
	for seed := 0; left > 0; seed++ {
		for g := kind.Start; g.Result() == game.Ongoing && g.Len() < 36 && left > 0; {
			if g.Len() >= from {
				analysis, err := kind.Analyzer.Analyze(t.Context(), g)
				if err != nil {
					t.Fatal(err)
				}
				visit(g, analysis)
				left--
			}
			g = after(t, g, choiceOf(t, kind, "rung-6", seed, g).Move)
		}
	}
}

// rate is how many of some moves were played.
type rate struct{ played, offered int }

func (r *rate) offer(played bool) {
	if r.offered++; played {
		r.played++
	}
}

func (r rate) plus(s rate) rate { return rate{r.played + s.played, r.offered + s.offered} }

func (r rate) share() float64 { return float64(r.played) / float64(r.offered) }

func (r rate) String() string { return fmt.Sprintf("%.1f%% of %d", 100*r.share(), r.offered) }

// isForcing reports whether most replies to a move lose at once.
func isForcing(t *testing.T, kind *games.Kind, g game.Game, move string) bool {
	t.Helper()
	replies, err := kind.Analyzer.Analyze(t.Context(), after(t, g, move))
	if err != nil {
		t.Fatal(err)
	}
	return replies.Moves[(len(replies.Moves)-1)/2].Value == game.Value{Outcome: game.Loss, Plies: 2}
}

// A player that errs by lot, as random does, is as quick to lose at once as to
// lose in the end.
func TestRungsOverlookWhatIsFarOffOrQuiet(t *testing.T) {
	farthest := []int{2, 4, 8, 16, game.MaxMoves}
	for _, kind := range gamestest.Catalog() {
		levels := []string{"random", "rung-2", "rung-4", "rung-6", "rung-9", "rung-11"}
		losing, onlyWins := make([][5]rate, len(levels)), make([]struct{ forcing, quiet rate }, len(levels))
		seed := 0
		ordinaryPositions(t, kind, func(g game.Game, analysis game.Analysis) {
			best, moves := analysis.Value, analysis.Moves
			if best.Outcome == moves[len(moves)-1].Value.Outcome || best.Plies == 1 {
				return
			}
			seed++
			onlyWin := best.Outcome == game.Win && moves[1].Value.Outcome != game.Win && best.Plies >= 5 && moves[1].Value.Plies != 2
			forcing := onlyWin && isForcing(t, kind, g, moves[0].Move)
			for i, level := range levels {
				played := choiceOf(t, kind, level, seed, g).Move
				for _, m := range moves {
					if m.Value.Outcome == game.Loss {
						distance, _ := slices.BinarySearch(farthest, m.Value.Plies)
						losing[i][distance].offer(m.Move == played)
					}
				}
				if forcing {
					onlyWins[i].forcing.offer(moves[0].Move == played)
				} else if onlyWin {
					onlyWins[i].quiet.offer(moves[0].Move == played)
				}
			}
		})
		for i, level := range levels {
			near, far, wins := losing[i][0].plus(losing[i][1]), losing[i][3].plus(losing[i][4]), onlyWins[i]
			t.Logf("%s %s plays moves that lose within %v plies: %v", kind.ID, level, farthest, losing[i])
			t.Logf("%s %s finds the only win: forcing %v, quiet %v", kind.ID, level, wins.forcing, wins.quiet)
			// The lowest rungs see so little that distance counts for less.
			if byLot := near.share() >= far.share()/2; level != "rung-2" && byLot != (level == "random") {
				t.Errorf("%s %s plays %v moves that lose soon, and %v that lose late", kind.ID, level, near, far)
			}
			if level != "random" && wins.forcing.share() < wins.quiet.share() {
				t.Errorf("%s %s finds %v forcing wins, and %v quiet ones", kind.ID, level, wins.forcing, wins.quiet)
			}
		}
	}
}
