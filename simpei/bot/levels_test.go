package bot

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
	"github.com/inarow/inarow/simpei/solver"
)

var levels = map[int]func(seed uint64) game.Player{1: Level1, 2: Level2, 3: Level3, 4: Level4}

func perfect(seed uint64) game.Player { return Perfect(solver.New(), seed) }

func everyPlayer() []func(uint64) game.Player {
	return append(slices.Collect(maps.Values(levels)), perfect, rungOf(4), rungOf(Rungs))
}

// mightPlay returns every move among which a level picks at random.
func mightPlay(level int, p simpei.Position) []simpei.Move {
	pl := levels[level](1).(*player)
	pl.think(context.Background(), p)
	var moves []simpei.Move
	for _, c := range pl.choices.left {
		moves = append(moves, c.move)
	}
	return moves
}

func destinations(moves []simpei.Move) (points simpei.Points) {
	for _, m := range moves {
		points |= simpei.PointsOf(m.To)
	}
	return points
}

func choose(tb testing.TB, pl game.Player, g game.Game) string {
	tb.Helper()
	choice, err := pl.Choose(tb.Context(), g, game.Limits{})
	if err != nil {
		tb.Fatalf("%s: %v", g, err)
	}
	return choice.Move
}

func TestEveryLevelFindsTheOnlyMove(t *testing.T) {
	for setup, want := range map[string]string{
		"KOP/FG/2": "H", "CFG/KO/2": "H", "BGHK/FLO/2": "I",
		"MNOV/FGPS/1": "V-H", "FJNU/GIRX/1": "U-K", "BCDS/GHRT/1": "pass",
	} {
		for _, newPlayer := range everyPlayer() {
			for seed := range uint64(5) {
				if got := choose(t, newPlayer(seed), simpeitest.Parse(t, setup)); got != want {
					t.Errorf("%s: played %s, want %s", setup, got, want)
				}
			}
		}
	}
}

func TestOnlyLevel1WillNotDefendByEnclosing(t *testing.T) {
	for setup, defence := range map[string]simpei.Point{"GH/F/2": simpei.I, "ENOZ/FGPS/1": simpei.Q} {
		for level := range levels {
			got := destinations(mightPlay(level, simpeitest.Parse(t, setup).Position()))
			if level == 1 && got.Has(defence) || level > 1 && got != simpei.PointsOf(defence) {
				t.Errorf("%s: level %d plays on %s", setup, level, got)
			}
		}
	}
}

// keeping returns the moves that pass a test, or all of them if none does.
func keeping(moves []simpei.Move, test func(simpei.Move) bool) []simpei.Move {
	if !slices.ContainsFunc(moves, test) {
		return moves
	}
	return slices.DeleteFunc(slices.Clone(moves), func(m simpei.Move) bool { return !test(m) })
}

// TestLevels1And2FollowTheirRules restates the rules with the public package.
func TestLevels1And2FollowTheirRules(t *testing.T) {
	for _, p := range simpeitest.Positions(1, 3000) {
		me, opponent, all := p.Turn(), p.Turn().Other(), slices.Collect(p.Moves())
		isSafe := func(m simpei.Move) bool { return p.Play(m).Wins(opponent) == 0 }
		mostReaches := func(moves []simpei.Move) []simpei.Move {
			most := 0
			for _, m := range moves {
				most = max(most, len(p.Play(m).Reaches(me)))
			}
			return keeping(moves, func(m simpei.Move) bool { return len(p.Play(m).Reaches(me)) == most })
		}
		expect := func(level int, want []simpei.Move, exactly bool) {
			got := mightPlay(level, p)
			stray := slices.ContainsFunc(got, func(m simpei.Move) bool { return !slices.Contains(want, m) })
			if stray || exactly && len(got) != len(want) {
				t.Fatalf("%s: level %d might play %v, want %v", p, level, got, want)
			}
		}

		if p.Wins(me) != 0 {
			for level := range levels {
				expect(level, keeping(all, func(m simpei.Move) bool { return p.Play(m).Result() == game.WonBy(me) }), true)
			}
			continue
		}
		if quiet := keeping(all, func(m simpei.Move) bool { return m.Caught == 0 }); p.Wins(opponent) != 0 {
			expect(1, keeping(quiet, isSafe), slices.ContainsFunc(quiet, isSafe))
		} else {
			expect(1, mostReaches(quiet), true)
		}
		if !p.FacesHardReach() {
			expect(2, mostReaches(keeping(all, isSafe)), true)
		}
	}
}

