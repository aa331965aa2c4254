package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

func columnOf(tb testing.TB, player game.Player, p connect4.Position) connect4.Column {
	tb.Helper()
	return connect4.Column(choiceOf(tb, player, connect4.From(p), game.Limits{}).Move[0] - '1')
}

func TestFromRung4UpNoWinOrBlockIsMissed(t *testing.T) {
	s, dice := newSolver(t), rand.New(rand.NewPCG(7, 7))
	wins, blocks := 0, 0
	for seed := range uint64(3000) {
		p := randomPosition(dice, 5+dice.IntN(36), false)
		required := winningMoves(p)
		if required != (odds{}) {
			wins++
		} else if block, ok := onlyBlock(p); ok {
			required[block] = 1
			blocks++
		} else {
			continue
		}
		for n := 4; n <= Rungs; n++ {
			if c := columnOf(t, Rung(n, s, seed), p); required[c] == 0 {
				t.Fatalf("rung %d in %s plays %v, want one of %v", n, p, c, required)
			}
		}
	}
	if wins < 200 || blocks < 200 {
		t.Fatalf("only %d wins and %d blocks were tried", wins, blocks)
	}
}

func TestLowRungsOverlookADiagonalBeforeARow(t *testing.T) {
	const upright, across, diagonal = 0, 1, 2
	var byLine [3][]connect4.Position
	for dice := rand.New(rand.NewPCG(8, 8)); min(len(byLine[0]), len(byLine[1]), len(byLine[2])) < 500; {
		p := randomPosition(dice, 6+dice.IntN(20), false)
		threats := p.Threats(p.Turn().Other())
		if _, ok := onlyBlock(p); !ok || len(threats) != 1 || len(threats[0].Discs) != 3 || winningMoves(p) != (odds{}) {
			continue
		}
		line := diagonal
		if cell, disc := threats[0].Cell, threats[0].Discs[0]; cell.Column() == disc.Column() {
			line = upright
		} else if cell.Row() == disc.Row() {
			line = across
		}
		byLine[line] = append(byLine[line], p)
	}
	for n := 1; n < 4; n++ {
		var missed [3]int
		for line, positions := range byLine {
			for seed, p := range positions[:500] {
				if block, _ := onlyBlock(p); columnOf(t, Rung(n, nil, uint64(seed)), p) != block {
					missed[line]++
				}
			}
		}
		t.Logf("rung-%d misses %d%% of blocks in a column, %d%% in a row and %d%% on a diagonal", n, missed[upright]/5, missed[across]/5, missed[diagonal]/5)
		if missed[upright] == 0 || missed[upright] >= missed[across] || missed[across] >= missed[diagonal] {
			t.Errorf("rung %d misses %v of 500", n, missed)
		}
	}
}

// closeGames returns the moves of games in which most choices matter.
func closeGames(tb testing.TB) []string {
	tb.Helper()
	file, err := os.ReadFile("../testdata/close-games.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Fields(string(file))
}

func TestTheTopRungSpoilsNothing(t *testing.T) {
	s, dice := newSolver(t), rand.New(rand.NewPCG(9, 9))
	var positions []connect4.Position
	for _, moves := range closeGames(t)[:10] {
		for plies := range len(moves) {
			positions = append(positions, gameOf(t, moves[:plies]).Position())
		}
	}
	for range 1000 {
		positions = append(positions, randomPosition(dice, 18+dice.IntN(22), true))
	}
	atStake := map[int]int{}
	for seed, p := range positions {
		outcomes, err := s.Outcomes(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		best := slices.Max(outcomes[:])
		if c := columnOf(t, Rung(Rungs, s, uint64(seed)), p); outcomes[c] != best {
			t.Fatalf("in %s it plays %v, and the outcomes are %v", p, c, outcomes)
		}
		if slices.Contains(outcomes[:], -1) {
			atStake[best]++
		}
	}
	if atStake[1] < 100 || atStake[0] < 100 {
		t.Errorf("only %d wins and %d draws were at stake", atStake[1], atStake[0])
	}
}

// With too little whim, a line that has beaten a rung once beats it every time.
func TestRungsVaryTheirGames(t *testing.T) {
	s := newSolver(t)
	for _, n := range []int{UnaidedRungs, Rungs} {
		entrant := func(seed uint64) game.Player { return Rung(n, s, seed) }
		report, err := match.Run(t.Context(), connect4.New(), entrant, Hard, match.Options{Games: 20})
		different := map[string]bool{}
		for _, record := range report.Records {
			different[record.Game.String()] = true
		}
		if err != nil || len(different) < 16 {
			t.Errorf("rung %d: %d different games in 20 (%v)", n, len(different), err)
		}
	}
}

func TestRungsRefuseWhatTheyCannotPlay(t *testing.T) {
	for n, want := range map[int]string{0: "no rung 0", Rungs + 1: "the rungs are 1 to", UnaidedRungs + 1: "needs a solver"} {
		if _, err := Rung(n, nil, 1).Choose(t.Context(), connect4.New(), game.Limits{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("rung %d: %v", n, err)
		}
	}
}

func TestARungCanBeCancelledAtAnyPoint(t *testing.T) {
	s, g := newSolver(t), gameOf(t, closeGames(t)[0][:15])
	for _, n := range []int{UnaidedRungs, Rungs - 1, Rungs} {
		want := choiceOf(t, Rung(n, s, 1), g, game.Limits{}).Move
		for polls := 0; ; polls++ {
			choice, err := Rung(n, s, 1).Choose(&polled{t.Context(), polls}, g, game.Limits{})
			if err == nil && polls > 1 && choice.Move == want {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("rung %d after %d polls: %q, %v", n, polls, choice.Move, err)
			}
		}
	}
}

// BenchmarkSlowestRungs has the solver as the browser has it at its worst: one
// thread, and a small table that starts empty. The hardest positions are those
// just past the book, above all after aimless play.
func BenchmarkSlowestRungs(b *testing.B) {
	s, err := solver.New(solver.Options{Threads: 1, TableMB: 4})
	if err != nil {
		b.Fatal(err)
	}
	var played, strewn []connect4.Position
	for _, moves := range closeGames(b) {
		for plies := range len(moves) {
			played = append(played, gameOf(b, moves[:plies]).Position())
		}
	}
	for dice := rand.New(rand.NewPCG(10, 10)); len(strewn) < 500; {
		strewn = append(strewn, randomPosition(dice, 10+len(strewn)%3, true))
	}
	for _, sample := range []struct {
		name      string
		positions []connect4.Position
	}{{"close-games", played}, {"random", strewn}} {
		for n := UnaidedRungs; n <= Rungs; n++ {
			b.Run(fmt.Sprint(sample.name, "/rung-", n), func(b *testing.B) {
				var waits []time.Duration
				var mostNodes uint64
				for b.Loop() {
					for _, p := range sample.positions {
						s.Clear()
						before := s.Nodes()
						choice := choiceOf(b, Rung(n, s, 1), connect4.From(p), game.Limits{})
						waits, mostNodes = append(waits, choice.Time), max(mostNodes, choice.Nodes+s.Nodes()-before)
					}
				}
				reportWaits(b, waits)
				b.ReportMetric(float64(mostNodes), "most-nodes")
			})
		}
	}
}
