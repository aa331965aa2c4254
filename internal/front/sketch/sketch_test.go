package sketch

import (
	"regexp"
	"testing"

	"github.com/inarow/inarow/internal/games/gamestest"
)

func TestColorAddsOnlyColor(t *testing.T) {
	kind := gamestest.Catalog()[1]
	g, err := kind.Parse("KOP/FG/2 H")
	if err != nil {
		t.Fatal(err)
	}
	colored := Board(kind, g, true)
	if plain := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored, ""); plain == colored || plain != Board(kind, g, false) {
		t.Errorf("got\n%s", colored)
	}
}
