package bot

import (
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
	"github.com/inarow/inarow/simpei/solver"
)

// playOut plays a game to its end. The first of the two players is to move.
func playOut(t *testing.T, g game.Game, mover, other game.Player) game.Game {
	t.Helper()
	for ; g.Result() == game.Ongoing; mover, other = other, mover {
		next, err := g.Play(choose(t, mover, g))
		if err != nil {
			t.Fatalf("%s: %v", g, err)
		}
		g = next
	}
	return g
}

func TestPerfectWinsByPly22MovingSecond(t *testing.T) {
	for _, opponent := range append(everyPlayer(), match.Random) {
		for seed := range uint64(100) {
			if g := playOut(t, simpei.New(), opponent(seed), perfect(seed+1000)); g.Result() != game.SecondWon || g.Len() > 22 {
				t.Fatalf("%s: %s after %d plies", g, g.Result(), g.Len())
			}
		}
	}
}

func TestPerfectPlaysTheLongestWin(t *testing.T) {
	for seed := range uint64(10) {
		g := playOut(t, simpeitest.Parse(t, "LMNS/IJKU/1"), perfect(seed), perfect(seed+1000))
		if moves := g.Moves(); g.Result() != game.FirstWon || len(moves) != 49 || moves[0] != "L-W" {
			t.Errorf("%s: %s after %d plies", g, g.Result(), len(moves))
		}
	}
}

func TestPerfectHoldsADraw(t *testing.T) {
	draws := uint64(0)
	for _, p := range simpeitest.Positions(5, 3000) {
		if value, err := solver.New().Lookup(p); err != nil || value.Outcome != game.Draw {
			continue
		}
		draws++
		for _, opponent := range append(everyPlayer(), match.Random) {
			if g := playOut(t, simpei.From(p), perfect(draws), opponent(draws+1000)); g.Result() == game.WonBy(p.Turn().Other()) {
				t.Fatalf("lost %s", g)
			}
		}
	}
	if draws < 10 {
		t.Errorf("only %d drawn positions were tried", draws)
	}
}

func TestPerfectCountsARepetitionAsADraw(t *testing.T) {
	tried := map[game.Outcome]int{}
	for _, p := range simpeitest.Positions(6, 300) {
		g, repeat, ok := oneMoveFromRepeating(p)
		if !ok {
			continue
		}
		analysis, err := solver.New().Analyze(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		tabled, _ := solver.New().Lookup(g.Position())
		switch got := choose(t, perfect(1), g); {
		case tabled.Outcome == game.Loss && playOut(t, g, perfect(1), perfect(2)).Result() != game.Drawn:
			t.Errorf("%s is lost but for the drawing %s, and it played %s and lost", g, repeat, got)
		case analysis.Value.Outcome == game.Win && got == repeat:
			t.Errorf("%s is won, but it drew with %s", g, got)
		}
		tried[tabled.Outcome]++
	}
	if tried[game.Win] == 0 || tried[game.Loss] == 0 {
		t.Errorf("the sample has only %v", tried)
	}
}

// oneMoveFromRepeating slides a piece of each side out and back, until the
// move that it returns would make p's third occurrence.
func oneMoveFromRepeating(p simpei.Position) (g simpei.Game, repeat string, ok bool) {
	out := p.Options()[0]
	replies := p.Play(simpei.Move{From: out.From, To: out.To}).Options()
	if len(replies) == 0 {
		return g, "", false
	}
	back := func(o simpei.Option) string { return simpei.Move{From: o.To, To: o.From}.String() }
	round := strings.Join([]string{"", out.String(), replies[0].String(), back(out), back(replies[0])}, " ")
	g, err := simpei.Parse(p.String() + round + round)
	return g.Prefix(7).(simpei.Game), back(replies[0]), err == nil && g.Result() == game.Drawn && g.Prefix(7).(simpei.Game).Position().CountMoves() > 1
}

func TestPerfectSeesTheRepetitionThatAReplyCanMake(t *testing.T) {
	g := simpeitest.Parse(t, "L F J N(J>Z) M P V H(L>X) V-G F-R G-V R-F V-G F-R Z-L R-F(G>W) L-V H-T")
	for seed := range uint64(5) {
		if end := playOut(t, g, perfect(seed), perfect(seed+1000)); end.Result() != game.FirstWon || end.Len() != g.Len()+11 {
			t.Errorf("%s: %s", end, end.Result())
		}
	}
}
