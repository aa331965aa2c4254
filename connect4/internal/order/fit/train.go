package main

import (
	"math"
	"math/rand/v2"

	"github.com/inarow/inarow/connect4/internal/order"
	"github.com/inarow/inarow/connect4/internal/proof"
)

const (
	epochs       = 4
	learningRate = 0.002
	// unit is the integer weight that stands for 1.
	unit = 340
	// maxStake stops one terrible move from outweighing all the other samples.
	maxStake = 10
)

// model is order.Weights before rounding. Mirror cells share a weight.
type model struct {
	feature   [order.Features]float64
	cell      [32]float64
	unstopped [proof.Far + 1]float64
}

func leftHalf(cell uint) uint { return min(cell&56, 48-cell&56) | cell&7 }

// train ranks the moves of each sample by stochastic gradient descent on a
// logistic loss over pairs of moves. A pair counts by the nodes that the wrong
// order would waste: rewarding only the right first choice gives a search that
// is right more often, and slower.
func train(samples []sample, random *rand.Rand) (sets weightSets) {
	var models [order.Situations]model
	steps := epochs * len(samples)
	for step := range steps {
		s := &samples[random.IntN(len(samples))]
		models[s.situation].learn(s, learningRate*(1-float64(step)/float64(steps)))
	}
	for i, m := range models {
		for feature, weight := range m.feature {
			sets[i].Feature[feature] = int16(math.Round(unit * weight))
		}
		for lines, weight := range m.unstopped {
			sets[i].Unstopped[lines] = int16(math.Round(unit * weight))
		}
		for cell := range uint(56) {
			sets[i].Cell[cell] = int16(math.Round(unit * m.cell[leftHalf(cell)]))
		}
	}
	return sets
}

func (m *model) learn(s *sample, rate float64) {
	var priority, push [7]float64
	cheapest := math.Inf(1)
	for i, move := range s.moves {
		priority[i] = m.cell[leftHalf(move.cell)] + m.unstopped[move.unstopped]
		for feature, count := range move.features {
			priority[i] += m.feature[feature] * float64(count)
		}
		cheapest = min(cheapest, move.cost)
	}
	for i, better := range s.moves {
		for j, worse := range s.moves {
			if better.cost < worse.cost {
				// The order of two poor moves seldom matters.
				relevance := (cheapest + 1) / (better.cost + 1)
				stake := min(maxStake, (worse.cost-better.cost)/(s.spent+5)) * relevance * relevance
				gradient := rate * stake / (1 + math.Exp(priority[i]-priority[j]))
				push[i] += gradient
				push[j] -= gradient
			}
		}
	}
	for i, move := range s.moves {
		m.cell[leftHalf(move.cell)] += 3 * push[i]
		m.unstopped[move.unstopped] += 3 * push[i]
		for feature, count := range move.features {
			m.feature[feature] += push[i] * float64(count)
		}
	}
}
