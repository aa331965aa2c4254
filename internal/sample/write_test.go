package sample

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
)

func written(t *testing.T, r Request, format Format) string {
	t.Helper()
	var text strings.Builder
	if err := mustChoose(t, r).Write(t.Context(), &text, format, new(progress.Meter)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// table returns a set's rows, with their cells by name.
func table(t *testing.T, r Request) (rows []map[string]string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(written(t, r, CSV))).ReadAll()
	if err != nil || len(records) != r.Count+1 {
		t.Fatalf("%d records: %v", len(records), err)
	}
	for _, record := range records[1:] {
		cells := map[string]string{}
		for i, name := range records[0] {
			cells[name] = record[i]
		}
		rows = append(rows, cells)
	}
	return rows
}

// moveValue plays a move, and solves what follows.
func moveValue(t *testing.T, kind *games.Kind, g game.Game, move string) game.Value {
	t.Helper()
	next, err := g.Play(move)
	switch {
	case err != nil:
		t.Fatal(err)
	case next.Result() == game.WonBy(g.Turn()):
		return game.Value{Outcome: game.Win, Plies: 1}
	case next.Result() != game.Ongoing:
		return game.Value{Outcome: game.Draw}
	}
	return valueOf(t, kind, next).Before()
}

func TestEveryCellHasTheExactValue(t *testing.T) {
	inEachGame(t, 24, func(t *testing.T, r Request) {
		r.Balance = true
		for _, cells := range table(t, r) {
			g := parse(t, r.Kind, cells["pos"])
			value := valueOf(t, r.Kind, g)
			want := map[string]string{"ply": strconv.Itoa(g.Len()), "outcome": value.Outcome.String(), "plies_left": strconv.Itoa(value.Plies)}
			if listed, ok := cells["move_values"]; ok {
				var values []string
				for _, move := range g.Legal() {
					values = append(values, move+"="+moveValue(t, r.Kind, g, move).String())
				}
				slices.Sort(values)
				want["move_values"] = strings.Join(values, "; ")
				cells["move_values"] = strings.Join(slices.Sorted(strings.SplitSeq(listed, "; ")), "; ")
			} else {
				want["score"] = strconv.Itoa(r.Kind.Score(g, value))
				for _, move := range g.Legal() { // and a full column is empty
					want["score_"+move] = strconv.Itoa(r.Kind.Score(g, moveValue(t, r.Kind, g, move)))
				}
			}
			want["pos"] = cells["pos"]
			for name, got := range cells {
				if got != want[name] {
					t.Errorf("%s: %s is %q, want %q", g, name, got, want[name])
				}
				delete(want, name)
			}
			if len(want) > 0 {
				t.Errorf("%s lacks %v", g, want)
			}
		}
	})
}

// A spreadsheet runs what begins with a sign, and rounds a long number.
func TestASpreadsheetChangesNoCell(t *testing.T) {
	safe := regexp.MustCompile(`^(|-?\d{1,2}|[A-Za-z].*|\d( \d)+)$`)
	inEachGame(t, 20, func(t *testing.T, r Request) {
		for _, cells := range table(t, r) {
			for name, cell := range cells {
				if !safe.MatchString(cell) {
					t.Errorf("%s is %q", name, cell)
				}
			}
		}
	})
}

func TestOnlyTheSeedChangesTheBytes(t *testing.T) {
	inEachGame(t, 60, func(t *testing.T, r Request) {
		for _, r.Balance = range []bool{false, true} {
			r.Seed, r.Threads = 1, 1
			want := written(t, r, JSONLines)
			if r.Threads = 7; written(t, r, JSONLines) != want {
				t.Errorf("with Balance %v, the threads change the set", r.Balance)
			}
			if r.Seed = 2; written(t, r, JSONLines) == want {
				t.Errorf("with Balance %v, the seed changes nothing", r.Balance)
			}
		}
	})
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAStoppedSetIsTheFirstLinesOfTheWhole(t *testing.T) {
	r := request(t, "connect3-4x4", 600, 5, 9)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var part strings.Builder
	err := mustChoose(t, r).Write(ctx, writerFunc(func(p []byte) (int, error) { cancel(); return part.Write(p) }), JSONLines, new(progress.Meter))
	got, whole := part.String(), written(t, r, JSONLines)
	if !errors.Is(err, context.Canceled) || got == whole || !strings.HasPrefix(whole, got) || !strings.HasSuffix(got, "\n") {
		t.Errorf("got %v, and %d of %d bytes", err, len(got), len(whole))
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	full := writerFunc(func([]byte) (int, error) { return 0, io.ErrShortWrite })
	if err := mustChoose(t, request(t, "simpei", 3, 6, 8)).Write(t.Context(), full, CSV, new(progress.Meter)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkSet is for profiles. Package cli measures the whole command, at full size.
func BenchmarkSet(b *testing.B) {
	r := request(b, "connect4", 5000, 8, 30)
	for b.Loop() {
		r.Kind.Search.Clear()
		if err := mustChoose(b, r).Write(b.Context(), io.Discard, CSV, new(progress.Meter)); err != nil {
			b.Fatal(err)
		}
	}
}
