// Package rating places a player on the scale of a game's ladder. [Plan.Play]
// chooses the opponents and plays them, and [Judge] finds the player's mistakes.
package rating

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// pointsPerLogit makes 400 points odds of ten to one.
const pointsPerLogit = 400 / math.Ln10

// Opponent is a level with a known rating.
type Opponent struct {
	Level string
	games.Rating
}

// expected is the share of the points that a player with a rating takes on a side.
func (o Opponent) expected(rating float64, side game.Side) float64 {
	lead := rating - float64(o.Rating.Rating) + float64(o.FirstMove)
	if side == game.Second {
		lead -= 2 * float64(o.FirstMove)
	}
	return 1 / (1 + math.Exp(-lead/pointsPerLogit))
}

// Expected is the share of the points that a player with a rating takes, over both sides.
func (o Opponent) Expected(rating float64) float64 {
	return (o.expected(rating, game.First) + o.expected(rating, game.Second)) / 2
}

// Ladder is the opponents, weakest first: random, and then the rungs. None of
// them reads a clock, so a rating doesn't depend on the machine.
type Ladder []Opponent

// LadderOf refuses a game that has no rated rungs.
func LadderOf(d *games.Descriptor) (ladder Ladder, err error) {
	ratings, err := d.Ratings()
	if err != nil {
		return nil, err
	}
	if ratings == nil || len(d.Ladder) == 0 {
		return nil, fmt.Errorf("%s has no ladder of rated levels to place a player on", d.ID)
	}
	for _, level := range append([]string{"random"}, d.Rungs()...) {
		rating, rated := ratings.Levels[level]
		if !rated {
			return nil, fmt.Errorf("the ratings of %s leave out %s", d.ID, level)
		}
		ladder = append(ladder, Opponent{level, rating})
	}
	slices.SortStableFunc(ladder, func(a, b Opponent) int { return cmp.Compare(a.Rating.Rating, b.Rating.Rating) })
	return ladder, nil
}

// Top returns the strongest opponent.
func (l Ladder) Top() Opponent { return l[len(l)-1] }

// Nearest returns the opponent whose rating is closest.
func (l Ladder) Nearest(rating float64) Opponent {
	distance := func(o Opponent) float64 { return math.Abs(float64(o.Rating.Rating) - rating) }
	return slices.MinFunc(l, func(a, b Opponent) int { return cmp.Compare(distance(a), distance(b)) })
}
