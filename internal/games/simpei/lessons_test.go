package simpei_test

import (
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/simpei"
)

// Nobody can calculate these wins, so each step's text gives a rule that needs
// only a look at the board. The rule must pick just the moves that win.
func TestTheRulesInTheOpeningLessonsPickTheWinningMoves(t *testing.T) {
	besideOnTheEdge := func(p simpei.Position, m simpei.Move) bool {
		// Two points straight beside each other share two neighbours, and a
		// centre point has four.
		first := slices.Collect(p.Pieces(game.First).All())[0]
		return (first.Neighbours()&m.To.Neighbours()).Len() == 2 && m.To.Neighbours().Len() < 4
	}
	twoWinningPoints := func(p simpei.Position, m simpei.Move) bool { return p.Play(m).Wins(p.Turn()).Len() == 2 }

	kind, err := gamestest.Catalog().Game(simpei.ID)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		lesson, step string
		rule         func(simpei.Position, simpei.Move) bool
	}{
		{"second_move", "beside", besideOnTheEdge},
		{"second_move", "find", besideOnTheEdge},
		{"opening_traps", "find", twoWinningPoints},
	} {
		steps := kind.Lessons[slices.IndexFunc(kind.Lessons, func(l study.Lesson) bool { return l.ID == c.lesson })].Steps
		step := steps[slices.IndexFunc(steps, func(s study.Step) bool { return s.ID == c.step })]
		g, err := simpei.Parse(step.Pos)
		if err != nil {
			t.Fatal(err)
		}
		a, err := kind.Analyzer.Analyze(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		var picked []string
		for m := range g.Position().Moves() {
			if slices.Contains(step.Cells, m.String()) && c.rule(g.Position(), m) {
				picked = append(picked, m.String())
			}
		}
		slices.Sort(picked)
		if wins := study.ToKeep(g.Turn()).Answers(a); len(wins) == 0 || !slices.Equal(picked, wins) {
			t.Errorf("%s/%s: of the marked points the rule picks %v, and %v win", c.lesson, c.step, picked, wins)
		}
	}
}
