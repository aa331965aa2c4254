package match

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/inarow/inarow/game"
)

// ended stands in for a finished game.
type ended struct {
	game.Game
	moves  int
	result game.Result
}

func (e ended) String() string      { return strconv.Itoa(e.moves) }
func (e ended) Result() game.Result { return e.result }

// world is a way for pairs of games to go: the chance of each, by half-points.
type world struct {
	name string
	odds [5]float64
}

var worlds = []world{
	{"independent games", [5]float64{0.2025, 0.09, 0.415, 0.09, 0.2025}},
	{"mostly draws", [5]float64{0.01, 0.16, 0.66, 0.16, 0.01}},
	{"openings favour a colour", [5]float64{0.05, 0.03, 0.84, 0.03, 0.05}},
	{"openings favour a player", [5]float64{0.4, 0.05, 0.1, 0.05, 0.4}},
}

// withLead tilts the odds until entrant a leads by elo.
func (w world) withLead(elo float64) world {
	var tilted [5]float64
	for low, high := -20.0, 20.0; high-low > 1e-9; {
		tilt, sum, mean := (low+high)/2, 0.0, 0.0
		for halves, chance := range w.odds {
			tilted[halves] = chance * math.Exp(tilt*shareOf(halves))
			sum += tilted[halves]
		}
		for halves := range tilted {
			tilted[halves] /= sum
			mean += tilted[halves] * shareOf(halves)
		}
		if rating(mean) < elo {
			low = tilt
		} else {
			high = tilt
		}
	}
	return world{w.name, tilted}
}

func (w world) pair(dice *rand.Rand) [2]Record {
	halves := 0
	for left := dice.Float64() - w.odds[0]; left > 0 && halves < 4; left -= w.odds[halves] {
		halves++
	}
	return pairWorth(halves, dice.Int())
}

func pairWorth(halves, moves int) [2]Record {
	results := [5][2]game.Result{
		{game.SecondWon, game.FirstWon}, {game.Drawn, game.FirstWon}, {game.FirstWon, game.FirstWon},
		{game.FirstWon, game.Drawn}, {game.FirstWon, game.SecondWon},
	}[halves]
	return [2]Record{
		{SideOfA: game.First, Game: ended{moves: moves, result: results[0]}},
		{SideOfA: game.Second, Game: ended{moves: moves, result: results[1]}},
	}
}

func reportOf(pairs ...[2]Record) (r Report) {
	for _, pair := range pairs {
		r.Records = append(r.Records, pair[:]...)
		r.add(pair[0].Outcome())
		r.add(pair[1].Outcome())
	}
	return r
}

func TestPairedIntervalCovers(t *testing.T) {
	const runs = 1000
	for _, w := range worlds {
		least, most, leastSingle := 1.0, 0.0, 1.0
		for _, count := range []int{5, 25, 100} {
			for _, lead := range []float64{0, 60, 250} {
				dice, w := rand.New(rand.NewPCG(uint64(count), uint64(lead))), w.withLead(lead)
				var paired, single float64
				pairs := make([][2]Record, count)
				for range runs {
					for i := range pairs {
						pairs[i] = w.pair(dice)
					}
					report := reportOf(pairs...)
					if elo := report.PairedElo(); elo.Low <= lead && lead <= elo.High {
						paired++
					}
					if elo := report.Elo(); elo.Low <= lead && lead <= elo.High {
						single++
					}
				}
				least, leastSingle = min(least, paired/runs), min(leastSingle, single/runs)
				if count == 100 {
					most = max(most, paired/runs)
				}
			}
		}
		t.Logf("%s: at least %.1f%%, and at most %.1f%% with 100 pairs; game by game, at least %.1f%%", w.name, 100*least, 100*most, 100*leastSingle)
		if least < 0.92 || most > 0.99 {
			t.Errorf("%s: the interval covers %.3f to %.3f", w.name, least, most)
		}
	}
}

func TestSPRTErrorRates(t *testing.T) {
	const runs = 400
	for _, w := range worlds {
		for _, leads := range [][2]float64{{0, 40}, {-100, 100}} {
			for truth, lead := range leads {
				dice, w := rand.New(rand.NewPCG(1, uint64(truth))), w.withLead(lead)
				wrong, pairs := 0, 0
				for range runs {
					test, llr := SPRT{Elo0: leads[0], Elo1: leads[1]}, 0.0
					for ; math.Abs(llr) < SPRTBound; llr = test.LLR() {
						pair := w.pair(dice)
						test.Add(pair[0])
						test.Add(pair[1])
					}
					if pairs += test.Pairs.Count(); (llr > 0) != (truth == 1) {
						wrong++
					}
				}
				t.Logf("%s, %v, truly %v: %.1f%% wrong, after %d games on average", w.name, leads, lead, 100*float64(wrong)/runs, 2*pairs/runs)
				// 5%, and three deviations of the simulation's own.
				if float64(wrong)/runs > 0.05+3*math.Sqrt(0.05*0.95/runs) {
					t.Errorf("%s, %v, truly %v: wrong in %d of %d", w.name, leads, lead, wrong, runs)
				}
			}
		}
	}
}

// With only two kinds of pair, the test is Wald's for a coin.
func TestLLRAgainstACoin(t *testing.T) {
	p0, p1 := 0.5, 1/(1+math.Pow(10, -50.0/400))
	for _, pairs := range []Pairs{{}, {0, 0, 0, 0, 7}, {9, 0, 0, 0, 0}, {40, 0, 0, 0, 55}} {
		want := float64(pairs[4])*math.Log(p1/p0) + float64(pairs[0])*math.Log((1-p1)/(1-p0))
		if got := pairs.llr(0, 50); !(math.Abs(got-want) < 1e-6) {
			t.Errorf("%v: %v, want %v", pairs, got, want)
		}
	}
}

func TestRepeatsAreNoEvidence(t *testing.T) {
	test, again := SPRT{Elo1: 20}, pairWorth(4, 1)
	for range 100 {
		test.Add(again[0])
		test.Add(again[1])
	}
	if test.Pairs != (Pairs{4: 1}) || test.Stale != 99 {
		t.Errorf("counted %v, with %d stale", test.Pairs, test.Stale)
	}
	report := reportOf(again, again, pairWorth(1, 2))
	if report.Distinct() != 4 || report.Pairs() != (Pairs{1: 1, 4: 2}) {
		t.Errorf("%d distinct games in %v", report.Distinct(), report.Pairs())
	}
}

func TestAFailedOpeningStopsTheMatch(t *testing.T) {
	failure := errors.New("none left")
	_, err := Run(t.Context(), fresh{}, Random, Random, Options{
		NextOpening: func(context.Context) (game.Game, error) { return nil, failure },
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

type fresh struct{ game.Game }

func (fresh) Result() game.Result { return game.Ongoing }
