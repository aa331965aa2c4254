package rating

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
)

// simulate rates a player whose games go as the model says, against opponents
// whose true ratings are in truth. A tenth of the closest games are drawn.
func simulate(ladder Ladder, truth map[string]Opponent, rating float64, count int, dice *rand.Rand) Estimate {
	e := evidence{ladder: ladder}
	for round := 0; e.games < count; round++ {
		opponent, n := e.next(round)
		for i := range min(n, count-e.games) {
			side := games.Sides[i%2]
			share := truth[opponent.Level].expected(rating, side)
			halfDraws, roll, outcome := 0.1*min(share, 1-share), dice.Float64(), game.Draw
			if roll < share-halfDraws {
				outcome = game.Win
			} else if roll > share+halfDraws {
				outcome = game.Loss
			}
			e.add(opponent, side, outcome, strconv.Itoa(e.games))
		}
	}
	return e.estimate()
}

// asItMayBe draws true ratings whose errors add up from rung to rung, to the published ones.
func asItMayBe(ladder Ladder, dice *rand.Rand) map[string]Opponent {
	truth, variance, off := map[string]Opponent{}, 0.0, 0.0
	for _, o := range ladder {
		own := max(variance, math.Pow(float64(o.Error)/1.96, 2))
		off, variance = off+dice.NormFloat64()*math.Sqrt(own-variance), own
		o.Rating.Rating += int(off)
		truth[o.Level] = o
	}
	return truth
}

func eachLadder(t *testing.T, test func(*testing.T, *games.Kind, Ladder)) {
	for _, kind := range gamestest.Catalog() {
		if ladder, err := LadderOf(kind.Descriptor); err == nil {
			t.Run(kind.ID, func(t *testing.T) { test(t, kind, ladder) })
		} else if kind.RatingsFile != "" {
			t.Error(err)
		}
	}
}

func TestIntervalCovers(t *testing.T) {
	const runs = 300
	eachLadder(t, func(t *testing.T, _ *games.Kind, ladder Ladder) {
		top := float64(ladder.Top().Rating.Rating)
		for _, count := range []int{20, 100} {
			var all, gamesAlone float64
			ratings := []float64{-700, -200, 0.1 * top, 0.4 * top, 0.7 * top, top, top + 700}
			for i, rating := range ratings {
				dice, covered := rand.New(rand.NewPCG(uint64(count), uint64(i))), 0.0
				for range runs {
					e := simulate(ladder, asItMayBe(ladder, dice), rating, count, dice)
					if e.Low <= rating && rating <= e.High {
						covered++
					}
					if i == 3 && math.Abs(e.Rating-rating) <= e.GamesError {
						gamesAlone++
					}
				}
				if all += covered; covered/runs < 0.90 {
					t.Errorf("%d games at %.0f: the interval covers %.3f", count, rating, covered/runs)
				}
			}
			all /= float64(runs * len(ratings))
			t.Logf("%d games: %.1f%% covered; in mid-ladder, %.1f%% by the games' error alone", count, 100*all, 100*gamesAlone/runs)
			if all < 0.935 || all > 0.98 {
				t.Errorf("%d games: the interval covers %.3f", count, all)
			}
		}
	})
}

func TestEstimateByHand(t *testing.T) {
	level := Opponent{"level", games.Rating{Rating: 1000, Error: 100}}
	estimate := func(wins, losses int, moves func(int) string) Estimate {
		e := evidence{ladder: Ladder{level}}
		for i := range wins + losses {
			outcome := game.Win
			if i >= wins {
				outcome = game.Loss
			}
			e.add(level, game.First, outcome, outcome.String()+moves(i))
		}
		return e.estimate()
	}
	near := func(what string, got, want float64) {
		if !(math.Abs(got-want) <= 0.01*math.Abs(want)) {
			t.Errorf("%s is %.1f, want %.1f", what, got, want)
		}
	}
	near("ten to one", estimate(1000, 100, strconv.Itoa).Rating, 1400)

	even := estimate(200, 200, strconv.Itoa)
	near("the games' error", even.GamesError, 1.96*2*pointsPerLogit/math.Sqrt(400))
	near("the whole error", even.High-1000, math.Hypot(even.GamesError, 100))

	fourfold := estimate(200, 200, func(i int) string { return strconv.Itoa(i / 4) })
	near("the error with four copies of each game", fourfold.GamesError, 2*even.GamesError)

	sweep, share := estimate(20, 0, strconv.Itoa), math.Pow(0.025, 1.0/20)
	near("a sweep's bound", sweep.Low, 1000+400*math.Log10(share/(1-share))-100)
	if !math.IsInf(sweep.Rating, 1) || !math.IsInf(estimate(0, 20, strconv.Itoa).Low, -1) {
		t.Errorf("a sweep has a finite rating: %+v", sweep)
	}
}
