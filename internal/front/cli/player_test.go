package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
)

// Limits that are accepted limit something, and read the same when written out.
func FuzzParseLimits(f *testing.F) {
	for _, seed := range []string{"depth=8", "nodes=9, movetime=50", "depth=0", "depth=1,depth=2", "", "movetime=99999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		limits, err := parseLimits(text)
		if err != nil {
			return
		}
		var parts []string
		for name, n := range map[string]int64{"depth": int64(limits.Depth), "nodes": int64(limits.Nodes), "movetime": limits.Time.Milliseconds()} {
			if n != 0 {
				parts = append(parts, fmt.Sprintf("%s=%d", name, n))
			}
		}
		if again, err := parseLimits(strings.Join(parts, ",")); err != nil || again != limits || limits == (game.Limits{}) {
			t.Errorf("%q is %+v, and then %+v, %v", text, limits, again, err)
		}
	})
}
