package match

import "math"

// Pairs counts pairs of games, one with each colour, by the half-points that
// entrant a took from them: 0 for two losses, and 4 for two wins.
type Pairs [5]int

func (p *Pairs) add(first, second Record) { p[2+first.Outcome()+second.Outcome()]++ }

// Count returns the number of pairs.
func (p Pairs) Count() int { return p[0] + p[1] + p[2] + p[3] + p[4] }

// shareOf is the share of a pair's points that so many half-points are.
func shareOf(halves int) float64 { return float64(halves) / 4 }

// variance is that of one pair's share.
func (p Pairs) variance() float64 {
	var mean, square float64
	for halves, count := range p {
		weight := float64(count) / float64(p.Count())
		mean, square = mean+weight*shareOf(halves), square+weight*shareOf(halves)*shareOf(halves)
	}
	return max(0, square-mean*mean)
}

// llr returns the log-likelihood ratio of a lead of elo1 against one of elo0.
// Each lead gets the five chances that fit the pairs best, so nothing is assumed
// about draws or openings, and a run of equal pairs can't pass for certainty.
func (p Pairs) llr(elo0, elo1 float64) float64 { return p.misfit(elo0) - p.misfit(elo1) }

// misfit is how much log-likelihood is lost by holding the mean share to that of
// a lead. By Lagrange duality it is the greatest Σ count·ln(1 + λ(share − mean))
// over the λ that keep every term's argument from being negative.
func (p Pairs) misfit(elo float64) (lost float64) {
	const halvings = 32
	mean := 1 / (1 + math.Pow(10, -elo/400))
	low, high := -1/(1-mean), 1/mean
	for range halvings {
		lambda, slope := (low+high)/2, 0.0
		for halves, count := range p {
			gap := shareOf(halves) - mean
			slope += float64(count) * gap / (1 + lambda*gap)
		}
		if slope > 0 {
			low = lambda
		} else {
			high = lambda
		}
	}
	for halves, count := range p {
		if count > 0 {
			lost += float64(count) * math.Log1p((low+high)/2*(shareOf(halves)-mean))
		}
	}
	return lost
}

// Pairs returns the pairs of games that shared an opening. An odd last game is
// in none.
func (r Report) Pairs() (p Pairs) {
	for i := 1; i < len(r.Records); i += 2 {
		p.add(r.Records[i-1], r.Records[i])
	}
	return p
}

// PairedElo is Elo for a match with openings. An opening that favours one colour
// ties its two games together, so the interval takes each pair as one trial.
func (r Report) PairedElo() Elo {
	// Fewer pairs say too little of their variance to narrow the interval.
	const enough = 10
	pairs, single := r.Pairs(), r.Elo()
	if pairs.Count() == 0 {
		return single
	}
	paired := wilson(float64(r.Games())/2, r.Share(), pairs.variance())
	if pairs.Count() < enough {
		paired.Low, paired.High = min(paired.Low, single.Low), max(paired.High, single.High)
	}
	return paired
}

// Distinct returns the number of different games. The same moves with the
// entrants exchanged are another game.
func (r Report) Distinct() int {
	seen := map[string]bool{}
	for _, record := range r.Records {
		if record.Game != nil {
			seen[record.SideOfA.String()+record.Game.String()] = true
		}
	}
	return len(seen)
}