// TestGuaranteesByTheTable checks every move that a level might play. With -v
// it prints each level's chance of a best move, where the moves differ in value.
func TestGuaranteesByTheTable(t *testing.T) {
	loss2, loss4 := game.Value{Outcome: game.Loss, Plies: 2}, game.Value{Outcome: game.Loss, Plies: 4}
	win3 := game.Value{Outcome: game.Win, Plies: 3}
	table, chances, differing := solver.New(), map[int]float64{}, 0
	for _, p := range simpeitest.Positions(2, 10000) {
		best, err := table.Lookup(p)
		if err != nil {
			t.Fatal(err)
		}
		shareOfBest := func(level int, moves []simpei.Move) (share float64) {
			kept := 0
			for _, m := range moves {
				value, _ := table.LookupMove(p, m)
				if value == best {
					kept++
				} else if level >= 2 && value == loss2 || level == 4 && (value == loss4 || best == win3) {
					t.Fatalf("%s is worth %s, but level %d might play %s, worth %s", p, best, level, m, value)
				}
			}
			return float64(kept) / float64(len(moves))
		}
		const randomPlay = 0
		if atRandom := shareOfBest(randomPlay, slices.Collect(p.Moves())); atRandom < 1 {
			differing++
			chances[randomPlay] += atRandom
			for level := range levels {
				chances[level] += shareOfBest(level, mightPlay(level, p))
			}
		}
	}
	for level := range len(chances) {
		t.Logf("level %d: %.1f%% of %d positions", level, 100*chances[level]/float64(differing), differing)
	}
}

func TestOpeningRulesInEverySymmetry(t *testing.T) {
	for _, c := range []struct {
		stem    string
		levels  []int
		allowed string
	}{
		{"L", []int{1, 2, 3}, "GHIKMOPQ"},
		{"L", []int{4}, "HIKMOPQ"},
		{"L I", []int{1, 2, 3}, "BCDEFHJKMNOPQRSTUVWXYZ"},
		{"L I", []int{4}, "DGJ"},
		{"L M", []int{1, 2, 3}, "BCDEFGHIJKNOPQRSTUVWXYZ"},
		{"L M", []int{4}, "BCDFGJNOPQRSTUVWXYZ"},
		{"L Q", []int{4}, "BCDFHJK"},
		{"L H", []int{1, 2, 3, 4}, "BCDEFGIJKMNOPQRSTUVWXYZ"},
	} {
		stem := simpeitest.Parse(t, c.stem).Position()
		var allowed simpei.Points
		for point := range simpei.AllPoints.All() {
			if strings.Contains(c.allowed, point.String()) {
				allowed |= simpei.PointsOf(point)
			}
		}
		for _, level := range c.levels {
			for s := range simpei.Symmetries {
				p, want := s.Position(stem), s.Points(allowed)
				if got := openingPoints(level, p) & p.Empty(); got != want {
					t.Errorf("%s: level %d is allowed %s, want %s", p, level, got, want)
				}
				if got := destinations(mightPlay(level, p)); got&^want != 0 {
					t.Errorf("%s: level %d might play on %s, want only %s", p, level, got, want)
				}
			}
		}
	}
}

func TestASeedRepeatsAndSeedsDiffer(t *testing.T) {
	for _, newPlayer := range everyPlayer() {
		seen := map[string]bool{}
		for seed := range uint64(40) {
			move := choose(t, newPlayer(seed), simpei.New())
			if again := choose(t, newPlayer(seed), simpei.New()); again != move {
				t.Errorf("seed %d gave %s and then %s", seed, move, again)
			}
			seen[move] = true
		}
		if len(seen) != 4 {
			t.Errorf("the first moves were %v, want all four", seen)
		}
	}
}

func TestRefusals(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, newPlayer := range everyPlayer() {
		pl := newPlayer(1)
		if _, err := pl.Choose(t.Context(), simpeitest.Parse(t, "KOP/FG/2 H"), game.Limits{}); game.CodeOf(err) != game.CodeGameOver {
			t.Errorf("a finished game: %v", err)
		}
		if _, err := pl.Choose(t.Context(), connect4.New(), game.Limits{}); game.CodeOf(err) != game.CodeWrongGame {
			t.Errorf("another game: %v", err)
		}
		if _, err := pl.Choose(ended, simpei.New(), game.Limits{}); !errors.Is(err, context.Canceled) {
			t.Errorf("an ended context: %v", err)
		}
	}
}

func TestThinkingAllocatesNothing(t *testing.T) {
	positions := simpeitest.Positions(3, 100)
	for level, newPlayer := range levels {
		pl := newPlayer(1).(*player)
		// The first run, which is not counted, grows the list of candidates.
		allocs := testing.AllocsPerRun(1, func() {
			for _, p := range positions {
				pl.think(context.Background(), p)
			}
		})
		if allocs != 0 {
			t.Errorf("level %d makes %v allocations", level, allocs)
		}
	}
}
