package cli

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/refdata"
)

// runWithInput runs a command line in this process.
func runWithInput(t *testing.T, stdin io.Reader, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	status = Run(t.Context(), all.Games, args, stdin, &out, &errs)
	return out.String(), errs.String(), status
}

func TestAProgramOnAPipeGetsEachAnswerAtOnce(t *testing.T) {
	stdin, ask := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- Run(t.Context(), all.Games, []string{"move", "--level", "hard"}, stdin, stdout, io.Discard)
	}()
	reader := bufio.NewReader(answers)
	for _, c := range [][2]string{
		{"start\n", "start\t4\n"},
		{"408\r\n", "error no_such_column\n"},
		{strings.Repeat("4", lines.MaxBytes+1), "error too_long\n"},
		{"444\n12121\n", "12121\t1\n"},
	} {
		fmt.Fprint(ask, c[0])
		if got, err := reader.ReadString('\n'); got != c[1] {
			t.Fatalf("%.10q: got %q, %v", c[0], got, err)
		}
	}
	ask.Close()
	if got := <-status; got != exitFailure {
		t.Errorf("the exit status is %d", got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestLostOutputOrInputFailsTheCommand(t *testing.T) {
	var stderr strings.Builder
	if status := Run(t.Context(), all.Games, []string{"show", "4"}, nil, fullDisk{}, &stderr); status != exitFailure ||
		stderr.String() != "inarow: writing the answers: no space left\n" {
		t.Errorf("got %d, %q", status, &stderr)
	}
	cut := io.MultiReader(strings.NewReader("445566\n4455"), iotest.ErrReader(errors.New("bad disk")))
	if stdout, stderr, status := runWithInput(t, cut, "solve"); status != exitFailure ||
		stdout != "445566 18\n" || stderr != "inarow: reading line 2: bad disk\n" {
		t.Errorf("got %d, %q, %q", status, stdout, stderr)
	}
}

// The UCI rows have eight discs, so the side to move is the first player, whose
// outcome they give.
func TestUCIFileGoesStraightIntoSolve(t *testing.T) {
	const rows = 67_557
	packed, err := os.Open(refdata.Path(t, "connect4/uci-8ply.csv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	var file strings.Builder
	stdout, stderr, status := runWithInput(t, io.TeeReader(unpacked, &file), "solve", "-w")
	given := strings.Fields(file.String())[1:]
	answers := strings.Split(strings.TrimSpace(stdout), "\n")
	if status != 0 || stderr != "" || len(given) != rows || len(answers) != rows {
		t.Fatalf("got status %d, and %d answers to %d rows: %.200s", status, len(answers), len(given), stderr)
	}
	for i, row := range given {
		outcome := row[strings.LastIndex(row, ",")+1:]
		if _, got, _ := strings.Cut(answers[i], " "); got != map[string]string{"win": "1", "draw": "0", "loss": "-1"}[outcome] {
			t.Fatalf("row %d is a %s, but got %s", i+1, outcome, answers[i])
		}
	}
}

// Whatever a file holds, each position in it gets one line.
func FuzzInputFile(f *testing.F) {
	for _, file := range []string{"4453 -2\r\n# x\n\n'12121'\n408", "\xff\xfe4\x00", "L I\nKOP/FG/2", `{"board":[]}`} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		for _, kind := range gamestest.Catalog() {
			positions := 0
			for record := range kind.Records(strings.NewReader(file)) {
				if record.Line > 0 && !record.Fatal {
					positions++
				}
			}
			stdout, stderr, status := runWithInput(t, strings.NewReader(file), "move", "--level", "random", "--game", kind.ID)
			if strings.Count(stdout, "\n") != positions || strings.Contains(stdout, "error internal") || status != 0 && stderr == "" {
				t.Errorf("%d positions gave status %d, %q and %q", positions, status, stdout, stderr)
			}
		}
	})
}
