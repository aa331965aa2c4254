package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

func hint(t *testing.T, g game.Game) coach.Hint {
	t.Helper()
	return must[coach.Hint](t)(coachOf(t, g).Hint(t.Context(), g))
}

func TestHintSaysWhatToLookAt(t *testing.T) {
	for _, c := range []struct{ game, pos, code, cells, move string }{
		{"connect4", "2535344551", "win", "b1 c2 e4", "4"},
		{"connect4", "546453334", "defend", "d3 e2 f1", "3"},
		{"connect4", "53435334", "attack", "c4 d1 e1 e2", "6"},
		{"connect4", "44445", "danger", "d1 e1", "3"},
		{"connect4", "173417265774212271344312726134", "parity", "d4 f2", "3"},
		{"connect4", "355553", "centre", "c3 d1 e5", "3"},
		{"connect4", "7267266736317667242273324134341", "area", "a4 d5 e1", "1"},
		{"simpei", "KOP/FG/2", "win", "F G", "H"},
		{"simpei", "MNOV/FGPS/1", "defend", "F G", "V-H"},
		{"simpei", "IQTY/BENP/1", "attack", "T", "Q-Z"},
		{"simpei", "JR/GL/1", "fling", "G", "D(G>S)"},
		{"simpei", "MNOQ/FGPS/1", "free", "", "M-W"},
		{"simpei", "BDHV/FGLS/1", "area", "K R T W", "V-K"},
	} {
		if h := hint(t, parse(t, c.game, c.pos)); string(h.Look.Code) != c.code || strings.Join(h.Look.Cells, " ") != c.cells || h.Answer.Move != c.move {
			t.Errorf("%s: got %+v and %s, want %+v", c.pos, h.Look, h.Answer.Move, c)
		}
	}
}

func TestHintsAreBestAndTrueAndKeepTheMoveBack(t *testing.T) {
	for _, c := range []struct {
		game, first, second string
		from                int
	}{{"connect4", "hard", "hard", 18}, {"connect4", "easy", "easy", 18}, {"simpei", "2", "3", 0}, {"simpei", "4", "4", 0}} {
		for seed := range uint64(8) {
			whole := playGame(t, c.game, c.first, c.second, seed)
			for n := c.from; n < min(whole.Len(), 42); n++ {
				checkHint(t, whole.Prefix(n))
			}
		}
	}
}

func checkHint(t *testing.T, g game.Game) {
	t.Helper()
	h, kind := hint(t, g), kindOf(t, g.ID())
	checkVerdict(t, g, h.Answer.Move, h.Answer)
	checkReasons(t, g, h.Answer)
	pieces, target := kind.View(g).Pieces, kind.View(play(t, g, h.Answer.Move)).Last.To
	ownedBy := func(side game.Side) bool {
		return len(h.Look.Cells) > 0 && !slices.ContainsFunc(h.Look.Cells, func(cell string) bool { return pieces[cell] != side })
	}
	var fair bool
	switch h.Look.Code {
	case "win", "attack", "parity":
		fair = ownedBy(g.Turn()) && h.Value.Outcome == game.Win
	case "defend", "danger", "fling":
		fair = ownedBy(g.Turn().Other())
	case "area", "centre":
		fair = slices.Contains(h.Look.Cells, target) && len(h.Look.Cells) > 1
	case "free":
		fair = !h.Answer.HadChoice
	}
	if !fair || h.Answer.Verdict != coach.Best || h.Look.Text == "" || len(h.Answer.Line) == 0 {
		t.Errorf("%s: got %+v", g, h)
	}
}
