package ugi

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
)

func TestParseOrder(t *testing.T) {
	const ms = time.Millisecond
	for words, want := range map[string]order{
		"":                  {},
		"depth 8 nodes 100": {limits: game.Limits{Depth: 8, Nodes: 100}},
		"depth 0 nodes -1":  {limits: game.Limits{Depth: 1, Nodes: 1}},
		"movetime 100":      {limits: game.Limits{Time: 90 * ms}, cutoff: 90 * ms},
		"movetime 0":        {limits: game.Limits{Time: time.Microsecond}, cutoff: time.Microsecond},
		"infinite":          {limits: game.Limits{Depth: game.MaxMoves}, infinite: true},

		"p1time 9 p2time 15000 p1inc 9 p2inc 500": {limits: game.Limits{Time: 1480 * ms}, cutoff: 4980 * ms},
		"p2time 30 p2inc 5000":                    {limits: game.Limits{Time: 9 * ms}, cutoff: 9 * ms},
		"p2time 15000 movetime 100":               {limits: game.Limits{Time: 90 * ms}, cutoff: 90 * ms},
	} {
		if got, err := parseOrder(strings.Fields(words), game.Second); got != want || err != nil {
			t.Errorf("go %s: got %+v, %v; want %+v", words, got, err, want)
		}
	}
}

func FuzzCommandArguments(f *testing.F) {
	for _, seed := range []string{
		"startpos", "startpos moves 4 4", "fen KOP/FG/2 moves H", "name Hash value 16", "depth 3 nodes x",
		"p1time 9223372036854775807 p1inc 9223372036854775807", "movetime -9223372036854775808",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Fields(line)
		if p, err := parsePosition(words); err == nil {
			again, err := parsePosition(strings.Fields(p.String()))
			if err != nil || again.fen != p.fen || len(p.moves) > 0 && !reflect.DeepEqual(again.moves, p.moves) {
				t.Errorf("%+v read back as %+v, %v", p, again, err)
			}
		}
		if name, value, err := parseOption(words); err == nil && (name == "" || value == "") {
			t.Errorf("the option %q has the value %q", name, value)
		}
		if o, _ := parseOrder(words, game.First); o.limits.Depth < 0 || o.limits.Time < 0 || o.limits.Time > o.cutoff {
			t.Errorf("the order is %+v", o)
		}
	})
}
