package simpei_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

// spellings maps canonical games to other ways of writing them.
var spellings = map[string][]string{
	"start": {"", " ", "START", "//1", "ｓｔａｒｔ"},
	"L I O Q M G(L>E)": {
		"l i o q m g(l>e)", "L,I,O,Q,M,G(L>E)", "L, I, O, Q, M, G (L->E)", "L I O Q M G(L→E)",
		"Ｌ、Ｉ、Ｏ、Ｑ、Ｍ、Ｇ（Ｌ→Ｅ）", "Ｌ　Ｉ，Ｏ､Ｑ；Ｍ　Ｇ（Ｌ＞Ｅ）", "start L\tI\r\nO Q M G ( L - E ) ", "\uFEFFL;I;O;Q;M;G(L>E);",
	},
	"GH/F/2 I(G>B,H>J)": {"hg/f/2 I(G>J,H>B)", "GH/F/2,I(H>B, G>J)", "GH/F/2 I(H>J G>B)", "ＧＨ／Ｆ／２、Ｉ（Ｇ→Ｂ、Ｈ→Ｊ）"},
	"ENOZ/FGPS/1 Z-Q(P>H)": {
		"ENOZ/FGPS/1 Z->Q(P->H)", "ENOZ/FGPS/1 Z→Q (P→H)", "ENOZ/FGPS/1 z - q(p>h)", "ENOZ/FGPS/1 Z–Q(P>H)", "ENOZ/FGPS/1 ＺーＱ（Ｐ－＞Ｈ）",
	},
	"BCDS/GHRT/1 pass": {"BCDS/GHRT/1 PASS", "BCDS/GHRT/1、パス"},
	"B//2":             {"b//2"},
}

func TestEverySpellingGivesTheCanonicalGame(t *testing.T) {
	for want, others := range spellings {
		for _, text := range append(others, want) {
			if got := simpeitest.Parse(t, text).String(); got != want {
				t.Errorf("%q is read as %q, want %q", text, got, want)
			}
		}
	}
}

var refusals = []struct {
	text    string
	code    game.Code
	move    int
	mention string
}{
	{"A", game.CodeBadNotation, 1, `"A" is not a move`},
	{"L IO", game.CodeBadNotation, 2, `"IO" is not a move`},
	{"4453", game.CodeBadNotation, 1, `"4453"`},
	{"L I-", game.CodeBadNotation, 2, `"I-"`},
	{"L start", game.CodeBadNotation, 2, `"start"`},
	{"L \xff", game.CodeBadNotation, 2, "is not a move"},
	{strings.Repeat("x", 9999), game.CodeBadNotation, 1, `x…"`},
	{"GH/F/2 I(G>B,H>J", game.CodeBadNotation, 1, `"I(G>B,H>J" has a bad fling`},
	{"GH/F/2 I()", game.CodeBadNotation, 1, "bad fling"},
	{"GH/F/2 I(G>B,G>J)", game.CodeBadNotation, 1, "flings G twice"},
	{"GH/F", game.CodeBadNotation, 0, "is not a set-up"},
	{"GH/F/3", game.CodeBadNotation, 0, "is not a set-up"},
	{"GA/F/2", game.CodeBadNotation, 0, "is not a set-up"},
	{"GH/F/1", simpei.CodeBadSetup, 0, "the first has placed 2 and the second 1"},
	{"GH/FI/2", simpei.CodeBadSetup, 0, "can't be to move"},
	{"BCD/FGHI/1", simpei.CodeBadSetup, 0, "can't be to move"},
	{"GG/F/2", simpei.CodeBadSetup, 0, "two pieces on G"},
	{"GH/G/2", simpei.CodeBadSetup, 0, "two pieces on G"},
	{"BCDEF/NOPQ/2", simpei.CodeBadSetup, 0, "more than 4"},
	{"V", simpei.CodeFirstMove, 1, "not on V"},
	{"L I l", simpei.CodePointTaken, 3, "point L is taken"},
	{"L I L-V", simpei.CodeMustPlace, 3, "must place"},
	{"L pass", simpei.CodeMustPlace, 2, "must place"},
	{"ENOZ/FGPS/1 B", simpei.CodeMustSlide, 1, "must slide"},
	{"ENOZ/FGPS/1 pass", simpei.CodeCannotPass, 1, "may not pass"},
	{"BCDS/GHRT/1 B-R", simpei.CodeMustPass, 1, "pass"},
	{"ENOZ/FGPS/1 F-R", simpei.CodeNotYourPiece, 1, "no piece on F"},
	{"ENOZ/FGPS/1 E-D", simpei.CodeNotNeighbour, 1, "can't slide to D"},
	{"ENOZ/FGPS/1 Z-P", simpei.CodePointTaken, 1, "point P is taken"},
	{"L I O Q M G", simpei.CodeFlingMissing, 6, "encloses L, which must be flung, as in G(L>B)"},
	{"GH/F/2 I(G>B)", simpei.CodeFlingMissing, 1, "encloses H"},
	{"L I O(I>B)", simpei.CodeNotCaught, 3, "on I"},
	{"BGHK/FLO/2 I(G>C,H>D)", simpei.CodeNotCaught, 1, "a winning move flings nothing"},
	{"GH/F/2 I(G>G,H>B)", simpei.CodeLandingTaken, 1, "on G, where a caught piece stood"},
	{"GH/F/2 I(G>H,H>B)", simpei.CodeLandingTaken, 1, "on H, where a caught piece stood"},
	{"GH/F/2 I(G>I,H>B)", simpei.CodeLandingTaken, 1, "on I, which is taken"},
	{"GH/F/2 I(G>B,H>B)", simpei.CodeLandingTaken, 1, "both land on B"},
	{"KOP/FG/2 H B", game.CodeGameOver, 2, "the second player won"},
}

