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
		{"simpei", "MNOQ/FGPS/1", "lost", "F G", "M-W"},
		{"simpei", "BDHV/FGLS/1", "area", "K R T W", "V-K"},
	} {
		if h := hint(t, parse(t, c.game, c.pos)); string(h.Look.Code) != c.code || strings.Join(h.Look.Cells, " ") != c.cells || h.Answer.Move != c.move {
			t.Errorf("%s: got %+v and %s, want %+v", c.pos, h.Look, h.Answer.Move, c)
		}
	}
}

func TestHintShowsTheThreatsWhenEveryMoveLoses(t *testing.T) {
	for _, c := range []struct{ game, pos, pieces, text string }{
		{"connect4", "44553", "c1 d1 e1", "Blue threatens b1 and f1 at once"},
		{"connect4", "4374654546", "d2 e2 f2", "Red threatens c2 and g2 at once"},
		{"connect4", "445445537", "d1 d4 e1 e3 g1", "Blue has threats on f1 and f2"},
		{"connect4", "3463163263422662763322714144117777415", "b3 c3 d3 f3 g3", "Blue has only to wait"},
		{"connect4", "336266347331273271767721166221144444", "c4 d4 f4", "Best play goes 5 5: Red"},
		{"simpei", "L B H", "H L", "Red has a hard reach on D and P"},
		{"simpei", "FJNU/GIRX/1", "R X", "Blue has only to wait"},
	} {
		g := parse(t, c.game, c.pos)
		checkHint(t, g)
		look := hint(t, g).Look
		if look.Code != coach.LookLost || strings.Join(look.Cells, " ") != c.pieces || !strings.HasPrefix(look.Text, "Every move loses. "+c.text) {
			t.Errorf("%s: got %+v", c.pos, look)
		}
	}
}

func TestQuietHintsHaveAPlan(t *testing.T) {
	for _, pos := range []string{"444446", "44444666643521"} {
		g := parse(t, "connect4", pos)
		checkHint(t, g)
		if h := hint(t, g); !slices.ContainsFunc(h.Answer.Reasons, func(r coach.Reason) bool { return r.Plan != nil }) {
			t.Errorf("%s: got %+v", pos, h.Answer.Reasons)
		}
	}
}

func TestHintShowsTheOpponentsStandingPlan(t *testing.T) {
	if r := hint(t, parse(t, "connect4", "444443451331535")).Threat; r == nil || len(r.Path) > 0 || r.Plan.Kind != coach.PlanOddThreat {
		t.Errorf("got %+v", r)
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

func checkHint(t *testing.T, g game.Game) coach.Hint {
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
		fair = !h.Answer.HadChoice && h.Value.Outcome == game.Draw
	case "lost":
		fair = !h.Answer.HadChoice && h.Value.Outcome == game.Loss && (len(h.Look.Cells) == 0 || ownedBy(g.Turn().Other()))
	}
	if r := h.Threat; r != nil {
		checkReasons(t, g, coach.Judgement{Side: g.Turn(), Value: h.Value, Line: h.Answer.Line, Reasons: []coach.Reason{*r}})
	} else if h.Value.Outcome == game.Loss {
		t.Errorf("%s is %v, and the hint shows no threat", g, h.Value)
	}
	if !fair || h.Answer.Verdict != coach.Best || h.Look.Text == "" || len(h.Answer.Reasons) == 0 || len(h.Answer.Line) == 0 {
		t.Errorf("%s: got %+v", g, h)
	}
	return h
}
