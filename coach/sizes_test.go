package coach_test

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/bot"
	"github.com/inarow/inarow/game"
)

func TestOpinionsGivePlainReasons(t *testing.T) {
	for _, c := range []struct {
		id, pos, move string
		likely        coach.Verdict
		sentence      string
	}{
		{"connect4-9x10", "5", "5", coach.Best, ""},
		{"connect4-9x10", "91919", "9", coach.Best, "It stops Blue from winning on i4."},
		{"connect4-9x10", "91919", "5", coach.Blunder, "Blue was about to win on i4, and this doesn't stop it."},
		{"connect5-9x6", "334455", "6", coach.Best, "Blue threatens b1 and g1 at once, and only one can be blocked."},
		{"connect5-9x6", "33445", "5", coach.Blunder, "This allows 6: Blue threatens b1 and g1 at once, and only one can be blocked."},
	} {
		g := parse(t, c.id, c.pos)
		if o, err := coach.Opine(t.Context(), bot.Estimator(), g, c.move); err != nil || o.Likely != c.likely || o.Sentence() != c.sentence {
			t.Errorf("%s %s %s: got %s, %q, %v", c.id, c.pos, c.move, o.Likely, o.Sentence(), err)
		}
	}
}

// shallow keeps an estimate from seeing to the end of a small board.
type shallow struct{ game.Estimator }

func (s shallow) Estimate(ctx context.Context, g game.Game, depth int) (game.Estimate, error) {
	return s.Estimator.Estimate(ctx, g, cmp.Or(depth, 6))
}

func TestReasonsAndProofsHoldOnOtherSizes(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 0)), map[coach.Code]bool{}
	for _, id := range []string{"connect3-9x10", "connect3-4x4", "connect4-4x10", "connect4-5x5", "connect4-6x4", "connect5-6x4"} {
		kind := kindOf(t, id)
		for range 4 {
			for g := kind.Start; g.Result() == game.Ongoing; {
				move := must[game.Choice](t)(bot.Easy(random.Uint64()).Choose(t.Context(), g, game.Limits{})).Move
				before := g
				if g = play(t, g, move); g.Len() < 4 {
					continue
				}
				j := must[coach.Judgement](t)(coach.New(kind.Analyzer).Explain(t.Context(), before, move))
				o := must[coach.Opinion](t)(coach.Opine(t.Context(), shallow{bot.Estimator()}, before, move))
				hint := must[coach.Suggestion](t)(coach.Suggest(t.Context(), shallow{bot.Estimator()}, before))
				if o.Proved != nil && *o.Proved != j.Value || o.BestProved != nil && *o.BestProved != j.BestValue ||
					o.Likely == coach.Blunder && j.Value.Outcome != game.Loss || hint.Answer.Likely != coach.Best {
					t.Fatalf("%s %s: %+v and %+v are at odds with %+v", id, g, o, hint, j)
				}
				for _, r := range slices.Concat(j.Reasons, o.Reasons, hint.Answer.Reasons) {
					seen[r.Code] = true
					if kind.Size.Rows%2 == 1 && strings.HasSuffix(string(r.Code), "parity") || !linesStand(play(t, before, r.Path...), kind.Size.Line, r) {
						t.Fatalf("%s %s: %+v is false", id, g, r)
					}
				}
			}
		}
	}
	for _, code := range []coach.Code{coach.CodeWin, coach.CodeBlock, coach.CodeUnderThreat, coach.CodeDoubleThreat, coach.CodeStackedThreats} {
		if !seen[code] {
			t.Errorf("no reason was %s", code)
		}
	}
}

// linesStand reports whether each of r's lines is its side's, but for one of r's cells.
func linesStand(g game.Game, length int, r coach.Reason) bool {
	p, _ := sized.PositionOf(g)
	return !slices.ContainsFunc(r.Lines, func(line []string) bool {
		missing := slices.DeleteFunc(slices.Clone(line), func(cell string) bool {
			row, _ := strconv.Atoi(cell[1:])
			owner, _ := p.At(int(cell[0]-'a'), row-1)
			return owner == r.Side
		})
		return len(line) != length || len(missing) > 1 || len(missing) == 1 && !slices.Contains(r.Cells, missing[0])
	})
}