func TestRefusalsNameTheMoveAndTheCause(t *testing.T) {
	for _, c := range refusals {
		_, err := simpei.Parse(c.text)
		refusal, ok := errors.AsType[*game.Error](err)
		if !ok || refusal.Code != c.code || refusal.Move != c.move || !strings.Contains(refusal.Detail, c.mention) {
			t.Errorf("%.40q: got %#v, want %s at move %d mentioning %q", c.text, err, c.code, c.move, c.mention)
		}
	}
}

func TestRefusalsCarryTheirFacts(t *testing.T) {
	_, err := simpei.Parse("ENOZ/FGPS/1 E-D")
	if refusal, _ := errors.AsType[*game.Error](err); refusal == nil || refusal.Params["from"] != "E" || refusal.Params["to"] != "D" {
		t.Errorf("got %#v", err)
	}
}

func TestPlayTakesOneMove(t *testing.T) {
	for _, text := range []string{"", " ", "L I", "start"} {
		if _, err := simpei.New().Play(text); game.CodeOf(err) != game.CodeBadNotation {
			t.Errorf("Play(%q): %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, others := range spellings {
		for _, text := range others {
			f.Add(text)
		}
	}
	for _, c := range refusals {
		f.Add(c.text[:min(len(c.text), 60)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := simpei.Parse(text)
		if err != nil {
			if game.CodeOf(err) == "" || len(err.Error()) > 500 {
				t.Fatalf("the refusal has no code, or is too long: %v", err)
			}
			return
		}
		again := simpeitest.Parse(t, g.String())
		if again.String() != g.String() || again.Position() != g.Position() {
			t.Fatalf("%q is read back as %q", g, again)
		}
	})
}

func FuzzParseMove(f *testing.F) {
	for _, text := range []string{"L", "l->v", "pass", "I(G>J,H>B)", "Ｚ→Ｑ（Ｐ→Ｈ）"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := simpei.ParseMove(text)
		if err != nil {
			return
		}
		if again, err := simpei.ParseMove(m.String()); err != nil || again != m {
			t.Fatalf("%q is read back as %q, %v", m, again, err)
		}
	})
}
