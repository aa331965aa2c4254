package cli

import (
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4"
)

// FuzzPonsLine compares the parser with playing a line a character at a time.
func FuzzPonsLine(f *testing.F) {
	for _, seed := range []string{
		"", "4455", "4455 18", "start", "4a", "７", "1111111", "7171717", "71717171x", "11111118",
		"547125662261271266215743771576315353334444", "5471256622612712662157437715763153533344441",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		var p connect4.Position
		var want error
		for i, digit := range []byte(line) {
			c := connect4.Column(digit - '1')
			if digit < '1' || digit > '7' || !p.CanPlay(c) || p.Wins(c) {
				want = invalidMove(i + 1)
				break
			}
			p = p.Play(c)
		}
		g, err := parsePonsLine(line)
		if err != want || err == nil && strings.TrimPrefix(g.String(), "start") != line { //nolint:errorlint // neither is wrapped
			t.Errorf("%q: got %v, %v, want %v", line, g, err, want)
		}
	})
}
