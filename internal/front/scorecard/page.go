package scorecard

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"slices"

	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/picture"
	"github.com/inarow/inarow/internal/rating"
)

//go:embed page.html
var pageText string

// exhibit is a mistake that the page draws.
type exhibit struct {
	Position
	Label, Side string
	Picture     template.HTML
}

// Page returns the whole report as HTML, with no script and no outside reference.
// Its styles apply only inside it, so a notebook can show it as it is.
func (c Card) Page() ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"percent": percent, "count": words.Count, "alternatives": alternatives,
		"width": func(part, whole int) int { return 100 * part / max(whole, 1) },
	}).Parse(pageText)
	if err != nil {
		return nil, err
	}
	content := struct {
		Card
		GameName         string
		Settling, Scores plot
		Worst            []exhibit
	}{Card: c, GameName: c.run.Kind.Name}
	if c.Rating != nil {
		content.Settling, content.Scores = c.settling(), c.scores()
	}
	for _, i := range c.worst() {
		mistake, p := c.run.Review.Mistakes[i], c.Mistakes.Positions[i]
		drawn, err := c.draw(mistake)
		if err != nil {
			return nil, err
		}
		content.Worst = append(content.Worst, exhibit{p, p.label(), c.run.Kind.SideName(mistake.Side), drawn})
	}
	var out bytes.Buffer
	err = page.Execute(&out, content)
	return out.Bytes(), err
}

// worst returns the places of the plainest mistakes, with room for several causes.
func (c Card) worst() (places []int) {
	const most, mostAlike = 6, 2
	alike := map[Cause]int{}
	for i, p := range c.Mistakes.Positions {
		if alike[p.Cause]++; alike[p.Cause] <= mostAlike && len(places) < most {
			places = append(places, i)
		}
	}
	return places
}

// draw shows the position before a mistake, with the move and the best ones marked.
func (c Card) draw(m rating.Mistake) (template.HTML, error) {
	kind := c.run.Kind
	var moves []*games.LastMove
	for _, move := range slices.Concat([]string{m.Move}, m.Best) {
		after, err := m.Before.Play(move)
		if err != nil {
			return "", fmt.Errorf("drawing %s: %w", m.Before, err)
		}
		moves = append(moves, kind.View(after).Last)
	}
	played := moves[0]
	alike := func(move *games.LastMove) bool { return move.From == played.From && move.To == played.To }
	var marks []picture.Mark
	for _, move := range moves {
		cells := []string{move.To}
		if alike(move) && slices.ContainsFunc(moves[1:], alike) {
			cells = nil // they differ only in where their flings land
			for _, fling := range move.Flings {
				cells = append(cells, fling.To)
			}
		}
		for _, cell := range cells {
			if mark := (picture.Mark{Cell: cell, Good: move != played}); !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	// A picture escapes its own text.
	return template.HTML(picture.Draw(kind.Descriptor, kind.View(m.Before), picture.Options{Coordinates: true}, marks...).SVG), nil
}
