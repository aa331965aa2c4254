package rating

import (
	"math"

	"github.com/inarow/inarow/game"
)

const (
	// An interval holds the ratings whose log-likelihood is within likely of the
	// greatest: half of χ² at 95%.
	likely = 1.959964 * 1.959964 / 2
	// After a clean sweep, it holds those that sweep once in 40 runs or more: ln 40.
	likelySweep = 3.688879
	// reach is how far from the ladder a rating is looked for.
	reach = 4000
)

// Estimate is a rating and its 95% interval. After a clean sweep the rating is
// infinite, and so is one end.
type Estimate struct {
	Rating float64
	// Low and High take in the error of the opponents' own ratings.
	Low, High float64
	// GamesError is half the interval's width with those ratings taken as exact.
	GamesError float64
}

// meeting is the games against one opponent, on one side.
type meeting struct {
	opponent      Opponent
	side          game.Side
	games, points float64
}

// evidence is a player's results. The model is the ladder's own, Bradley and
// Terry's with a draw as half a win, and the opponents' ratings are held fixed.
type evidence struct {
	ladder   Ladder
	meetings []meeting
	// copies counts each different game, and crowding sums their squares.
	copies          map[sameGame]int
	games, crowding int
}

type sameGame struct {
	level string
	side  game.Side
	moves string
}

func (e *evidence) add(opponent Opponent, side game.Side, outcome game.Outcome, moves string) {
	if e.copies == nil {
		e.copies = map[sameGame]int{}
	}
	key := sameGame{opponent.Level, side, moves}
	e.games, e.crowding = e.games+1, e.crowding+2*e.copies[key]+1
	e.copies[key]++

	points := float64(outcome+1) / 2
	for i := range e.meetings {
		if m := &e.meetings[i]; m.opponent == opponent && m.side == side {
			m.games, m.points = m.games+1, m.points+points
			return
		}
	}
	e.meetings = append(e.meetings, meeting{opponent, side, 1, points})
}

// surplus is the points taken beyond those expected. It is 0 at the likeliest rating.
func (e *evidence) surplus(rating float64) (points float64) {
	for _, m := range e.meetings {
		points += m.points - m.games*m.opponent.expected(rating, m.side)
	}
	return points
}

func (e *evidence) logLikelihood(rating float64) (sum float64) {
	for _, m := range e.meetings {
		expected := m.opponent.expected(rating, m.side)
		if m.points > 0 {
			sum += m.points * math.Log(expected)
		}
		if m.points < m.games {
			sum += (m.games - m.points) * math.Log1p(-expected)
		}
	}
	return sum
}

// ladderError is how far the opponents' errors move a rating. They add up along
// the ladder, so neighbours are off together: they are averaged, by how much each
// opponent says about the rating, and don't shrink with more opponents.
func (e *evidence) ladderError(rating float64) float64 {
	var sum, weights float64
	for _, m := range e.meetings {
		expected := m.opponent.expected(rating, m.side)
		weight := m.games * expected * (1 - expected)
		sum, weights = sum+weight*float64(m.opponent.Error), weights+weight
	}
	return sum / weights
}

func (e *evidence) span() (lowest, highest float64) {
	return float64(e.ladder[0].Rating.Rating - reach), float64(e.ladder.Top().Rating.Rating + reach)
}

// estimate needs at least one game.
func (e *evidence) estimate() Estimate {
	var points float64
	for _, m := range e.meetings {
		points += m.points
	}
	// Copies of a game are one piece of evidence. This is Kish's design effect.
	repetition := float64(e.crowding) / float64(e.games)
	lowest, highest := e.span()
	ends := func(from, floor float64) (low, high float64) {
		return crossing(lowest, from, func(r float64) float64 { return floor - e.logLikelihood(r) }),
			crossing(from, highest, func(r float64) float64 { return e.logLikelihood(r) - floor })
	}
	switch infinity := math.Inf(1); points {
	case 0:
		_, high := ends(lowest, -likelySweep*repetition)
		return Estimate{-infinity, -infinity, high + e.ladderError(high), infinity}
	case float64(e.games):
		low, _ := ends(highest, -likelySweep*repetition)
		return Estimate{infinity, low - e.ladderError(low), infinity, infinity}
	}
	rating := crossing(lowest, highest, e.surplus)
	low, high := ends(rating, e.logLikelihood(rating)-likely*repetition)
	scale := e.ladderError(rating)
	return Estimate{rating, rating - math.Hypot(rating-low, scale), rating + math.Hypot(high-rating, scale), (high - low) / 2}
}

// next chooses the opponent and the number of games for a round, counted from 0.
// Rounds grow as the rating settles, so that their games can run at once.
func (e *evidence) next(round int) (opponent Opponent, games int) {
	const mostPairs, pairsPerGrowth = 16, 10
	// Part of a made-up draw against the middle of the ladder keeps the first
	// guesses finite. It is light, so that a few sweeps reach either end.
	const madeUp = 0.25
	middle := e.ladder[len(e.ladder)/2]
	lowest, highest := e.span()
	guess := crossing(lowest, highest, func(r float64) float64 { return e.surplus(r) + madeUp*(0.5-middle.Expected(r)) })
	// An equal says the most, but a player may have the measure of one rung. Its
	// neighbours cost little and even that out.
	spread := [...]float64{0, 120, -120}
	return e.ladder.Nearest(guess + spread[round%len(spread)]), 2 * min(1+e.games/2/pairsPerGrowth, mostPairs)
}

// crossing returns where f, which falls, passes 0 between low and high.
func crossing(low, high float64, f func(float64) float64) float64 {
	const precision = 0.01
	for high-low > precision {
		if middle := (low + high) / 2; f(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}
