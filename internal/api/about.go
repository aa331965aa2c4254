package api

import (
	"context"

	"github.com/inarow/inarow/internal/games"
)

type gameEntry struct {
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Levels  []string       `json:"levels"`
	Rungs   []string       `json:"rungs"`
	Ratings *games.Ratings `json:"ratings,omitempty"`
	// Estimates is set if an answer may be an estimate.
	Estimates bool      `json:"estimates,omitempty"`
	Size      boardSize `json:"size,omitzero"`
	Sizes     *sizes    `json:"sizes,omitempty"`
}

type boardSize struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	Line    int `json:"inarow"`
}

// sizes are those that a game can also be played on.
type sizes struct {
	Least boardSize   `json:"least"`
	Most  boardSize   `json:"most"`
	Named []gameEntry `json:"named"`
}

func listGames(ctx context.Context, catalog games.Catalog) (map[string][]gameEntry, error) {
	var entries []gameEntry
	for _, kind := range catalog {
		entry, err := describeGame(ctx, kind)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return map[string][]gameEntry{"games": entries}, nil
}

func describeGame(ctx context.Context, kind *games.Kind) (gameEntry, error) {
	ratings, err := kind.Ratings()
	entry := gameEntry{
		ID: kind.ID, Name: kind.Name, Levels: kind.Levels(), Rungs: kind.Rungs(), Ratings: ratings,
		Estimates: kind.Estimator != nil, Size: boardSize(kind.Size),
	}
	if err != nil || kind.Sizes == nil {
		return entry, err
	}
	entry.Sizes = &sizes{Least: boardSize(kind.Sizes.Least), Most: boardSize(kind.Sizes.Most)}
	for _, id := range kind.Sizes.Named {
		sibling, err := kind.Sibling(id)
		if err != nil {
			return entry, err
		}
		named, err := describeGame(ctx, sibling)
		if err != nil {
			return entry, err
		}
		entry.Sizes.Named = append(entry.Sizes.Named, named)
	}
	return entry, nil
}
