package scorecard

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/inarow/inarow/internal/rating"
)

// The plots' frame, within the viewBox that page.html gives them.
const (
	plotLeft, plotRight = 44, 364
	plotTop, plotBottom = 12, 244
)

// plot is a drawing's geometry, for the template.
type plot struct {
	// Band and Line are lists of points.
	Band, Line     string
	Dots           []dot
	Across, Upward []tick
}

type dot struct {
	X, Y, Radius float64
	Title        string
}

type tick struct {
	At          float64
	Label, Name string
}

// axis maps a range of figures to one of coordinates. What lies outside goes to its ends.
type axis struct{ least, most, from, to float64 }

func (a axis) at(figure float64) float64 {
	share := (min(max(figure, a.least), a.most) - a.least) / (a.most - a.least)
	return math.Round(10*(a.from+share*(a.to-a.from))) / 10
}

type points []string

func (p *points) add(x, y float64) { *p = append(*p, fmt.Sprint(x, ",", y)) }

// window is the ratings worth showing.
func (c Card) window() (least, most float64) {
	const reach = 500
	near := float64(c.run.Ladder.Nearest(float64(*c.Rating)).Rating.Rating)
	return min(float64(*c.Rating)-reach, near-reach/5), max(float64(*c.Rating)+reach, near+reach/5)
}

// rungs returns a tick for each opponent on an axis, where there is room.
func (c Card) rungs(a axis, room float64) (ticks []tick) {
	for _, o := range c.run.Ladder {
		figure := float64(o.Rating.Rating)
		if figure >= a.least && figure <= a.most && (ticks == nil || math.Abs(a.at(figure)-ticks[len(ticks)-1].At) >= room) {
			ticks = append(ticks, tick{a.at(figure), fmt.Sprint(o.Rating.Rating), o.Level})
		}
	}
	return ticks
}

// settling plots the estimate and its interval against the games played.
func (c Card) settling() plot {
	least, most := c.window()
	x, y := axis{0, float64(c.Games), plotLeft, plotRight}, axis{least, most, plotBottom, plotTop}
	p := plot{Upward: c.rungs(y, 13)}
	for _, games := range slices.Compact([]int{0, c.Games / 4, c.Games / 2, c.Games * 3 / 4, c.Games}) {
		p.Across = append(p.Across, tick{At: x.at(float64(games)), Label: fmt.Sprint(games)})
	}
	var line, upper, lower points
	for _, step := range c.run.Result.Steps {
		at := x.at(float64(step.Games))
		upper.add(at, y.at(step.High))
		lower.add(at, y.at(step.Low))
		if step.Rating >= least && step.Rating <= most {
			line.add(at, y.at(step.Rating))
		}
		if met := float64(step.Opponent.Rating.Rating); met >= least && met <= most {
			p.Dots = append(p.Dots, dot{at, y.at(met), 2.5, fmt.Sprintf("%s, up to game %d", step.Opponent.Level, step.Games)})
		}
	}
	slices.Reverse(lower)
	p.Line, p.Band = strings.Join(line, " "), strings.Join(slices.Concat(upper, lower), " ")
	return p
}

// scores plots the score against each opponent, and the one that the rating predicts.
func (c Card) scores() plot {
	const margin, samples = 150, 40
	least, most := c.window()
	least, most = min(least, float64(c.Opponents[0].Rating-margin)), max(most, float64(c.Opponents[len(c.Opponents)-1].Rating+margin))
	x, y := axis{least, most, plotLeft, plotRight}, axis{0, 1, plotBottom, plotTop}
	p := plot{Across: c.rungs(x, 48)}
	for quarter := range 5 {
		p.Upward = append(p.Upward, tick{At: y.at(float64(quarter) / 4), Label: percent(quarter, 4)})
	}
	for _, o := range c.Opponents {
		radius := math.Round(3 + 8*math.Sqrt(float64(o.Games)/float64(c.Games)))
		p.Dots = append(p.Dots, dot{x.at(float64(o.Rating)), y.at(o.share()), radius, o.Level + ": " + o.Tally()})
	}
	var line points
	for i := range samples + 1 {
		var opponent rating.Opponent
		opponent.Rating.Rating = int(least + (most-least)*float64(i)/samples)
		line.add(x.at(float64(opponent.Rating.Rating)), y.at(opponent.Expected(float64(*c.Rating))))
	}
	p.Line = strings.Join(line, " ")
	return p
}
