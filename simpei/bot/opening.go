package bot

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// openingRule keeps some levels out of trouble after a first piece on L.
type openingRule struct {
	lowest, highest int
	// second is the second piece, or NoPoint in a rule for choosing it.
	second simpei.Point
	avoid  simpei.Points
}

var openingRules = [...]openingRule{
	{1, 4, simpei.NoPoint, ^simpei.PointsOf(simpei.G, simpei.H, simpei.I, simpei.K, simpei.M, simpei.O, simpei.P, simpei.Q)},
	{4, 4, simpei.NoPoint, simpei.PointsOf(simpei.G)},
	// G wins, and is too strong for a fair game.
	{1, 3, simpei.I, simpei.PointsOf(simpei.G)},
	{4, 4, simpei.I, ^simpei.PointsOf(simpei.G, simpei.J, simpei.D)},
	{4, 4, simpei.M, simpei.PointsOf(simpei.I, simpei.E, simpei.H, simpei.K)},
	{4, 4, simpei.Q, simpei.PointsOf(simpei.I, simpei.E, simpei.M, simpei.G) | simpei.LowerWorld},
}

// openingPoints returns the points on which a level's opening rules let it
// play. Every symmetry that fits applies, so after L Q, which is its own mirror
// image, a rule against I is also one against O.
func openingPoints(level int, p simpei.Position) simpei.Points {
	allowed := simpei.AllPoints
	first, second := p.Pieces(game.First), p.Pieces(game.Second)
	for s := range simpei.Symmetries {
		if first != s.Points(simpei.PointsOf(simpei.L)) {
			continue
		}
		for _, rule := range &openingRules {
			if rule.lowest <= level && level <= rule.highest && second == s.Points(simpei.PointsOf(rule.second)) {
				allowed &^= s.Points(rule.avoid)
			}
		}
	}
	return allowed
}
