package all_test

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func parse(t *testing.T, id, text string) (*games.Kind, game.Game) {
	t.Helper()
	kind, err := gamestest.Catalog().Game(id)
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
	for _, kind := range gamestest.Catalog() {
		ids = append(ids, kind.Start.ID())
		if !slices.Equal(kind.AllLevels(), slices.Concat(kind.Levels(), []string{"random"}, kind.Rungs())) {
			t.Errorf("%s has the levels %q", kind.ID, kind.AllLevels())
		}
	}
	if !slices.Equal(ids, all.Games.IDs()) {
		t.Errorf("got %q and %q", ids, all.Games.IDs())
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
	for _, kind := range gamestest.Catalog() {
		if _, err := kind.Perft(ctx, kind.Start, 40); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", kind.ID, err)
		}
	}
}

// Whatever a line holds, the notation of a position that is read from it is, on
// a line of its own, the same position.
func FuzzRecord(f *testing.F) {
	for _, line := range []string{"4453 -2", "a1,a2,a3", "4 4", "L I O", "KOP/FG/2 H", "x" + strings.Repeat(";B", 41)} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, d := range all.Games {
			read := func(text string) (game.Game, error) {
				for record := range (&games.Kind{Descriptor: d}).Records(strings.NewReader(text)) {
					return record.Game, record.Err
				}
				return nil, errors.New("a header")
			}
			if g, err := read(line); err == nil {
				if again, err := read(g.String()); err != nil || !reflect.DeepEqual(d.View(again), d.View(g)) {
					t.Errorf("%q became %q: %v", line, g, err)
				}
			}
		}
	})
}
