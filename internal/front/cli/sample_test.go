package cli

import (
	"testing"

	"github.com/inarow/inarow/internal/games/gamestest"
)

func FuzzSampleFlags(f *testing.F) {
	for _, seed := range [][2]string{{"8-30", "1/1"}, {"", " 2 / 3"}, {"7", "0/4"}, {"-3", "1/-1"}, {"1--2", "/"}, {"+0-41", "1/1001"}} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, plies, shard string) {
		flags, kind := sampleFlags{plies: plies, shard: shard}, gamestest.Catalog()[0]
		flags.request.Count = 10
		r, err := flags.requestFor(kind)
		if err == nil && (r.Plies.First < 0 || r.Plies.Len() < 1 || r.Plies.Last > 41 || r.Shard.Number < 1 || r.Shard.Number > r.Shard.Of || r.Shard.Of > 10) {
			t.Errorf("accepted %v and %v", r.Plies, r.Shard)
		}
	})
}
