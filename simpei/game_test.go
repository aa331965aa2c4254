package simpei_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func TestWhatWins(t *testing.T) {
	for _, c := range []struct {
		name, game     string
		result         game.Result
		winning, notes string
	}{
		{"a placed three", "KOP/FG/2 H", game.SecondWon, "FGH", "[]"},
		{"a three in the lower world", "RV/BC/1 Z", game.FirstWon, "RVZ", "[]"},
		{"a short diagonal", "IL/BC/1 O", game.FirstWon, "ILO", "[]"},
		{"a three that also encloses", "BGHK/FLO/2 I", game.SecondWon, "ILO", "[]"},
		{"a slide that ends a zugzwang", "FJNU/GIRX/1 U-K G-U", game.SecondWon, "RUX", "[]"},
		{"a line across the worlds", "BR/DE/1 G", game.Ongoing, "", "[]"},
		{"a line with a gap", "BC/NP/1 E", game.Ongoing, "", "[]"},
		{"playing between two pieces", "FH/N/2 G", game.Ongoing, "", "[]"},
		{"a four", "BCE/NPX/1 D", game.Ongoing, "", "[{four first BCDE}]"},
		{"a four made by a fling", "BCEG/FRZ/2 H(G>D)", game.Ongoing, "", "[{four first BCDE}]"},
		{"a three left from a four", "BCDE/NPXY/1 E-T", game.Ongoing, "", "[{leftover_three first BCD}]"},
		{"a bad three", "ENOZ/FGPS/1 Z-Q(P>H)", game.Ongoing, "", "[{bad_three second FGH}]"},
		{"a bad three that stands", "ENOZ/FGPS/1 Z-Q(P>H) S-C", game.Ongoing, "", "[]"},
		{"out of a bad three and back", "ENOZ/FGPS/1 Z-Q(P>H) F-R E-T R-F", game.SecondWon, "FGH", "[]"},
		{"a pass", "BCDS/GHRT/1 pass", game.Ongoing, "", "[{pass first BCDS}]"},
	} {
		g := simpeitest.Parse(t, c.game)
		got := fmt.Sprint(g.Result(), " ", g.Position().Winning(), " ", g.Notes())
		if want := fmt.Sprint(c.result, " ", c.winning, " ", c.notes); got != want {
			t.Errorf("%s (%s): got %q, want %q", c.name, c.game, got, want)
		}
	}
}

func TestForcedMoves(t *testing.T) {
	for text, want := range map[string]string{"start": "G H K L", "BCDS/GHRT/1": "pass", "FJNU/GIRX/1": "U-K", "KOP/FG/2 H": ""} {
		if got := strings.Join(simpeitest.Parse(t, text).Legal(), " "); got != want {
			t.Errorf("%s: legal moves %q, want %q", text, got, want)
		}
	}
}

func TestFlingsSetOffNothing(t *testing.T) {
	// The flung piece lands on C, where it and E enclose D.
	if got, want := simpeitest.Parse(t, "DNOZ/EFPS/1 Z-Q(P>C)").Position().String(), "DNOQ/CEFS/2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFlingMayLandWhereTheSlideBegan(t *testing.T) {
	if got, want := simpeitest.Parse(t, "ENOZ/FGPS/1 Z-Q(P>Z)").Position().String(), "ENOQ/FGSZ/2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestThirdOccurrenceDraws(t *testing.T) {
	g := simpeitest.Parse(t, "BDNP/EJMX/1"+strings.Repeat(" B-R E-T R-B T-E", 2))
	if g.Result() != game.Drawn || g.Ending() != simpei.EndedByRepetition || len(g.Legal()) != 0 {
		t.Errorf("result %s by %q, with moves %v", g.Result(), g.Ending(), g.Legal())
	}
	if before := g.Prefix(7).(simpei.Game); before.Result() != game.Ongoing || before.Ending() != "" {
		t.Errorf("a move earlier the result is %s", before.Result())
	}
	if _, err := g.Play("B-R"); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("a further move gives %v", err)
	}
}

func TestMoveLimitDraws(t *testing.T) {
	g, random := simpei.New(), rand.New(rand.NewPCG(1, 0))
	for g.Result() == game.Ongoing {
		moves := slices.Collect(g.Position().Moves())
		next, err := g.PlayMove(moves[random.IntN(len(moves))])
		if err != nil {
			t.Fatal(err)
		}
		if next.Ending() == "" && next.Position().Wins(next.Turn()) == 0 || next.Ending() == simpei.EndedByMoveLimit {
			g = next
		} else {
			g = g.Prefix(g.Len() - random.IntN(2)).(simpei.Game) // try again, and back out of dead ends
		}
	}
	if g.Len() != game.MaxMoves || g.Result() != game.Drawn {
		t.Errorf("%s after %d moves", g.Result(), g.Len())
	}
	if _, err := simpei.Parse(g.String() + " B-R"); err == nil || err.Error() != "move 2001: the game is over: it is a draw" {
		t.Errorf("a further move gives %v", err)
	}
}

func TestGamesAreImmutable(t *testing.T) {
	stem := simpeitest.Parse(t, "KOP/FG/2 B")
	left, _ := stem.Play("E")
	right, _ := stem.Play("D")
	got := fmt.Sprint(stem, "|", left, "|", right, "|", left.Prefix(-1), "|", left.Prefix(1), "|", left.Prefix(9))
	if want := "KOP/FG/2 B|KOP/FG/2 B E|KOP/FG/2 B D|KOP/FG/2|KOP/FG/2 B|KOP/FG/2 B E"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARefusedMoveCostsNoTurn(t *testing.T) {
	g := simpeitest.Parse(t, "L I")
	after, err := g.PlayMove(simpei.Move{To: simpei.L})
	if err == nil || after.String() != "L I" {
		t.Errorf("got %q, %v", after, err)
	}
}
