package tournament

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"github.com/inarow/inarow/internal/games"
)

func resultsFile(id string) string { return path.Join("internal/games", id, "tournament.json") }

func rated(list games.List) games.List {
	return slices.DeleteFunc(slices.Clone(list), func(d *games.Descriptor) bool { return len(d.Ladder) == 0 })
}

// ReadResults returns those of every game with a ladder, as they are kept under the module's root.
func ReadResults(root fs.FS, list games.List) (map[string]Results, error) {
	byGame := map[string]Results{}
	for _, d := range rated(list) {
		id := d.ID
		content, err := fs.ReadFile(root, resultsFile(id))
		if err != nil {
			return nil, err
		}
		var results Results
		if err := json.Unmarshal(content, &results); err != nil {
			return nil, fmt.Errorf("%s: %w", resultsFile(id), err)
		}
		if results.Version != ResultsVersion {
			return nil, fmt.Errorf("%s is version %d, and this program reads version %d", resultsFile(id), results.Version, ResultsVersion)
		}
		byGame[id] = results
	}
	return byGame, nil
}

// Files returns all that is made from the games' results, by path from the
// module's root: the results themselves, the ratings, and the page that shows them.
func Files(list games.List, results map[string]Results) (map[string][]byte, error) {
	files := map[string][]byte{}
	var sections []section
	for _, d := range rated(list) {
		ratings, err := Fit(results[d.ID].Pairings)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.ID, err)
		}
		for name, content := range map[string]any{resultsFile(d.ID): results[d.ID], path.Join("internal/games", d.ID, "ratings.json"): ratings} {
			if files[name], err = encode(content); err != nil {
				return nil, err
			}
		}
		s, err := newSection(d, results[d.ID], ratings)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.ID, err)
		}
		sections = append(sections, s)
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
