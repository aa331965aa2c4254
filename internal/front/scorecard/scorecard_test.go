package scorecard

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/rating"
	"github.com/inarow/inarow/match"
)

func TestWhatACardOwnsUpTo(t *testing.T) {
	kind, infinity := gamestest.Catalog()[0], math.Inf(1)
	ladder := rating.Ladder{{Level: "random"}, {Level: "middle", Rating: games.Rating{Rating: 1000}}, {Level: "top", Rating: games.Rating{Rating: 2000}}}
	won, _ := kind.Parse("1212121")
	around := func(r float64) rating.Estimate {
		return rating.Estimate{Rating: r, Low: r - 100, High: r + 100, GamesError: 50}
	}
	for _, c := range []struct {
		estimate                   rating.Estimate
		change                     func(*Run)
		figure, standing, warnings string
	}{
		{around(900), nil, "900 ± 100", "nearest to middle (1000)", ""},
		{around(-300), nil, "-300 ± 100", "below random (0)", "below_ladder"},
		{around(1960), nil, "1960 ± 100", "nearest to top (2000)", "top_of_ladder"},
		{around(2100), nil, "2100 ± 100", "above top (2000)", "top_of_ladder"},
		{rating.Estimate{Rating: infinity, Low: 2300, High: infinity, GamesError: infinity}, nil, "at least 2300", "above top (2000)", "top_of_ladder"},
		{rating.Estimate{Rating: infinity, Low: 500, High: infinity, GamesError: infinity}, nil, "at least 500", "", ""},
		{rating.Estimate{Rating: -infinity, Low: -infinity, High: -500, GamesError: infinity}, nil, "at most -500", "below random (0)", "below_ladder"},
		{around(900), func(r *Run) { r.Planned = 9 }, "900 ± 100", "nearest to middle (1000)", "stopped"},
		{around(900), func(r *Run) { r.ToJudge = 2 }, "900 ± 100", "nearest to middle (1000)", "stopped"},
		{around(900), func(r *Run) { r.Result.Distinct = 1 }, "900 ± 100", "nearest to middle (1000)", "repeats"},
		{around(900), func(r *Run) { r.Result.Games[0].Forfeit = errors.New("<b>") }, "900 ± 100", "nearest to middle (1000)", "forfeits"},
	} {
		played := rating.Game{Record: match.Record{SideOfA: game.First, Game: won}, Opponent: ladder[1]}
		run := Run{Kind: kind, Ladder: ladder, Planned: 2, Result: rating.Result{
			Games: []rating.Game{played, played}, Distinct: 2, Steps: []rating.Step{{Estimate: c.estimate, Games: 2, Opponent: ladder[1]}},
		}}
		if c.change != nil {
			c.change(&run)
		}
		card, codes := New(run), ""
		for _, warning := range card.Warnings {
			codes += warning.Code
		}
		if card.Figure() != c.figure || card.Standing() != c.standing || codes != c.warnings {
			t.Errorf("got %q, %q and %q, want %+v", card.Figure(), card.Standing(), codes, c)
		}
		page, err := card.Page()
		if text := string(page); err != nil || !strings.Contains(text, c.figure) ||
			strings.Contains(text, "NaN") || strings.Contains(text, "Inf") || strings.Contains(text, "<b>") {
			t.Errorf("the page of %+v: %v\n%s", c, err, page)
		}
	}
}
