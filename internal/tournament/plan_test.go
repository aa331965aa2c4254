package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/mcts"
)

// smallPlan is Simpei's tournament on a ladder of five rungs.
func smallPlan(t *testing.T) Plan {
	t.Helper()
	whole, err := gamestest.Catalog().Game("simpei")
	if err != nil {
		t.Fatal(err)
	}
	kind, descriptor := *whole, *whole.Descriptor
	descriptor.Ladder = append(descriptor.Ladder[:4:4], descriptor.Ladder[len(descriptor.Ladder)-1])
	kind.Descriptor = &descriptor
	return Plan{
		Kind: &kind, Seed: 1, StepGames: 16, PlacingGames: 6,
		Outsiders: []Outsider{{"30 playouts", mcts.Simpei(30), 10}}, Trials: []Trial{{"rung-4", 5}},
	}
}

func play(t *testing.T, p Plan) Results {
	t.Helper()
	results, err := p.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestASeedRepeatsATournamentAtAnyConcurrency(t *testing.T) {
	p := smallPlan(t)
	first := play(t, p)
	for _, met := range first.Pairings {
		if met.First.Score().Games() != met.Second.Score().Games() {
			t.Errorf("the colours are uneven in %+v", met)
		}
	}
	// Simpei's first player is lost, and rung-4 is nowhere near holding the win.
	if trial := first.Trials[1]; trial.First.Score().Games() != 5 || trial.Score().Losses != 0 {
		t.Errorf("the trial is %+v", trial)
	}
	p.Concurrency = 4
	if again := play(t, p); !reflect.DeepEqual(first, again) {
		t.Errorf("%+v, and then %+v", first, again)
	}
	p.Seed++
	if other := play(t, p); reflect.DeepEqual(first.Pairings, other.Pairings) {
		t.Error("another seed gives the same results")
	}
}

func TestAJournalResumesATournament(t *testing.T) {
	p, path := smallPlan(t), filepath.Join(t.TempDir(), "journal")
	all := 0
	p.Playing = func(_, _ string) { all++ }
	want := play(t, p)

	const stopAt = 10
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	begun := 0
	p.Playing = func(_, _ string) {
		if begun++; begun == stopAt {
			stop()
		}
	}
	open := func() *Journal {
		journal, err := OpenJournal(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { journal.Close() })
		return journal
	}
	p.Journal = open()
	if _, err := p.Play(ctx); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	p.Journal = open()
	if got := play(t, p); !reflect.DeepEqual(got, want) || begun != all+1 {
		t.Errorf("%d matches were begun for %d, and gave %+v, want %+v", begun, all, got, want)
	}
}

func TestAFileThatIsNoJournalIsRefusedAndKept(t *testing.T) {
	for _, text := range []string{"my notes\n", `{"version":2}`} {
		path := filepath.Join(t.TempDir(), "journal")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := OpenJournal(path)
		if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "is not a tournament's journal") || string(kept) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}
