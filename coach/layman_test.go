package coach_test

import (
	"context"
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// stranger is a game that the coach has no expert for.
type stranger struct{ game.Game }

func (stranger) ID() string               { return "stranger" }
func (s stranger) Prefix(n int) game.Game { return stranger{s.Game.Prefix(n)} }

func (s stranger) Play(move string) (game.Game, error) {
	next, err := s.Game.Play(move)
	return stranger{next}, err
}

type strangersSolver struct{ game.Analyzer }

func (s strangersSolver) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	return s.Analyzer.Analyze(ctx, g.(stranger).Game)
}

func TestAGameWithNoExpertGetsVerdictsLinesAndHints(t *testing.T) {
	known := parse(t, "connect4", "4455667")
	c, want := coach.New(strangersSolver{kindOf(t, "connect4").Analyzer}), review(t, known, 0, 0)
	for j, err := range c.Review(t.Context(), stranger{known}, 0, 0) {
		j = must[coach.Judgement](t)(j, err)
		if w := want[j.Number-1]; j.Verdict != w.Verdict || len(j.Reasons) != 0 || len(j.BetterLine) != len(w.BetterLine) {
			t.Errorf("got %+v, want the verdict and line lengths of %+v", j, w)
		}
		hint := must[coach.Hint](t)(c.Hint(t.Context(), stranger{known.Prefix(j.Number - 1)}))
		if !slices.Contains(j.Best, hint.Answer.Move) || j.HadChoice && !slices.Contains(hint.Look.Cells, hint.Answer.Move) {
			t.Errorf("move %d: got the hint %+v, and the best moves are %v", j.Number, hint, j.Best)
		}
	}
}
