package coach_test

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

const (
	closeGames  = "../connect4/testdata/close-games.txt"
	simpeiGames = "../simpei/testdata/values.tsv"
)

// readGames returns the games in the first column of a file.
func readGames(t testing.TB, id, path string) []game.Game {
	t.Helper()
	var games []game.Game
	for line := range strings.Lines(string(must[[]byte](t)(os.ReadFile(path)))) {
		if pos, _, _ := strings.Cut(line, "\t"); !strings.HasPrefix(pos, "#") {
			games = append(games, parse(t, id, strings.TrimSpace(pos)))
		}
	}
	return games
}

func TestVerdictsAgreeWithTheSolvers(t *testing.T) {
	for id, path := range map[string]string{"connect4": closeGames, "simpei": simpeiGames} {
		t.Run(id, func(t *testing.T) {
			verdicts := map[coach.Verdict]int{}
			for _, g := range readGames(t, id, path) {
				judged := review(t, g, 0, 0)
				if len(judged) != g.Len() {
					t.Fatalf("%s got %d judgements", g, len(judged))
				}
				for n, j := range judged {
					checkVerdict(t, g.Prefix(n), g.Moves()[n], j)
					checkReasons(t, g.Prefix(n), j)
					verdicts[j.Verdict]++
				}
			}
			if t.Log(verdicts); len(verdicts) != 4 {
				t.Errorf("not every verdict was met")
			}
		})
	}
}

// checkVerdict works j out again from the definitions.
func checkVerdict(t *testing.T, g game.Game, move string, j coach.Judgement) {
	t.Helper()
	values := map[string]game.Value{}
	best := game.Value{Outcome: game.Loss}
	for _, m := range must[game.Analysis](t)(kindOf(t, g.ID()).Analyzer.Analyze(t.Context(), g)).Moves {
		if play(t, g, m.Move).Result() == game.Drawn {
			m.Value = game.Value{}
		}
		if values[m.Move] = m.Value; m.Value.Compare(best) > 0 {
			best = m.Value
		}
	}
	var verdict coach.Verdict
	switch value := values[move]; {
	case value.Compare(best) == 0:
		verdict = coach.Best
	case best.Outcome == game.Win && value.Outcome == game.Draw:
		verdict = coach.Mistake
	case best.Outcome != game.Loss && value.Outcome == game.Loss:
		verdict = coach.Blunder
	default:
		verdict = coach.Inaccuracy
	}
	bestMoves := slices.DeleteFunc(g.Legal(), func(m string) bool { return values[m] != best })
	if j.Verdict != verdict || j.Move != move || j.Value != values[move] || j.BestValue != best ||
		!slices.Equal(j.Best, bestMoves) || j.HadChoice != (len(bestMoves) < len(values)) ||
		j.Side != g.Turn() || j.Number != g.Len()+1 {
		t.Fatalf("%s then %s is %s, worth %v of %v by %v; got %+v", g, move, verdict, values[move], best, bestMoves, j)
	}
	if (verdict == coach.Best) != (len(j.BetterLine) == 0) || len(j.Line) == 0 && (verdict == coach.Mistake || verdict == coach.Blunder) {
		t.Errorf("%s then %s lacks a line: %+v", g, move, j)
	}
	checkLine(t, g, j.Line, j.Value)
	checkLine(t, g, j.BetterLine, best)
}

// checkLine requires a line to end as its value says, unless it repeats first.
func checkLine(t *testing.T, g game.Game, line []string, v game.Value) {
	t.Helper()
	want := map[game.Outcome]game.Result{game.Win: game.WonBy(g.Turn()), game.Loss: game.WonBy(g.Turn().Other())}[v.Outcome]
	end := play(t, g, line...).Result()
	if len(line) == 0 || end == game.Drawn && (v.Outcome == game.Draw || g.ID() == "simpei") {
		return
	}
	if v.Outcome == game.Draw && end != game.Ongoing || v.Outcome != game.Draw && (end != want || len(line) != v.Plies) {
		t.Errorf("in %s, %v is worth %v but ends %s", g, line, v, end)
	}
}

func TestAMoveThatRepeatsIsWorthADraw(t *testing.T) {
	const (
		blueRepeats = "BCES/JMNZ/1 E-T N-X T-E X-N E-T N-X T-E"
		redRepeats  = "BCST/JMNZ/2 N-X T-E X-N E-T N-X T-E X-N"
	)
	for _, c := range []struct {
		pos, move string
		verdict   coach.Verdict
		outcome   game.Outcome
	}{
		{blueRepeats, "X-N", coach.Best, game.Draw},
		{blueRepeats, "J-U", coach.Blunder, game.Loss},
		{"BCES/JMNZ/1 E-T N-X T-E", "X-N", coach.Best, game.Loss},
		{redRepeats, "E-T", coach.Mistake, game.Draw},
		{"BCST/JMNZ/2 N-X T-E X-N", "E-T", coach.Best, game.Win},
	} {
		g := parse(t, "simpei", c.pos)
		if j := explain(t, g, c.move); j.Verdict != c.verdict || j.Value.Outcome != c.outcome {
			t.Errorf("%s then %s is %s, worth %v; want %s, a %v", c.pos, c.move, j.Verdict, j.Value, c.verdict, c.outcome)
		}
	}
	g := parse(t, "simpei", blueRepeats)
	if hint := must[coach.Hint](t)(coachOf(t, g).Hint(t.Context(), g)); hint.Answer.Move != "X-N" {
		t.Errorf("the hint is %s, and misses the draw", hint.Answer.Move)
	}
}

