package fair

import (
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func deal(t *testing.T, kind *games.Kind, seed uint64, count int) (boards []string) {
	t.Helper()
	dealer, err := NewDealer(kind, seed)
	if err != nil {
		t.Fatal(err)
	}
	for range count {
		opening, err := dealer.Next(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if value, err := kind.Analyzer.Value(t.Context(), opening); err != nil || value.Outcome != game.Draw {
			t.Fatalf("%s is worth %v, %v", opening, value, err)
		}
		boards = append(boards, kind.Fair.Board(opening))
	}
	return boards
}

func distinct(boards []string) int { return len(slices.Compact(slices.Sorted(slices.Values(boards)))) }

func TestOpeningsAreDrawnAndDistinct(t *testing.T) {
	for _, kind := range gamestest.Catalog() {
		if kind.Fair == nil {
			continue
		}
		boards := deal(t, kind, 1, 200)
		if distinct(boards) != len(boards) {
			t.Errorf("%s: %d of %d are distinct", kind.ID, distinct(boards), len(boards))
		}
		if !slices.Equal(deal(t, kind, 1, 10), boards[:10]) || slices.Equal(deal(t, kind, 2, 10), boards[:10]) {
			t.Errorf("%s: the seed doesn't decide the openings", kind.ID)
		}
	}
}

func TestOpeningsGrowLongerAndThenStartAgain(t *testing.T) {
	kind := *gamestest.Catalog()[0]
	descriptor := *kind.Descriptor
	descriptor.Fair = &games.Fair{FewestPlies: 1, MostPlies: 2, Board: kind.Fair.Board}
	kind.Descriptor = &descriptor
	// Up to mirror images, one position of one disc is drawn, and six of two.
	if boards := deal(t, &kind, 1, 14); distinct(boards) != 7 || !slices.Equal(boards[:7], boards[7:]) {
		t.Errorf("dealt %q", boards)
	}
	descriptor.Fair = nil
	if _, err := NewDealer(&kind, 1); err == nil {
		t.Error("a game with no Fair has openings")
	}
}
