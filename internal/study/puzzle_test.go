package study_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/study"
)

func kindOf(t testing.TB, id string) *games.Kind {
	t.Helper()
	kind, err := gamestest.Catalog().Game(id)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func parse(t *testing.T, id, pos string) game.Game {
	t.Helper()
	g, err := kindOf(t, id).Parse(pos)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func embeddedSet(t testing.TB, id string) study.Set {
	t.Helper()
	set, err := kindOf(t, id).Workshop().Embedded()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestEmbeddedPuzzlesAreManyDistinctAndVaried(t *testing.T) {
	for _, id := range all.Games.IDs() {
		set := embeddedSet(t, id)
		ids, shelves := map[string]bool{}, map[string]bool{}
		for _, p := range set.Puzzles {
			ids[kindOf(t, id).Puzzles.IDOf(parse(t, id, p.Pos))], shelves[fmt.Sprint(p.Goal, p.Grade)] = true, true
		}
		if set.Game != id || len(ids) < 500 || len(ids) != len(set.Puzzles) || len(shelves) != 2*study.Grades {
			t.Errorf("%s: %d puzzles, %d of them distinct, of %d kinds", id, len(set.Puzzles), len(ids), len(shelves))
		}
	}
}

// The command puzzles verify proves them all.
func TestASampleOfTheEmbeddedPuzzlesIsProved(t *testing.T) {
	for _, id := range all.Games.IDs() {
		var sample study.Set
		for chunk := range slices.Chunk(embeddedSet(t, id).Puzzles, 15) {
			sample.Puzzles = append(sample.Puzzles, chunk[0])
		}
		proved := 0
		if err := kindOf(t, id).Workshop().Verify(t.Context(), sample, func() { proved++ }); err != nil || proved < 30 {
			t.Errorf("%s: %d proved, %v", id, proved, err)
		}
	}
}

func TestVerifyFindsEveryKindOfFault(t *testing.T) {
	puzzles := embeddedSet(t, "simpei").Puzzles
	good := puzzles[slices.IndexFunc(puzzles, func(p study.Puzzle) bool { return p.Goal == study.Win && p.Moves == 3 })]
	for name, change := range map[string]func(*study.Puzzle){
		"id":       func(p *study.Puzzle) { p.ID = "aaaaaaaa" },
		"side":     func(p *study.Puzzle) { p.Side = p.Side.Other() },
		"goal":     func(p *study.Puzzle) { p.Goal = study.Hold },
		"moves":    func(p *study.Puzzle) { p.Moves-- },
		"grade":    func(p *study.Puzzle) { p.Grade++ },
		"themes":   func(p *study.Puzzle) { p.Themes = []string{"seven_trap"} },
		"position": func(p *study.Puzzle) { p.Pos = "L M" },
		"repeat":   func(*study.Puzzle) {},
	} {
		bad := good
		change(&bad)
		err := kindOf(t, "simpei").Workshop().Verify(t.Context(), study.Set{Puzzles: []study.Puzzle{good, bad}}, func() {})
		if game.CodeOf(err) != game.CodeDamagedData || strings.Contains(err.Error(), "twice") != (name == "repeat") {
			t.Errorf("a wrong %s gave %v", name, err)
		}
	}
}

func TestBuildRepeatsWithItsSeed(t *testing.T) {
	for _, id := range all.Games.IDs() {
		build := func(seed uint64) []byte {
			set, err := kindOf(t, id).Workshop().Build(t.Context(), seed, 3, func() {})
			if err != nil || len(set.Puzzles) != 3 {
				t.Fatalf("%s: %d puzzles, %v", id, len(set.Puzzles), err)
			}
			return set.Bytes()
		}
		first := build(7)
		if again := build(7); !bytes.Equal(first, again) {
			t.Errorf("one seed gave\n%sand\n%s", first, again)
		}
		if other := build(8); bytes.HasSuffix(other, first[len(first)-40:]) {
			t.Errorf("two seeds gave\n%s", other)
		}
	}
}

func TestBuildStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := kindOf(t, "simpei").Workshop().Build(ctx, 1, study.DefaultCount, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Browsers keep progress by id, so these values must never change.
func TestIDsAreStableAndIgnoreSymmetryAndHistory(t *testing.T) {
	for _, c := range []struct {
		game, id string
		alike    []string
	}{
		{"connect4", "xd2eeaef", []string{"4453", "4435", "5344"}},
		{"simpei", "ckmbo27b", []string{"L I O", "G J D", "LO/I/2"}},
	} {
		for _, pos := range c.alike {
			if got := kindOf(t, c.game).Puzzles.IDOf(parse(t, c.game, pos)); got != c.id {
				t.Errorf("%s has the id %s, want %s", pos, got, c.id)
			}
		}
	}
}

func TestDailyPuzzleFollowsTheDateAndDoesNotRepeatInAYear(t *testing.T) {
	for _, id := range all.Games.IDs() {
		set, seen := embeddedSet(t, id), map[string]bool{}
		for day := range 366 {
			morning := time.Date(1969, time.July, day, 0, 30, 0, 0, time.FixedZone("", 9*60*60))
			p, err := set.Daily(morning)
			evening, _ := set.Daily(morning.Add(23 * time.Hour))
			if err != nil || seen[p.ID] || evening.ID != p.ID || p.Grade == 1 || p.Grade == study.Grades {
				t.Fatalf("%s, day %d: %+v, then %s; %v", id, day, p, evening.ID, err)
			}
			seen[p.ID] = true
		}
	}
}

func TestReadNamesWhatIsWrong(t *testing.T) {
	const header, line = "inarow-puzzles 1 simpei 1 1\n", "abcdefgh 2 win 2 2 hard_reach L I O\n"
	for text, want := range map[string]string{
		"":                              "it is empty",
		"4453\n":                        "line 1: this is not a file of puzzles",
		"inarow-puzzles 2 simpei 1 1\n": `version "2", and this program reads version 1`,
		"inarow-puzzles 1 chess 1 1\n":  "a game, a seed and a count",
		header:                          "promises 1 puzzles, but there are 0",
		header + line[:20]:              "line 2: a puzzle needs",
		header + strings.Replace(line, "win", "draw", 1): `"2 draw 2 2" is not`,
	} {
		if _, err := study.Read(strings.NewReader(text), "simpei"); game.CodeOf(err) != game.CodeDamagedData || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	set := embeddedSet(f, "simpei")
	set.Puzzles = set.Puzzles[:2]
	f.Add(set.Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		set, err := study.Read(bytes.NewReader(file), "simpei")
		if err != nil {
			return
		}
		if again, err := study.Read(bytes.NewReader(set.Bytes()), "simpei"); err == nil && len(again.Puzzles) != len(set.Puzzles) {
			t.Errorf("%d puzzles were read back as %d", len(set.Puzzles), len(again.Puzzles))
		}
	})
}
