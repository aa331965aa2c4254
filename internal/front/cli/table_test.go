package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/simpei/solver"
)

func TestCensusLayouts(t *testing.T) {
	stats := tableStats{Census: []solver.Tally{
		{Pieces: 1, Positions: 6, Won: 4, Lost: 2, LongestWin: 21, Reachable: 1},
		{Pieces: 2, Positions: 87, Won: 80, Lost: 4, Drawn: 3, LongestWin: 15, Reachable: 15},
	}}
	var tabbed, aligned strings.Builder
	if err := stats.writeTabbed(&tabbed); err != nil || !strings.HasSuffix(tabbed.String(), "\n2\t87\t80\t4\t3\t15\t15\n") {
		t.Errorf("got %q, %v", &tabbed, err)
	}
	const want = `  pieces  positions  won  lost  drawn  longest win  reachable
       1          6    4     2      0           21          1
       2         87   80     4      3           15         15
     all         93   84     6      3           21         16
`
	if err := stats.writeAligned(&aligned); err != nil || aligned.String() != want {
		t.Errorf("got\n%s%v", &aligned, err)
	}
}

func TestReplaceFileLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "table.bin")
	for _, want := range []string{"the first", "second"} {
		if err := datafile.Replace(path, []byte(want)); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(dir); string(got) != want || len(files) != 1 {
			t.Errorf("the file holds %q, among %v; want %q alone", got, files, want)
		}
	}
}
