package tournament

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

const trueFirstMove = 60

// simulate plays games by Elo's formula, for an A that leads B by so many points.
func simulate(dice *rand.Rand, a, b string, lead, count int) Pairing {
	p := Pairing{A: a, B: b}
	for range count / 2 {
		for i, side := range []game.Side{game.First, game.Second} {
			outcome := game.Loss
			if dice.Float64() < 1/(1+math.Pow(10, -float64(lead+trueFirstMove*(1-2*i))/400)) {
				outcome = game.Win
			}
			p.as(side).count(outcome)
		}
	}
	return p
}

func covers(r games.Rating, truth int) bool { return max(r.Rating-truth, truth-r.Rating) <= r.Error }

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const runs = 400
	dice := rand.New(rand.NewPCG(1, 1))
	scale := games.Ratings{Levels: map[string]games.Rating{"a": {Rating: 200, FirstMove: trueFirstMove}, "b": {Rating: 350, FirstMove: trueFirstMove}}}
	fitted, placed, firstMove := 0, 0, 0
	for range runs {
		ratings, err := Fit(Pairings{simulate(dice, "a", anchor, 200, 200), simulate(dice, "a", "b", -150, 200), simulate(dice, "b", anchor, 350, 50)})
		if err != nil || ratings.Levels[anchor].Rating != 0 {
			t.Fatal(ratings, err)
		}
		if firstMove += ratings.FirstMove; covers(ratings.Levels["b"], 350) {
			fitted++
		}
		rating, err := Place(scale, "new", Pairings{simulate(dice, "new", "a", 100, 60), simulate(dice, "b", "new", 50, 60), simulate(dice, "a", "b", 900, 60)})
		if err != nil {
			t.Fatal(err)
		}
		if covers(rating, 300) {
			placed++
		}
	}
	if min(fitted, placed) < runs*92/100 || max(fitted, placed) > runs*98/100 || math.Abs(float64(firstMove/runs-trueFirstMove)) > 5 {
		t.Errorf("of %d, %d fits and %d placings held the truth, and the first move came to %d", runs, fitted, placed, firstMove/runs)
	}
}

func TestADrawIsHalfAWinAndASweepIsFinite(t *testing.T) {
	scale := games.Ratings{Levels: map[string]games.Rating{"a": {Rating: 500}}}
	// 75% is odds of three to one.
	if r, err := Place(scale, "new", Pairings{{"new", "a", Tally{5, 5, 0}, Tally{5, 5, 0}}}); err != nil || r.Rating != 691 {
		t.Errorf("%+v, %v", r, err)
	}
	if r, err := Place(scale, "new", Pairings{{"new", "a", Tally{5, 0, 0}, Tally{5, 0, 0}}}); err != nil || r.Rating < 1000 || r.Error < r.Rating {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAnExactPlayerIsNotRatedFeebleOnItsLostSide(t *testing.T) {
	ratings, err := Fit(Pairings{
		{"good", anchor, Tally{90, 0, 10}, Tally{90, 0, 10}},
		{"exact", "good", Tally{100, 0, 0}, Tally{50, 0, 50}},
		{"twin", "exact", Tally{100, 0, 0}, Tally{0, 0, 100}},
	})
	// Moving second, it is level with good.
	exact, good := ratings.Levels["exact"], ratings.Levels["good"]
	if gap := exact.Rating - exact.FirstMove - good.Rating; err != nil || max(gap, -gap) > 2 || ratings.Levels["twin"].FirstMove != ratings.FirstMove {
		t.Errorf("%+v, %v", ratings, err)
	}
}

func TestWhatCannotBeRatedIsNamed(t *testing.T) {
	played := Pairings{{"new", "stranger", Tally{1, 0, 0}, Tally{0, 0, 1}}}
	_, noAnchor := Fit(played)
	_, unrated := Place(games.Ratings{}, "new", played)
	_, absent := Place(games.Ratings{}, "other", played)
	for want, err := range map[string]error{"random played no game": noAnchor, "stranger, which has no rating": unrated, "other played no game": absent} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
