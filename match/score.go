package match

import (
	"math"

	"github.com/inarow/inarow/game"
)

// Score is one player's results.
type Score struct{ Wins, Draws, Losses int }

func (s *Score) add(outcome game.Outcome) {
	switch outcome {
	case game.Win:
		s.Wins++
	case game.Draw:
		s.Draws++
	case game.Loss:
		s.Losses++
	}
}

// Games returns the number of games played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Share returns the share of the points won, from 0 to 1, with a draw worth half
// a win. With no games it is a half.
func (s Score) Share() float64 {
	if s.Games() == 0 {
		return 0.5
	}
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games())
}

// Elo is how much stronger a player is than its opponent, in rating points.
// After a clean sweep Difference is infinite, and so is one end of the interval.
type Elo struct {
	Difference float64
	// Low and High are the ends of the 95% confidence interval.
	Low, High float64
}

// Margin returns half the width of the interval: the figure after "±".
func (e Elo) Margin() float64 { return (e.High - e.Low) / 2 }

// Elo returns the difference in strength that the score shows.
//
// The interval is Wilson's, with the variance observed over wins, draws and
// losses. Unlike the usual mean ± 1.96σ, it keeps a width when every game ends
// the same way.
func (s Score) Elo() Elo {
	if s.Games() == 0 {
		return Elo{Low: math.Inf(-1), High: math.Inf(1)}
	}
	n, share := float64(s.Games()), s.Share()
	return wilson(n, share, (float64(s.Wins)+float64(s.Draws)/4)/n-share*share)
}

// wilson returns the difference that n trials show, given the mean and the
// variance of their shares of the points.
func wilson(n, share, variance float64) Elo {
	const z = 1.959964 // 95% of a normal distribution lies within z deviations
	elo := Elo{Difference: rating(share), Low: math.Inf(-1), High: math.Inf(1)}
	middle, reach := n*share+z*z/2, z*math.Sqrt(n*variance+z*z/4)
	if share > 0 {
		elo.Low = rating((middle - reach) / (n + z*z))
	}
	if share < 1 {
		elo.High = rating((middle + reach) / (n + z*z))
	}
	return elo
}

// rating returns the difference at which a player expects this share of the points.
func rating(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
