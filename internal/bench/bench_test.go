package bench

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

// A change that is meant to leave the search alone must leave this number alone,
// with assembly, without it, and in WebAssembly.
func TestSignature(t *testing.T) {
	const signature = 1406105
	set, err := BuiltIn(0)
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := all.Games.Open(games.Options{Threads: 1, NoBook: true})
	if err != nil {
		t.Fatal(err)
	}
	defer catalog.Close()
	totals, err := Run(t.Context(), set, []Contender{Ours(catalog[0], true)}, func(string, Case, Answer) {})
	if err != nil || totals[0].Wrong != 0 || totals[0].Nodes != signature {
		t.Errorf("got %+v, %v, want %d nodes", totals, err, signature)
	}
}

func TestTotalsCoverOnlyWhatEveryContenderFinished(t *testing.T) {
	set, err := Read("set", strings.NewReader(strings.Repeat("4455 18\n", turn+10)), 0, gamestest.Catalog()[0])
	if err != nil {
		t.Fatal(err)
	}
	failure := errors.New("broken")
	contender := func(name string, score, lastLine int) Contender {
		return Contender{name, func(_ context.Context, c Case) (Answer, error) {
			if c.Line > lastLine {
				return Answer{}, failure
			}
			return Answer{Score: score, Nodes: 2, Time: time.Second}, nil
		}}
	}
	const done = turn + 3
	totals, err := Run(t.Context(), set, []Contender{contender("a", 18, 1000), contender("b", 17, done)}, func(string, Case, Answer) {})
	if !errors.Is(err, failure) || totals[0] != (Total{"a", done, 0, 2 * done, done * time.Second}) || totals[1] != (Total{"b", done, done, 2 * done, done * time.Second}) {
		t.Errorf("got %+v, %v", totals, err)
	}
}

func TestPeersAnswers(t *testing.T) {
	for _, c := range []struct {
		moves, line string
		want        Answer
	}{
		{"4455", "4455 18 7 250", Answer{18, 7, 250 * time.Microsecond}},
		{"", "1 9 0.5", Answer{1, 9, 500 * time.Nanosecond}},
		{"", "start 1 9 2", Answer{1, 9, 2 * time.Microsecond}},
		{"4455", "18 7 250", Answer{}},
		{"4455", "445 18 7 250", Answer{}},
		{"4455", "4455 18 -7 250", Answer{}},
		{"4455", "4455 18 7 NaN", Answer{}},
		{"4455", "4455 18 7 1e30", Answer{}},
	} {
		if got, err := parseAnswer(c.moves, strings.Fields(c.line)); got != c.want || (err != nil) != (c.want == Answer{}) {
			t.Errorf("%q: got %+v, %v", c.line, got, err)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add("4455", "4455 18 7 250.5")
	f.Add("", "1 2 3")
	f.Fuzz(func(t *testing.T, moves, line string) {
		if answer, err := parseAnswer(moves, strings.Fields(line)); err == nil && answer.Time < 0 {
			t.Errorf("got %+v", answer)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add("4455 18\r\n# note\nstart,1\n\"44\";\"−1\"")
	f.Add("1212121 0")
	f.Fuzz(func(t *testing.T, file string) {
		set, _ := Read("set", strings.NewReader(file), 0, gamestest.Catalog()[0])
		for _, c := range set.Cases {
			moves := c.Moves
			if moves == "" {
				moves = "start"
			}
			again, err := parseCase(fmt.Sprint(moves, " ", c.Score), gamestest.Catalog()[0])
			if again.Line = c.Line; err != nil || again != c {
				t.Errorf("%+v reads back as %+v, %v", c, again, err)
			}
		}
	})
}
