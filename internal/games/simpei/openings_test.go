package simpei

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

func parsed(t *testing.T, text string) simpei.Game {
	t.Helper()
	g, err := simpei.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return g
}

func imageOf(t *testing.T, s simpei.Symmetry, moves string) (image []string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		move, err := simpei.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		image = append(image, s.Move(move).String())
	}
	return image
}

func TestEveryLineIsNamedInEverySymmetryAndGoesOnLegally(t *testing.T) {
	for _, name := range namedLines {
		for _, line := range name.lines {
			stem, rest, _ := strings.Cut(line, ":")
			for s := range simpei.Symmetries {
				moves := imageOf(t, s, stem+rest)
				for n := len(strings.Fields(stem)); n <= len(moves); n++ {
					opening := openingOf(parsed(t, strings.Join(moves[:n], " ")))
					if opening == nil || opening.Code != name.code || opening.Family == "" || len(opening.Line) != len(moves)-n {
						t.Fatalf("%v is %+v, and not %s", moves[:n], opening, name.code)
					}
					parsed(t, strings.Join(slices.Concat(moves[:n], opening.Line), " "))
				}
			}
		}
	}
}

func TestNamesSayWhoWins(t *testing.T) {
	// These lose too, but no other move in their position does better.
	bestOfALostGame := []string{"longest_defence"}
	// These lose slowly, and only to exact play.
	playable := []string{"diagonal", "corner"}
	for _, name := range namedLines {
		for _, line := range name.lines {
			stem, rest, _ := strings.Cut(line, ":")
			whole, first := parsed(t, stem+rest), len(strings.Fields(stem))
			loses := name.trap || slices.Contains(slices.Concat(bestOfALostGame, playable), name.code)
			for n := first; n <= whole.Len(); n++ {
				want := game.Loss
				if loses == ((n-first)%2 == 0) {
					want = game.Win
				}
				if value, err := solver.New().Value(t.Context(), whole.Prefix(n)); err != nil || value.Outcome != want {
					t.Errorf("%s, in %s, is worth %v, %v", whole.Prefix(n), name.code, value, err)
				}
			}
		}
	}
}

func TestTheFlingAttackMakesAReachWithEveryMove(t *testing.T) {
	for _, name := range namedLines {
		for _, line := range name.lines {
			g := parsed(t, strings.Replace(line, ":", "", 1))
			forcing := strings.Contains(line, "(") && g.Len() == 6 && g.Prefix(4).(simpei.Game).Threatens() && g.Threatens()
			if name.code == "fling_attack" && !forcing {
				t.Errorf("%s is no fling attack", line)
			}
		}
	}
}

func TestEveryTraditionalLineAndEverySecondMoveHasAName(t *testing.T) {
	table, err := os.ReadFile("../../../simpei/testdata/openings.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for row := range strings.Lines(string(table)) {
		if line, rest, _ := strings.Cut(row, "\t"); strings.Contains(rest, "traditional") {
			lines = append(lines, line)
		}
	}
	for _, first := range simpei.New().Legal() {
		for _, second := range parsed(t, first).Legal() {
			lines = append(lines, first+" "+second)
		}
	}
	if len(lines) < 4*24+50 {
		t.Fatalf("only %d lines", len(lines))
	}
	for _, line := range lines {
		if opening := openingOf(parsed(t, line)); opening == nil || opening.Code == "" {
			t.Errorf("%s has no name", line)
		}
	}
}

func TestTheFamilyOutlastsTheLineAndASetUpHasNone(t *testing.T) {
	for pos, want := range map[string][2]string{
		"G F B C": {"side", ""},
		"GL/I/2":  {"", "long_diagonal"},
		"G I L":   {"far", "long_diagonal"},
	} {
		if got := openingOf(parsed(t, pos)); got == nil || [2]string{got.Family, got.Code} != want {
			t.Errorf("%s is %+v, and not %v", pos, got, want)
		}
	}
	for _, pos := range []string{"start", "L", "BCDS/GHRT/1"} {
		if got := openingOf(parsed(t, pos)); got != nil {
			t.Errorf("%s is %+v", pos, got)
		}
	}
}
