package book

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

const testPlies = 5

func embeddedBook(tb testing.TB) *Book {
	tb.Helper()
	b, err := Embedded()
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// madeUpScore stands in for a search. Mirror images get the same score.
func madeUpScore(p connect4.Position) int {
	mover, occupied := p.Bitboards()
	mirrorMover, mirrorOccupied := p.Mirror().Bitboards()
	return int(min(mover+occupied, mirrorMover+mirrorOccupied)%37) - 18
}

// madeUpSearch counts its calls, and fails after limit of them.
func madeUpSearch(calls *atomic.Int64, limit int64) Search {
	return Search{Workers: 2, Progress: func(int, int) {}, Score: func(_ context.Context, p connect4.Position) (int, error) {
		if calls.Add(1) > limit {
			return 0, context.Canceled
		}
		return madeUpScore(p), nil
	}}
}

func endlessSearch() Search { return madeUpSearch(new(atomic.Int64), 1<<62) }

func smallBook(tb testing.TB) string {
	tb.Helper()
	file, err := Build(tb.Context(), testPlies, filepath.Join(tb.TempDir(), "journal"), endlessSearch())
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestBuildBacksScoresUpToEveryPosition(t *testing.T) {
	b, err := Open(smallBook(t))
	if err != nil {
		t.Fatal(err)
	}
	var visit func(connect4.Position) int
	visit = func(p connect4.Position) int {
		want := madeUpScore(p)
		if p.Plies() < testPlies {
			want = -100
			for column := range connect4.Column(columns) {
				want = max(want, -visit(p.Play(column)))
			}
		} else if _, found, err := b.Score(p.Play(3)); found || err != nil {
			t.Fatalf("a move after %s was found, or gave %v", p, err)
		}
		if got, found, err := b.Score(p); got != want || !found || err != nil {
			t.Fatalf("%s: got %d, %v, %v, want %d", p, got, found, err, want)
		}
		return want
	}
	visit(connect4.Position{})
}

func TestBuildResumesFromAnyJournal(t *testing.T) {
	want, total := smallBook(t), int64(len(sharedIndex().layers(testPlies)[testPlies]))
	for name, damage := range map[string]func([]byte) []byte{
		"whole":     func(j []byte) []byte { return j },
		"cut short": func(j []byte) []byte { return j[:len(j)-10] },
		"flipped":   func(j []byte) []byte { j[len(j)-recordSize-10] ^= 1; return j },
	} {
		path := filepath.Join(t.TempDir(), "journal")
		if _, err := Build(t.Context(), testPlies, path, madeUpSearch(new(atomic.Int64), 6*batchSize)); !errors.Is(err, context.Canceled) {
			t.Fatalf("%s: got %v", name, err)
		}
		journal, err := os.ReadFile(path)
		if err == nil {
			err = os.WriteFile(path, damage(journal), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		var calls atomic.Int64
		got, err := Build(t.Context(), testPlies, path, madeUpSearch(&calls, total))
		if got != want || err != nil || calls.Load() > total-2*batchSize {
			t.Errorf("%s: got the same book: %v, %v, after %d of %d searches", name, got == want, err, calls.Load(), total)
		}
		if _, err := Build(t.Context(), testPlies-1, path, endlessSearch()); err == nil || !strings.Contains(err.Error(), "not the journal") {
			t.Errorf("%s: another depth gave %v", name, err)
		}
	}
}

func TestDamageIsAnErrorAndNeverAWrongScore(t *testing.T) {
	file := smallBook(t)
	sound, _ := Open(file)
	layers := sound.index.layers(testPlies)
	for at := 0; at < len(file); at += 1 + at/headerSize*7 {
		flipped := []byte(file)
		flipped[at] ^= 2
		for _, damaged := range []string{string(flipped), file[:at]} {
			b, err := Open(damaged)
			if err == nil {
				for _, p := range layers[testPlies] {
					if got, _, err := b.Score(p); err == nil && got != madeUpScore(p) {
						t.Fatalf("damage at byte %d scores %s as %d", at, p, got)
					}
				}
				_, err = b.Verify(t.Context(), 0, 1, endlessSearch())
			}
			if game.CodeOf(err) != game.CodeDamagedData {
				t.Fatalf("damage at byte %d gave %v", at, err)
			}
		}
	}
}

func TestVerifyFindsAWrongScoreUnderRightChecksums(t *testing.T) {
	b, _ := Open(smallBook(t))
	layers := b.index.layers(testPlies)
	for plies, want := range map[int]string{2: "its successors give", testPlies: "it scores"} {
		places := make([]byte, b.index.layerStart[testPlies+1])
		for number := 0; number*blockPlaces < len(places); number++ {
			block, _ := b.block(number)
			copy(places[number*blockPlaces:], block)
		}
		places[b.index.place(layers[plies][7])]++
		wrong, _ := Open(encode(testPlies, places))
		if _, err := wrong.Verify(t.Context(), 1<<20, 1, endlessSearch()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ply %d: got %v", plies, err)
		}
	}
	if searched, err := b.Verify(t.Context(), 1<<20, 1, endlessSearch()); err != nil || searched != len(layers[testPlies]) {
		t.Errorf("the sound book gave %d, %v", searched, err)
	}
}

func TestEmbeddedBookIsConsistent(t *testing.T) {
	b := embeddedBook(t)
	if _, err := b.Verify(t.Context(), 0, 1, endlessSearch()); err != nil || b.Plies() < 10 {
		t.Errorf("a book of %d plies gave %v", b.Plies(), err)
	}
}

// The totals also show that no two positions share a place.
func TestEmbeddedCensusEqualsThePublishedOne(t *testing.T) {
	file, err := os.Open("../testdata/positions-per-ply.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	published, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	census, err := embeddedBook(t).Census()
	if err != nil || len(census) < 11 {
		t.Fatalf("got %d plies, %v", len(census), err)
	}
	for ply, c := range census {
		if got, want := fmt.Sprint(ply, c.Won, c.Drawn, c.Lost), strings.Join(published[1+ply][:4], " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(smallBook(f))
	f.Add(encode(0, []byte{scoreOffset + 1}))
	f.Add(magic + "\x01\xff")
	f.Fuzz(func(t *testing.T, file string) {
		b, err := Open(file)
		for p := (connect4.Position{}); err == nil && p.Plies() <= MaxPlies; p = p.Play(connect4.Column(p.Plies() * 3 % columns)) {
			_, _, err = b.Score(p)
		}
		if err != nil && game.CodeOf(err) != game.CodeDamagedData {
			t.Errorf("got %v", err)
		}
	})
}

func FuzzJournal(f *testing.F) {
	const plies, header = 2, "inarow book journal 1, of 25 positions\n"
	f.Add([]byte(header[:9]))
	f.Add([]byte(header + strings.Repeat("\xff", 2*recordSize+3)))
	want, _ := Build(f.Context(), plies, filepath.Join(f.TempDir(), "journal"), endlessSearch())
	f.Fuzz(func(t *testing.T, journal []byte) {
		path := filepath.Join(t.TempDir(), "journal")
		if err := os.WriteFile(path, journal, 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := Build(t.Context(), plies, path, endlessSearch())
		if ours := strings.HasPrefix(string(journal), header) || strings.HasPrefix(header, string(journal)); ours != (got == want) {
			t.Errorf("got %d bytes, %v", len(got), err)
		}
	})
}
