package catalog

import (
	"strings"
	"testing"
)

const uciHeader = "a1,a2,a3,a4,a5,a6,b1,b2,b3,b4,b5,b6,c1,c2,c3,c4,c5,c6,d1,d2,d3,d4,d5,d6," +
	"e1,e2,e3,e4,e5,e6,f1,f2,f3,f4,f5,f6,g1,g2,g3,g4,g5,g6"

func TestAScoreAfterTheMovesIsDropped(t *testing.T) {
	for _, c := range []struct {
		line, position string
		noted          bool
	}{
		{"4453 -2", "4453", false},
		{"4453\t18", "4453", false},
		{"4453,0", "4453", false},
		{"4453;+3", "4453", false},
		{"４４５３ −２", "4453", false},
		{"start 1", "start", false},
		{"4453 1", "4453", true},
		{"4453 17", "4453", true},
		{"4453 21", "4453 21", false},
		{"4453 -19", "4453 -19", false},
		{"4 4 5 3", "4 4 5 3", false},
		{"4-4", "4-4", false},
		{"dd 1", "dd 1", false},
		{"408 1", "408 1", false},
	} {
		if got := (connect4Rules{}).record(c.line); got.Position != c.position || (got.Note != "") != c.noted || got.Header {
			t.Errorf("%q: got %+v", c.line, got)
		}
	}
}

func TestUCIHeaders(t *testing.T) {
	for line, want := range map[string]bool{
		uciHeader:              true,
		uciHeader + ",outcome": true,
		strings.ToUpper(strings.ReplaceAll(uciHeader+",class", ",", "; ")): true,
		strings.ReplaceAll(uciHeader+",game result", ",", "\t"):            true,
		strings.Replace(uciHeader, "a1,a2", "a2,a1", 1):                    false,
		strings.Repeat("b,", 42) + "win":                                   false,
	} {
		if got := (connect4Rules{}).record(line); got.Header != want {
			t.Errorf("%q: got %+v", line, got)
		}
	}
}

// Whatever a line holds, a position that is read from it can be drawn, and its
// notation on a line of its own is the same position.
func FuzzRecord(f *testing.F) {
	for _, line := range []string{"4453 -2", uciHeader, "4 4", "L I O", "KOP/FG/2 H", "x" + strings.Repeat(";B", 41)} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, kind := range Default().Games() {
			g, err := kind.Parse(kind.Record(line).Position)
			if err != nil {
				continue
			}
			again, err := kind.Parse(kind.Record(g.String()).Position)
			if err != nil || kind.Draw(again) != kind.Draw(g) {
				t.Errorf("%q became %q: %v", line, g, err)
			}
		}
	})
}
