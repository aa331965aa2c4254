package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func TestCtrlCStopsASearchAndKeepsWhatWasFinished(t *testing.T) {
	// Without the book, these lines are hours of work for a table this small.
	p := startProcess(t, "solve", "-a", "--no-book", "--fresh", "--threads", "1", "--table-mb", "1")
	fmt.Fprint(p.stdin, "445566\n", strings.Repeat("start\n", 100))
	if line := p.readLine(); line != "445566 17 17 18 17 17 17 18" {
		t.Errorf("got %q", line)
	}
	if status := p.stop(syscall.SIGINT); status != 130 || p.stderr.Len() > 0 {
		t.Errorf("got %d, %q", status, &p.stderr)
	}
}

// newTerminal returns a terminal, and a function that reads its screen's input
// up to some text.
func newTerminal(t *testing.T) (tty *os.File, readUntil func(string) string) {
	t.Setenv("TERM", "xterm")
	screen, tty, err := pty.Open()
	if err != nil {
		t.Skip("no terminals: ", err)
	}
	t.Cleanup(func() { tty.Close(); screen.Close() })
	return tty, func(end string) string {
		var text []byte
		for next := make([]byte, 1); !strings.HasSuffix(string(text), end); text = append(text, next[0]) {
			if _, err := screen.Read(next); err != nil {
				t.Fatal(err)
			}
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
}

func TestATerminalGetsTheBoardAndSentences(t *testing.T) {
	tty, readUntil := newTerminal(t)
	for _, noColor := range []string{"", "1"} {
		t.Setenv("NO_COLOR", noColor)
		Run(t.Context(), all.Games, []string{"solve", "-a", "445566"}, nil, tty, tty)
		fmt.Fprint(tty, "END")
		const want = `  1  2  3  4  5  6  7
Blue (x) to move
Blue wins in 1 move (score 18)
  3 7        Blue wins in 1 move (score 18)
  1 2 4 5 6  Blue wins in 2 moves (score 17)
END`
		if got := readUntil("END"); !strings.HasSuffix(got, want) || strings.Contains(got, "\x1b[") != (noColor == "") {
			t.Errorf("with NO_COLOR=%s, got %q", noColor, got)
		}
	}
}

func TestBulkWorkShowsProgressOnATerminal(t *testing.T) {
	tty, readUntil := newTerminal(t)
	stdin, feed := io.Pipe()
	go func() {
		Run(t.Context(), all.Games, []string{"solve"}, stdin, io.Discard, tty)
		fmt.Fprint(tty, "END")
	}()
	fmt.Fprint(feed, "445566\n445566\n")
	readUntil("solve  2 done")
	feed.Close()
	if got := readUntil("END"); !strings.HasSuffix(got, "\r\x1b[K"+"END") {
		t.Errorf("the line was left on the screen: %q", got)
	}
}

// BenchmarkSolveScaling feeds solve ever more positions, each a different random
// game of about 30 moves. The time a line and the peak memory should stay level.
func BenchmarkSolveScaling(b *testing.B) {
	for _, count := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("lines=", count), func(b *testing.B) {
			var file strings.Builder
			for seed := range uint64(count) {
				fmt.Fprintln(&file, strings.Join(unfinishedGame(gamestest.Catalog()[0], seed, 30), ""))
			}
			peak := 0.0
			for b.Loop() {
				p := startProcess(b, "solve")
				go func() { _, _ = io.WriteString(p.stdin, file.String()) }() // a failure shows as a missing answer
				for range count {
					if line := p.readLine(); strings.HasPrefix(line, "error") {
						b.Fatal(line)
					}
				}
				peak = max(peak, p.peakMB())
				p.stop(syscall.SIGINT)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/line")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