func TestReviewGivesARange(t *testing.T) {
	g := parse(t, "simpei", "L I O Q M G(L>E) L H")
	whole := review(t, g, 0, 0)
	for _, c := range []struct{ from, to, first, last int }{
		{1, 8, 0, 8}, {3, 5, 2, 5}, {4, 4, 3, 4}, {7, 99, 6, 8}, {0, 2, 0, 2}, {6, 0, 5, 8}, {9, 12, 0, 0}, {5, 2, 0, 0}, {-1, -1, 0, 8},
	} {
		if got, want := review(t, g, c.from, c.to), whole[c.first:c.last]; len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
			t.Errorf("moves %d to %d gave %d judgements, want %d", c.from, c.to, len(got), len(want))
		}
	}
}

func TestSummary(t *testing.T) {
	for pos, want := range map[string]coach.Summary{
		"L I O Q M G(L>E) L H": {Deciding: 3, Sides: [2]coach.Tally{
			{Side: game.First, Choices: 2, Best: 1, Blunders: 1, Accuracy: new(0.5)},
			{Side: game.Second, Choices: 4, Best: 2, Inaccuracies: 1, Blunders: 1, Accuracy: new(0.5)},
		}},
		"L M R I E Q": {NeverInDoubt: true, HoldOut: 3, Sides: [2]coach.Tally{
			{Side: game.First, Choices: 1, Inaccuracies: 1, Accuracy: new(0.0)},
			{Side: game.Second, Choices: 3, Best: 3, Accuracy: new(1.0)},
		}},
		"MNOQ/FGPS/1 M-W S-H": {NeverInDoubt: true, Sides: [2]coach.Tally{
			{Side: game.First}, {Side: game.Second, Choices: 1, Best: 1, Accuracy: new(1.0)},
		}},
	} {
		if got := coach.Summarize(review(t, parse(t, "simpei", pos), 0, 0)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", pos, got, want)
		}
	}
}

func TestAReviewLeadsWithThePlainestErrors(t *testing.T) {
	moves := review(t, parse(t, "connect4", "4446345224641373751313"), 0, 0)
	// Move 21 misses a block, and move 7 a double threat. Move 13 decides, but has no short reason.
	if got := coach.Lead(moves, game.First); !slices.Equal(got, []int{21, 7}) || coach.Summarize(moves).Deciding != 13 {
		t.Errorf("got %v", got)
	}
	if r := moves[12].Reasons[0]; r.Code != coach.CodeNoShortReason || r.Plan == nil {
		t.Errorf("the deciding move has %+v", r)
	}
}

// failing is an analyzer that works for some calls, and then no more.
type failing struct {
	game.Analyzer
	calls int
}

var errFailed = errors.New("the analyzer failed")

func (f *failing) Value(ctx context.Context, g game.Game) (game.Value, error) {
	if f.calls--; f.calls < 0 {
		return game.Value{}, errFailed
	}
	return f.Analyzer.Value(ctx, g)
}

func (f *failing) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	if f.calls--; f.calls < 0 {
		return game.Analysis{}, errFailed
	}
	return f.Analyzer.Analyze(ctx, g)
}

func TestAFailedSearchIsAnErrorWhereverItComes(t *testing.T) {
	for _, g := range []game.Game{parse(t, "simpei", "L I O Q M G(L>E) L H"), parse(t, "connect4", "6516164246641142355534145356132233")} {
		from := max(g.Len()-12, 0)
		for calls, failed := 0, true; failed; calls++ {
			analyzer := &failing{kindOf(t, g.ID()).Analyzer, calls}
			var last error
			for _, last = range coach.New(analyzer).Review(t.Context(), g, from, 0) {
				continue
			}
			if last == nil {
				_, last = coach.New(analyzer).Hint(t.Context(), g.Prefix(from+2))
			}
			if failed = analyzer.calls < 0; failed != errors.Is(last, errFailed) {
				t.Fatalf("%s, failing after %d calls: got %v", g, calls, last)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	g, over := parse(t, "simpei", "L I"), parse(t, "simpei", "KOP/FG/2 H")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	c := coachOf(t, g)
	if _, err := c.Hint(ended, g); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v", err)
	}
	if _, err := c.Hint(t.Context(), over); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("a finished game gave %v", err)
	}
	if _, err := c.Explain(t.Context(), g, "L"); game.CodeOf(err) != "point_taken" {
		t.Errorf("an illegal move gave %v", err)
	}
	if _, err := c.Explain(t.Context(), parse(t, "connect4", "44"), "4"); game.CodeOf(err) != game.CodeWrongGame {
		t.Errorf("the other game gave %v", err)
	}
}

func TestAMoveThatLetsTheReplyRepeatIsAMistake(t *testing.T) {
	g := parse(t, "simpei", "K I W S D L M(L>J) L(K>X) X-K(L>V) V-L(K>X) X-K(L>V) V-L(K>X)")
	j := review(t, g, 11, 11)[0]
	if j.Verdict != coach.Mistake || j.Value.Outcome != game.Draw || !slices.Equal(j.Line, g.Moves()[10:]) {
		t.Errorf("got %+v", j)
	}
}
