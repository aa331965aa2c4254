package simpei_test

import (
	"context"
	"errors"
	"strconv"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func TestPerft(t *testing.T) {
	for _, row := range simpeitest.Rows(t, "testdata/perft.tsv") {
		depth, _ := strconv.Atoi(row[1])
		want, _ := strconv.ParseUint(row[2], 10, 64)
		if testing.Short() && want > 50e6 {
			continue
		}
		got, err := simpeitest.Parse(t, row[0]).Position().Perft(t.Context(), depth)
		if err != nil || got != want {
			t.Errorf("%q at depth %d: %d paths, %v; want %d", row[0], depth, got, err, want)
		}
	}
}

func TestPerftStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (simpei.Position{}).Perft(ctx, 20); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestReferenceGamesReplay(t *testing.T) {
	for _, row := range simpeitest.Rows(t, "testdata/values.tsv") {
		g := simpeitest.Parse(t, row[0])
		if got := strconv.Itoa(len(g.Legal())); got != row[2] {
			t.Errorf("%q has %s legal moves, want %s", row[0], got, row[2])
		}
		if row[0] != "" && g.String() != row[0] {
			t.Errorf("%q is written back as %q", row[0], g)
		}
	}
	for _, row := range simpeitest.Rows(t, "testdata/openings.tsv") {
		if result := simpeitest.Parse(t, row[0]).Result(); result != game.Ongoing {
			t.Errorf("%q has ended: %s", row[0], result)
		}
	}
}
