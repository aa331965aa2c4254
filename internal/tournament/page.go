package tournament

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

//go:embed page.tmpl
var pageText string

var page = template.Must(template.New("page").Funcs(template.FuncMap{
	"percent": func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
	"budget":  func(outsider string) string { return strings.TrimSuffix(outsider, " playouts") },
}).Parse(pageText))

// section is one game's part of the page.
type section struct {
	Name string
	Results
	FirstMove, Games int
	Rungs            []string
	Levels           []row
	Outsiders        []row
}

type row struct {
	ID string
	games.Rating
	Games int
	// Step is a rung's score against the one below.
	Step match.Score
}

func newSection(d *games.Descriptor, results Results, ratings games.Ratings) (section, error) {
	s := section{Name: d.Name, Results: results, FirstMove: ratings.FirstMove, Rungs: d.Rungs()}
	played := map[string]int{}
	for _, p := range results.Pairings {
		count := p.Score().Games()
		s.Games, played[p.A], played[p.B] = s.Games+count, played[p.A]+count, played[p.B]+count
	}
	for _, id := range d.AllLevels() {
		level := row{ID: id, Rating: ratings.Levels[id], Games: played[id]}
		if i := slices.Index(s.Rungs, id); i > 0 {
			level.Step = results.Pairings.Of(id, s.Rungs[i-1])
		}
		s.Levels = append(s.Levels, level)
	}
	slices.SortStableFunc(s.Levels, func(a, b row) int { return cmp.Compare(a.Rating.Rating, b.Rating.Rating) })

	for _, p := range results.Checks {
		played[p.B] += p.Score().Games()
	}
	for _, p := range results.Checks {
		if p.A == s.Rungs[0] {
			rating, err := Place(ratings, p.B, results.Checks)
			if err != nil {
				return section{}, err
			}
			s.Outsiders = append(s.Outsiders, row{ID: p.B, Rating: rating, Games: played[p.B]})
		}
	}
	return s, nil
}

// AgainstOutsiders returns the mean of a rung's shares against each of them.
func (r Results) AgainstOutsiders(rung string) float64 {
	var sum, count float64
	for _, p := range r.Checks {
		if p.A == rung {
			sum, count = sum+p.Score().Share(), count+1
		}
	}
	return sum / count
}
