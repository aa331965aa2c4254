package tournament

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// anchor is the level whose rating is 0. Its play can never change.
const anchor = "random"

const (
	// pointsPerLogit makes 400 points odds of ten to one.
	pointsPerLogit = 400 / math.Ln10
	// vagueness is the deviation, in logits, of a prior so wide that all it does
	// is keep the rating of a clean sweep finite.
	vagueness = 100
	z95       = 1.959964
)

// Fit returns the ratings that make the results most likely, by the model of
// Bradley and Terry. The first mover expects the logistic of its lead in rating,
// plus what moving first is worth. A draw counts as half a win.
func Fit(pairings Pairings) (games.Ratings, error) {
	var names []string
	for _, p := range pairings {
		names = append(names, p.A, p.B)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if !slices.Contains(names, anchor) {
		return games.Ratings{}, errors.New("random played no game, and the scale starts from it")
	}

	// The anchor's rating is known, so its place holds the worth of the first move.
	firstMove := slices.Index(names, anchor)
	var all []observation
	for _, p := range pairings {
		for sign, tally := range p.bySide {
			terms := make([]float64, len(names))
			terms[slices.Index(names, p.A)]++
			terms[slices.Index(names, p.B)]--
			terms[firstMove] = sign
			all = append(all, observation{terms: terms, score: tally.Score()})
		}
	}
	logits, margins, err := regress(all)
	if err != nil {
		return games.Ratings{}, err
	}
	ratings := games.Ratings{Version: games.RatingsVersion, FirstMove: points(logits[firstMove]), Levels: map[string]games.Rating{}}
	logits[firstMove], margins[firstMove] = 0, 0

	// The first move is worth more between stronger players. So with the ratings
	// held, it is fitted again to each level's own games. Clean sweeps are left out:
	// an exact player wins them all from one side, which would make it seem feeble
	// on the other.
	for i, name := range names {
		var own []observation
		for _, p := range pairings {
			lead := logits[slices.Index(names, p.A)] - logits[slices.Index(names, p.B)]
			for sign, tally := range p.bySide {
				if (p.A == name || p.B == name) && !tally.isSweep() {
					own = append(own, observation{lead, []float64{sign}, tally.Score()})
				}
			}
		}
		level := games.Rating{Rating: points(logits[i]), Error: points(margins[i]), FirstMove: ratings.FirstMove}
		if own != nil {
			worth, _, err := regress(own)
			if err != nil {
				return games.Ratings{}, err
			}
			level.FirstMove = points(worth[0])
		}
		ratings.Levels[name] = level
	}
	return ratings, nil
}

// Place returns the rating that makes a player's results against the levels most
// likely, with the scale held as it is. Its error leaves out the scale's own, and
// is vast if the player won or lost every game. Pairings without the player are
// passed over.
func Place(scale games.Ratings, player string, pairings Pairings) (games.Rating, error) {
	var own []observation
	for _, p := range pairings {
		if p.B == player {
			p = p.reversed()
		}
		if p.A != player || p.Score().Games() == 0 {
			continue
		}
		level, rated := scale.Levels[p.B]
		if !rated {
			return games.Rating{}, fmt.Errorf("%s met %s, which has no rating", player, p.B)
		}
		for sign, tally := range p.bySide {
			own = append(own, observation{(sign*float64(level.FirstMove) - float64(level.Rating)) / pointsPerLogit, []float64{1}, tally.Score()})
		}
	}
	if own == nil {
		return games.Rating{}, fmt.Errorf("%s played no game", player)
	}
	logits, margins, err := regress(own)
	if err != nil {
		return games.Rating{}, err
	}
	return games.Rating{Rating: points(logits[0]), Error: points(margins[0])}, nil
}

// bySide yields A's games as first mover with 1, and as second with -1.
func (p Pairing) bySide(yield func(float64, Tally) bool) {
	_ = yield(1, p.First) && yield(-1, p.Second)
}

func points(logit float64) int { return int(math.Round(logit * pointsPerLogit)) }

// observation is games whose logit is known plus terms times the unknowns.
type observation struct {
	known float64
	terms []float64
	score match.Score
}

// regress is logistic regression by Newton's method. It returns the unknowns and
// their 95% margins.
func regress(observations []observation) (unknowns, margins []float64, err error) {
	const (
		maxSteps = 200
		settled  = 1e-9
	)
	n := len(observations[0].terms)
	x := mat.NewVecDense(n, nil)
	for range maxSteps {
		slope, information := mat.NewVecDense(n, nil), mat.NewSymDense(n, nil)
		for i := range n {
			slope.SetVec(i, -x.AtVec(i)/(vagueness*vagueness))
			information.SetSym(i, i, 1.0/(vagueness*vagueness))
		}
		for _, o := range observations {
			terms, count := mat.NewVecDense(n, o.terms), float64(o.score.Games())
			expected := 1 / (1 + math.Exp(-o.known-mat.Dot(terms, x)))
			slope.AddScaledVec(slope, count*(o.score.Share()-expected), terms)
			information.SymRankOne(information, count*expected*(1-expected), terms)
		}
		var covariance mat.Dense
		if err := covariance.Inverse(information); err != nil {
			return nil, nil, err
		}
		var step mat.VecDense
		step.MulVec(&covariance, slope)
		length := step.Norm(math.Inf(1))
		if length < settled {
			for i := range n {
				margins = append(margins, z95*math.Sqrt(covariance.At(i, i)))
			}
			return x.RawVector().Data, margins, nil
		}
		// Far from the answer, a full step can overshoot.
		x.AddScaledVec(x, 1/max(length, 1), &step)
	}
	return nil, nil, errors.New("the ratings don't settle")
}
