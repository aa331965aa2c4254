package tournament

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"text/template"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// ResultsFile returns where a game's [Results] are kept, from the module's root.
func ResultsFile(id string) string { return path.Join("internal/games", id, "tournament.json") }

// Files returns all that is made from the games' results, by path from the
// module's root: the results themselves, the ratings, and the page that shows them.
func Files(list games.List, results map[string]Results) (map[string][]byte, error) {
	files := map[string][]byte{}
	var sections []section
	for _, d := range list {
		ratings, err := Fit(results[d.ID].Pairings)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.ID, err)
		}
		for name, content := range map[string]any{ResultsFile(d.ID): results[d.ID], path.Join("internal/games", d.ID, "ratings.json"): ratings} {
			if files[name], err = encode(content); err != nil {
				return nil, err
			}
		}
		sections = append(sections, newSection(d, results[d.ID], ratings))
	}
	var text bytes.Buffer
	err := page.Execute(&text, sections)
	files["docs/ratings.md"] = text.Bytes()
	return files, err
}

// withinRow is a line break inside one pairing or one rating.
var withinRow = regexp.MustCompile(`\n {6,}|\n {4}(\})`)

// encode writes JSON with a line for each row, so that a refit reads well as a diff.
func encode(v any) ([]byte, error) {
	text, err := json.MarshalIndent(v, "", "  ")
	return append(withinRow.ReplaceAll(text, []byte("$1")), '\n'), err
}

//go:embed page.tmpl
var pageText string

var page = template.Must(template.New("page").Funcs(template.FuncMap{
	"percent": func(s match.Score) string { return fmt.Sprintf("%.0f%%", 100*s.Share()) },
}).Parse(pageText))

// section is one game's part of the page.
type section struct {
	Name string
	Results
	FirstMove, Games int
	Levels           []levelRow
	Outsiders        []Outsider
	Rungs            []string
}

type levelRow struct {
	ID string
	games.Rating
	Games int
	// Step is a rung's score against the one below.
	Step match.Score
}

func newSection(d *games.Descriptor, results Results, ratings games.Ratings) section {
	s := section{Name: d.Name, Results: results, FirstMove: ratings.FirstMove, Rungs: d.Rungs()}
	played := map[string]int{}
	for _, p := range results.Pairings {
		count := p.Score().Games()
		s.Games, played[p.A], played[p.B] = s.Games+count, played[p.A]+count, played[p.B]+count
	}
	for _, id := range d.AllLevels() {
		row := levelRow{ID: id, Rating: ratings.Levels[id], Games: played[id]}
		if i := slices.Index(s.Rungs, id); i > 0 {
			row.Step = results.Pairings.Of(id, s.Rungs[i-1])
		}
		s.Levels = append(s.Levels, row)
	}
	slices.SortStableFunc(s.Levels, func(a, b levelRow) int { return cmp.Compare(a.Rating.Rating, b.Rating.Rating) })
	for _, p := range results.Checks {
		if p.A == s.Rungs[0] {
			s.Outsiders = append(s.Outsiders, Outsider{Name: p.B, Games: p.Score().Games()})
		}
	}
	return s
}

// AgainstOutsiders returns a rung's score against all of them together.
func (r Results) AgainstOutsiders(rung string) match.Score {
	var sum Tally
	for _, p := range r.Checks {
		if p.A == rung {
			sum = sum.plus(p.First).plus(p.Second)
		}
	}
	return sum.Score()
}
