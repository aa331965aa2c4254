package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
)

func parse(t *testing.T, id, text string) (*Game, game.Game) {
	t.Helper()
	kind, err := testCatalog(t).Game(id)
	if err != nil {
		t.Fatal(err)
	}
	g, err := kind.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return kind, g
}

func TestIDsListTheGames(t *testing.T) {
	var ids []string
	for _, kind := range testCatalog(t).Games() {
		ids = append(ids, kind.Start().ID())
		if !slices.Equal(kind.AllLevels(), append(kind.Levels(), "random")) {
			t.Errorf("%s has the levels %q", kind.ID, kind.AllLevels())
		}
	}
	if !slices.Equal(ids, IDs()) {
		t.Errorf("got %q and %q", ids, IDs())
	}
}

// repeated is a Simpei game in which one position stands for the third time.
const repeated = "BCFS/EIQW/1 B-R Q-Z R-B Z-Q B-R Q-Z R-B Z-Q"

func TestView(t *testing.T) {
	for _, c := range []struct{ id, pos, field, want string }{
		{"connect4", "start", "last", ``},
		{"connect4", "443", "pieces", `{"c1":1,"d1":1,"d2":2}`},
		{"connect4", "44", "last", `{"move":"4","side":2,"to":"d2"}`},
		{"connect4", "111111222222333333555555666666", "options", `[{"move":"4","to":"d1"},{"move":"7","to":"g1"}]`},
		{"connect4", "12121", "threats", `[{"side":1,"cell":"a4","cells":["a1","a2","a3"],"row":4,"playable":true}]`},
		{"connect4", "112244553", "winning", `["a1","b1","c1","d1","e1"]`},
		{"connect4", "547125662261271266215743771576315353334444", "ending", `"full_board"`},
		{"connect4", "211131416572345677654327654322345677654321", "ending", `"line"`},
		{"connect4", "......./......./......./......./...o.../...x... 53", "setup", `"......./......./......./......./...o.../...x..."`},
		{"simpei", "L I O", "hand", `[2,3]`},
		{"simpei", "L I O Q M G(L>E)", "last", `{"move":"G(L\u003eE)","side":2,"to":"G","flings":[{"from":"L","to":"E"}]}`},
		{"simpei", "FJNU/GIRX/1", "options", `[{"move":"U-K","from":"U","to":"K","caught":[],"landings":[]}]`},
		{"simpei", "BCDS/GHRT/1 pass", "notes", `[{"code":"pass","side":1,"cells":["B","C","D","S"]}]`},
		{"simpei", "CFG/KO/2", "threats", `[{"side":1,"cell":"H","cells":["F","G"]}]`},
		{"simpei", "KOP/FG/2 H", "winning", `["F","G","H"]`},
		{"simpei", repeated, "ending", `"repetition"`},
		{"simpei", repeated, "options", `[]`},
	} {
		kind, g := parse(t, c.id, c.pos)
		var fields map[string]json.RawMessage
		text, err := json.Marshal(kind.View(g))
		if err := errors.Join(err, json.Unmarshal(text, &fields)); err != nil {
			t.Fatal(err)
		}
		if got := string(fields[c.field]); got != c.want || strings.Contains(string(text), "null") {
			t.Errorf("%s of %s: got %s in %s", c.field, c.pos, got, text)
		}
	}
}

func TestSentencesCountTheWinnersMoves(t *testing.T) {
	kind, g := parse(t, "connect4", "4")
	for value, want := range map[game.Value]string{
		{Outcome: game.Win, Plies: 1}:  "Red wins in 1 move",
		{Outcome: game.Win, Plies: 9}:  "Red wins in 5 moves",
		{Outcome: game.Loss, Plies: 4}: "Blue wins in 2 moves",
		{Outcome: game.Loss}:           "Blue wins",
		{}:                             "A draw with best play",
	} {
		if got := kind.Sentence(g, value); got != want {
			t.Errorf("%v: got %q", value, got)
		}
	}
}

func TestColorAddsOnlyColor(t *testing.T) {
	kind, g := parse(t, "simpei", "KOP/FG/2 H")
	colored := kind.DrawInColor(g)
	if plain := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored, ""); plain == colored || plain != kind.Draw(g) {
		t.Errorf("got\n%s", colored)
	}
}

func plainPerft(g game.Game, depth int) (paths uint64) {
	if depth == 0 {
		return 1
	}
	for _, move := range g.Legal() {
		next, _ := g.Play(move)
		paths += plainPerft(next, depth-1)
	}
	return paths
}

func TestPerftAgreesWithThePlainRules(t *testing.T) {
	for _, c := range []struct {
		id, pos string
		depth   int
	}{
		{"connect4", "445566", 5}, {"connect4", "7171717", 2}, {"connect4", "54712566226127126621574377157631535333", 6},
		{"simpei", "KOP/FG/2", 2}, {"simpei", "BCDS/GHRT/1", 4},
	} {
		kind, g := parse(t, c.id, c.pos)
		for depth := 1; depth <= c.depth; depth++ {
			if got, err := kind.Perft(t.Context(), g, depth); err != nil || got != plainPerft(g, depth) {
				t.Errorf("%s at depth %d: got %d, %v; want %d", c.pos, depth, got, err, plainPerft(g, depth))
			}
		}
	}
}

func TestPerftStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range testCatalog(t).Games() {
		if _, err := kind.Perft(ctx, kind.Start(), 40); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", kind.ID, err)
		}
	}
}

func testCatalog(tb testing.TB) *Catalog {
	tb.Helper()
	c, err := New(Options{TableMB: 1})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(c.Close)
	return c
}

func TestLevelsAreListedWithoutASolver(t *testing.T) {
	for _, kind := range testCatalog(t).Games() {
		if got := LevelsOf(kind.ID); !slices.Equal(got, kind.AllLevels()) {
			t.Errorf("%s: got %v", kind.ID, got)
		}
	}
}
