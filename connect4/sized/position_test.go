package sized_test

import (
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// The count is Markus Böck's.
func TestThePositionsOfTheSmallestBoard(t *testing.T) {
	start, _ := sized.Empty(sized.Size{Columns: 4, Rows: 4, InARow: 4})
	seen := map[sized.Position]bool{}
	var visit func(sized.Position)
	visit = func(p sized.Position) {
		if !seen[p] {
			seen[p] = true
			for column := -1; column <= 4; column++ {
				visit(p.Play(column))
			}
		}
	}
	if visit(start); len(seen) != 161029 {
		t.Errorf("got %d positions", len(seen))
	}
}

func TestASizeBeyondTheLimitsIsRefusedByName(t *testing.T) {
	for _, size := range []sized.Size{{}, {3, 6, 4}, {10, 6, 4}, {7, 3, 4}, {7, 11, 4}, {7, 6, 2}, {7, 6, 6}, {263, 6, 4}} {
		_, err := sized.Empty(size)
		if game.CodeOf(err) != sized.CodeBadSize || !strings.Contains(err.Error(), "4 to 9 columns and 4 to 10 rows") {
			t.Errorf("%s gave %v", size, err)
		}
	}
}
