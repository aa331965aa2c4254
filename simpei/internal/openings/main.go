// Command openings writes the page of Simpei's openings, with every value taken
// from the solved table.
package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"text/template"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

//go:generate go run .

// pagePath is relative to this folder, where go generate and go test run.
const pagePath = "../../../docs/simpei-openings.md"

// listLimit keeps a list of equal moves short enough for a table.
const listLimit = 4

//go:embed page.tmpl
var pageTemplate string

func main() {
	page, err := render()
	if err == nil {
		err = os.WriteFile(pagePath, page, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func render() ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"analyze": analyze, "best": best, "worth": worth, "finish": finish, "slips": slips,
		"rows": rows, "join": strings.Join,
		"lines": func(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") },
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, nil)
	return out.Bytes(), err
}

func analyze(line string) (game.Analysis, error) {
	g, err := simpei.Parse(line)
	if err != nil {
		return game.Analysis{}, fmt.Errorf("%s: %w", line, err)
	}
	return solver.New().Analyze(context.Background(), g)
}

// worth returns the value of a line's last move to the side that made it.
func worth(line string) (game.Value, error) {
	analysis, err := analyze(line)
	return analysis.Value.Before(), err
}

// best lists the best moves after a line.
func best(line string) (string, error) {
	analysis, err := analyze(line)
	if err != nil {
		return "", err
	}
	var items []string
	for _, move := range analysis.Best() {
		items = append(items, "`"+move+"`")
	}
	if len(items) > listLimit {
		items = append(items[:listLimit-1], fmt.Sprintf("%d more", len(items)-listLimit+1))
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last], nil
	}
	return items[0], nil
}

// A row is the moves that share a value and their best replies.
type row struct {
	Moves   []string
	Value   game.Value
	Replies string
}

// rows returns every move after a line, best first.
func rows(line string) ([]row, error) {
	analysis, err := analyze(line)
	if err != nil {
		return nil, err
	}
	var table []row
	for _, m := range analysis.Moves {
		replies, err := best(line + " " + m.Move)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(table, func(r row) bool { return r.Value == m.Value && r.Replies == replies })
		if i < 0 {
			i, table = len(table), append(table, row{Value: m.Value, Replies: replies})
		}
		table[i].Moves = append(table[i].Moves, m.Move)
	}
	return table, nil
}

// finish returns best play from the end of a line to the end of the game.
func finish(line string) (string, error) {
	var moves []string
	for {
		analysis, err := analyze(line + " " + strings.Join(moves, " "))
		if err != nil {
			return "", err
		}
		if analysis.Value.Outcome == game.Draw {
			return "", fmt.Errorf("%s is a draw, and has no finish", line)
		}
		moves = append(moves, analysis.Moves[0].Move)
		if analysis.Value.Plies == 1 {
			return strings.Join(moves, " "), nil
		}
	}
}

// slips lists the moves of a winning line, from the fourth on, where the side
// that makes its last move had a quicker win. It fails if one gives the win up.
func slips(line string) (string, error) {
	const stemLength = 3
	var notes []string
	moves := strings.Fields(line)
	for i := len(moves) - 1; i >= stemLength; i -= 2 {
		analysis, err := analyze(strings.Join(moves[:i], " "))
		if err != nil {
			return "", err
		}
		played, err := worth(strings.Join(moves[:i+1], " "))
		if err != nil {
			return "", err
		}
		if played.Outcome != game.Win {
			return "", fmt.Errorf("%s: %s doesn't win", line, moves[i])
		}
		if played != analysis.Value {
			notes = append(notes, fmt.Sprintf("`%s` (%s) for `%s` (%s)", analysis.Moves[0].Move, analysis.Value, moves[i], played))
		}
	}
	slices.Reverse(notes)
	return strings.Join(notes, "; "), nil
}
