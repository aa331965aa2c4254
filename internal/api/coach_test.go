package api_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/simpei"
)

// longSimpeiGame plays at random, but never ends the game before it must.
func longSimpeiGame(tb testing.TB, moves int) api.Position {
	tb.Helper()
	kind, err := gamestest.Catalog().Game(simpei.ID)
	if err != nil {
		tb.Fatal(err)
	}
	g := kind.Start
	dice := rand.New(rand.NewPCG(1, 1))
	for g.Len() < moves {
		legal, next := g.Legal(), g.Prefix(max(g.Len()-2, 0))
		for _, i := range dice.Perm(len(legal)) {
			if after, _ := g.Play(legal[i]); after.Result() == game.Ongoing || after.Len() == game.MaxMoves {
				next = after
				break
			}
		}
		g = next
	}
	return api.Position{Kind: kind, Game: g}
}

func reviewSize(tb testing.TB, position api.Position, compact bool) int {
	tb.Helper()
	review, err := api.ReviewGame(tb.Context(), api.ReviewRequest{Position: position, Compact: compact})
	if err != nil {
		tb.Fatal(err)
	}
	var out bytes.Buffer
	if err := api.Encode(&out, review); err != nil {
		tb.Fatal(err)
	}
	return out.Len()
}

func TestACompactReviewGrowsInStepWithTheGame(t *testing.T) {
	short, long := reviewSize(t, longSimpeiGame(t, 100), true), reviewSize(t, longSimpeiGame(t, 400), true)
	if long > 5*short {
		t.Errorf("100 moves take %d bytes, and 400 take %d", short, long)
	}
}

func BenchmarkLongestReview(b *testing.B) {
	position := longSimpeiGame(b, game.MaxMoves)
	for name, compact := range map[string]bool{"whole": false, "compact": true} {
		b.Run(name, func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = reviewSize(b, position, compact)
			}
			b.ReportMetric(float64(size), "bytes")
		})
	}
}
