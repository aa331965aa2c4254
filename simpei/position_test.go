package simpei_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func TestPointsHaveTheirLetters(t *testing.T) {
	got := fmt.Sprint(
		simpei.B, simpei.E, simpei.F, simpei.I, simpei.J, simpei.M, simpei.N, simpei.Q,
		simpei.R, simpei.T, simpei.U, simpei.W, simpei.X, simpei.Z,
	)
	if want := "B E F I J M N Q R T U W X Z"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNeighbours(t *testing.T) {
	for point, want := range map[simpei.Point]string{simpei.V: "GHKL", simpei.B: "R", simpei.M: "WZ", simpei.NoPoint: ""} {
		if got := point.Neighbours().String(); got != want {
			t.Errorf("%s neighbours %q, want %q", point, got, want)
		}
	}
}

func TestDefencesAgainstAReach(t *testing.T) {
	for _, c := range []struct {
		setup    string
		reaches  int
		defences string
	}{
		{"MNOQ/FGPS/1", 1, ""},
		{"MNOV/FGPS/1", 1, "V-H"},
		{"ENOZ/FGPS/1", 1, "Z-Q(P>H) Z-Q(P>I)"},
		{"BQTX/DJLV/1", 3, ""},
		{"FJNU/GIRX/1", 0, ""},
	} {
		p := simpeitest.Parse(t, c.setup).Position()
		var defences []string
		for m := range p.Moves() {
			if p.Play(m).Wins(game.Second) == 0 {
				defences = append(defences, m.String())
			}
		}
		if got := strings.Join(defences, " "); got != c.defences {
			t.Errorf("%s is defended by %q, want %q", c.setup, got, c.defences)
		}
		if got := len(p.Reaches(game.Second)); got != c.reaches {
			t.Errorf("%s has %d reaches, want %d", c.setup, got, c.reaches)
		}
		if got := p.FacesHardReach(); got != (c.defences == "") {
			t.Errorf("%s: FacesHardReach is %t", c.setup, got)
		}
	}
}

func TestAnOpenPairIsOneReach(t *testing.T) {
	got := fmt.Sprint(simpeitest.Parse(t, "GH/R/2").Position().Reaches(game.First))
	if want := "[{FGHI GH FI}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOptionsExpandToTheMoves(t *testing.T) {
	for _, p := range append(simpeitest.Positions(3, 500), simpeitest.Parse(t, "BCDS/GHRT/1").Position()) {
		want := map[string]simpei.Option{}
		for m := range p.Moves() {
			step := simpei.Option{From: m.From, To: m.To, Caught: m.Caught}
			step.Landings = want[step.String()].Landings | m.Landed
			want[step.String()] = step
		}
		var names []string
		for _, option := range p.Options() {
			names = append(names, option.String())
			if option != want[option.String()] {
				t.Fatalf("%s: option %#v, want %#v", p, option, want[option.String()])
			}
		}
		if len(names) != len(want) || !slices.IsSorted(names) {
			t.Fatalf("%s: options %v, want %d in order", p, names, len(want))
		}
	}
}

func TestCheckAcceptsOnlyLegalMoves(t *testing.T) {
	points := append(slices.Collect(simpei.AllPoints.All()), simpei.NoPoint, 5, 200)
	for _, p := range simpeitest.Positions(4, 30) {
		legal := slices.Collect(p.Moves())
		for _, from := range points {
			for _, to := range points {
				// Borrowing the flings of a legal move gives many near misses.
				m := legal[int(from+to)%len(legal)]
				m.From, m.To = from, to
				if err := p.Check(m); (err == nil) != slices.Contains(legal, m) {
					t.Fatalf("%s: Check(%#v) = %v", p, m, err)
				}
			}
		}
	}
}

func TestSymmetriesKeepTheRules(t *testing.T) {
	for _, p := range simpeitest.Positions(5, 200) {
		for s := range simpei.Symmetries {
			image := s.Position(p)
			if image.Canonical() != p.Canonical() || image.CountMoves() != p.CountMoves() {
				t.Fatalf("%s and its image %s differ", p, image)
			}
			for m := range p.Moves() {
				if image.Check(s.Move(m)) != nil || image.Play(s.Move(m)) != s.Position(p.Play(m)) {
					t.Fatalf("%s %s doesn't carry over to %s %s", p, m, image, s.Move(m))
				}
			}
		}
	}
}

func TestSymmetriesAreDistinct(t *testing.T) {
	var images simpei.Points
	for s := range simpei.Symmetries {
		images |= simpei.PointsOf(s.Point(simpei.C))
	}
	if got, want := images.String(), "CDFIJMOP"; got != want {
		t.Errorf("C goes to %s, want %s", got, want)
	}
}

func TestAWonPositionIsClosed(t *testing.T) {
	p := simpeitest.Parse(t, "KOP/FG/2 H").Position()
	if p.CountMoves() != 0 || len(slices.Collect(p.Moves())) != 0 || len(p.Options()) != 0 ||
		len(p.Reaches(game.First)) != 0 || p.FacesHardReach() {
		t.Error("a won position still has moves or reaches")
	}
	if code := game.CodeOf(p.Check(simpei.Move{To: simpei.B})); code != game.CodeGameOver {
		t.Errorf("a further move is refused with %q", code)
	}
}

// lastPlayed keeps the compiler from dropping the work.
var lastPlayed simpei.Position

func playEveryMove(p simpei.Position) {
	for m := range p.Moves() {
		lastPlayed = p.Play(m)
	}
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	p := simpeitest.Parse(t, "LMNS/IJKU/1").Position()
	if allocs := testing.AllocsPerRun(10, func() { playEveryMove(p); p.FacesHardReach() }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func BenchmarkMoves(b *testing.B) {
	positions := simpeitest.Positions(1, 1024)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		playEveryMove(positions[i%len(positions)])
	}
}
