package tournament

import (
	"bytes"
	"io/fs"
	"os"
	"testing"

	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

var root = os.DirFS("../..")

func published(t *testing.T) map[string]Results {
	t.Helper()
	results, err := ReadResults(root, all.Games)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// This also holds a rung to the same play on every machine that runs it.
func TestTheRungsStillPlayAsInTheTournament(t *testing.T) {
	results := published(t)
	for _, kind := range gamestest.Catalog() {
		for _, rung := range kind.Ladder {
			if got, err := Signature(t.Context(), kind, rung); err != nil || got != results[kind.ID].Signatures[rung.ID] {
				t.Errorf("%s of %s has changed: go run ./cmd/tournament (%v)", rung.ID, kind.ID, err)
			}
		}
	}
}

func TestTheRatingsFollowFromTheResults(t *testing.T) {
	files, err := Files(all.Games, published(t))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, _ := fs.ReadFile(root, path); !bytes.Equal(got, want) {
			t.Errorf("%s is stale: go run ./cmd/tournament -refit", path)
		}
	}
}

func TestTheStepsAreEvenAndHoldAgainstOutsiders(t *testing.T) {
	for _, d := range rated(all.Games) {
		results, rungs := published(t)[d.ID], d.Rungs()
		for i, rung := range rungs[1:] {
			if step := results.Pairings.Of(rung, rungs[i]).Share(); step < 0.60 || step > 0.82 {
				t.Errorf("%s of %s scores %.3f against the rung below", rung, d.ID, step)
			}
			// The top rungs beat every outsider nearly always.
			if above, below := results.AgainstOutsiders(rung), results.AgainstOutsiders(rungs[i]); above <= below && above < 0.97 {
				t.Errorf("%s of %s scores %.3f against outsiders, and the rung below %.3f", rung, d.ID, above, below)
			}
		}
	}
}

// Match me counts on this.
func TestTheRungsAreInOrderOnEachSide(t *testing.T) {
	for _, d := range rated(all.Games) {
		ratings, err := d.Ratings()
		if err != nil {
			t.Fatal(err)
		}
		rungs := d.Rungs()
		for i, rung := range rungs[1:] {
			above, below := ratings.Levels[rung], ratings.Levels[rungs[i]]
			if above.Rating-below.Rating <= max(above.FirstMove-below.FirstMove, below.FirstMove-above.FirstMove) {
				t.Errorf("%s of %s is %+v, and the rung below %+v", rung, d.ID, above, below)
			}
		}
	}
}

func TestTheLadderStartsBelowEasyAndEndsInTraps(t *testing.T) {
	results := published(t)["connect4"]
	ratings, err := Fit(results.Pairings)
	if lowest, easy := ratings.Levels["rung-1"], ratings.Levels["easy"]; err != nil || lowest.Rating+lowest.Error >= easy.Rating-easy.Error {
		t.Errorf("rung-1 is %+v, and easy %+v (%v)", lowest, easy, err)
	}
	top, perfect := results.Trials.Of("rung-13", "expert"), results.Trials.Of("perfect", "expert")
	if top.Games() < 100 || top.Games() != perfect.Games() || 2*top.Losses > perfect.Losses {
		t.Errorf("against expert the top rung has %+v, and perfect %+v", top, perfect)
	}
}
