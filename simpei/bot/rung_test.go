package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
	"github.com/inarow/inarow/simpei/solver"
)

func rungOf(n int) func(uint64) game.Player {
	return func(seed uint64) game.Player { return Rung(n, solver.New(), seed) }
}

var lostAtOnce = game.Value{Outcome: game.Loss, Plies: 2}

func analysisOf(t *testing.T, g game.Game) game.Analysis {
	t.Helper()
	analysis, err := solver.New().Analyze(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return analysis
}

// worthOfChoice returns the value of the move that rung n plays.
func worthOfChoice(t *testing.T, n, seed int, g game.Game, analysis game.Analysis) game.Value {
	t.Helper()
	move := choose(t, rungOf(n)(uint64(seed)), g)
	return analysis.Moves[slices.IndexFunc(analysis.Moves, func(m game.MoveValue) bool { return m.Move == move })].Value
}

func TestFromRung4UpNoWinOrBlockIsMissed(t *testing.T) {
	wins, blocks := 0, 0
	for seed, p := range simpeitest.Positions(2, 1000) {
		g := simpei.From(p)
		analysis := analysisOf(t, g)
		best, worst := analysis.Value, analysis.Moves[len(analysis.Moves)-1].Value
		switch {
		case best.Plies == 1:
			wins++
		case worst == lostAtOnce && best != lostAtOnce:
			blocks++
		default:
			continue
		}
		for n := 4; n <= Rungs; n++ {
			if got := worthOfChoice(t, n, seed, g, analysis); got == lostAtOnce || best.Plies == 1 && got != best {
				t.Fatalf("rung %d in %s, worth %v, plays a move worth %v", n, p, best, got)
			}
		}
	}
	if wins < 150 || blocks < 150 {
		t.Fatalf("only %d wins and %d blocks were tried", wins, blocks)
	}
}

func TestLowRungsOverlookADiagonalBeforeARow(t *testing.T) {
	const upper, lower, diagonal = 0, 1, 2
	var tried [3]int
	var missed [4][3]int
	for seed, p := range simpeitest.Positions(3, 20000) {
		reaches := p.Reaches(p.Turn().Other())
		if len(reaches) != 1 || reaches[0].Wins.Len() != 1 || p.Wins(p.Turn()) != 0 || p.FacesHardReach() {
			continue
		}
		line, points := upper, board.Set(reaches[0].Line)
		if points&(points<<1|points<<board.Stride) == 0 {
			line = diagonal
		} else if points&board.Lower != 0 {
			line = lower
		}
		tried[line]++
		for n := 1; n < 4; n++ {
			next, err := simpei.From(p).Play(choose(t, rungOf(n)(uint64(seed)), simpei.From(p)))
			if err != nil {
				t.Fatal(err)
			}
			if next.(simpei.Game).Position().Wins(p.Turn().Other()) != 0 {
				missed[n][line]++
			}
		}
	}
	for n := 1; n < 4; n++ {
		percent := func(line int) int { return 100 * missed[n][line] / tried[line] }
		t.Logf("rung-%d misses %d%% of blocks in an upper row, %d%% in a lower one and %d%% on a diagonal", n, percent(upper), percent(lower), percent(diagonal))
		if percent(upper) == 0 || percent(upper) >= min(percent(lower), percent(diagonal)) || n > 1 && percent(lower) >= percent(diagonal) {
			t.Errorf("rung %d misses %v of %v", n, missed[n], tried)
		}
	}
}

func TestTheTopRungSpoilsNothing(t *testing.T) {
	atStake := map[game.Outcome]int{}
	for seed, p := range simpeitest.Positions(4, 6000) {
		g := simpei.From(p)
		// One move from a third repetition, history changes the values.
		if seed%20 == 0 {
			if repeating, _, ok := oneMoveFromRepeating(p); ok {
				g = repeating
			}
		}
		analysis := analysisOf(t, g)
		best := analysis.Value
		if best.Outcome == analysis.Moves[len(analysis.Moves)-1].Value.Outcome || best.Plies == 1 {
			continue
		}
		atStake[best.Outcome]++
		// Any slower win could go round for ever.
		if got := worthOfChoice(t, Rungs, seed, g, analysis); got != best {
			t.Fatalf("in %s, worth %v, it plays a move worth %v", g, best, got)
		}
	}
	if atStake[game.Win] < 100 || atStake[game.Draw] < 20 {
		t.Errorf("too little was at stake: %v", atStake)
	}
}

func TestRungsRefuseWhatTheyCannotPlay(t *testing.T) {
	for n, want := range map[int]string{0: "no rung 0", Rungs + 1: "the rungs are 1 to", UnaidedRungs + 1: "needs a solver"} {
		if _, err := Rung(n, nil, 1).Choose(t.Context(), simpei.New(), game.Limits{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("rung %d: %v", n, err)
		}
	}
}
