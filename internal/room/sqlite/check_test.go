package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/keeper"
)

const pageSize = 4096

func sampleRoom(n int) room.Record {
	return room.Record{
		ID: fmt.Sprintf("room-%04d", n), Game: "connect4", Version: 1,
		Seats: [2]room.Occupant{{Name: "Ann", SecretHash: make([]byte, 32)}, {Name: "Bob", SecretHash: make([]byte, 32)}},
		Round: room.Round{Number: 1, HostSide: game.First, Pos: "4455", Result: game.Ongoing},
	}
}

// openWithRooms returns a new database, which the caller closes.
func openWithRooms(tb testing.TB, rooms int) *Store {
	s, err := Open(tb.TempDir())
	check(tb, err)
	check(tb, s.Add(tb.Context(), func(yield func(room.Record, error) bool) {
		for n := range rooms {
			if !yield(sampleRoom(n), nil) {
				return
			}
		}
	}))
	return s
}

// soundFile returns the path of a database that nobody has open.
func soundFile(tb testing.TB, rooms int) string {
	s := openWithRooms(tb, rooms)
	check(tb, s.Close())
	return s.path
}

func execute(t *testing.T, path, statements string) {
	db := connect(path, 1)
	_, err := db.Exec(statements)
	check(t, errors.Join(err, db.Close()))
}

func read(tb testing.TB, path string) []byte {
	content, err := os.ReadFile(path)
	check(tb, err)
	return content
}

// contents returns the files beside path, but for the log's index, which holds no data.
func contents(tb testing.TB, path string) map[string]string {
	names, err := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
	check(tb, err)
	files := map[string]string{}
	for _, name := range names {
		if name != path+"-shm" || !hasLog(path) {
			files[name] = string(read(tb, name))
		}
	}
	return files
}

// refusedForGood checks that nothing takes the file, and that nothing changes it.
func refusedForGood(t *testing.T, path, cause string) {
	t.Helper()
	before := contents(t, path)
	_, opening := OpenFile(path)
	_, checking := Check(t.Context(), path, nil)
	_, copying := Backup(t.Context(), path, path+".copy")
	for _, err := range []error{opening, checking, copying} {
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) || !keeper.FaultOf(err).Final {
			t.Fatalf("got %v, want %q", err, cause)
		}
	}
	if !maps.Equal(contents(t, path), before) {
		t.Fatal("the folder was changed")
	}
}

func TestAFileThatIsCutShortAnywhereIsRefused(t *testing.T) {
	path := soundFile(t, 60)
	whole := read(t, path)
	for end := len(whole); end > 0; end -= pageSize {
		for _, size := range []int{end - 1, end - 100, end - 3000, end - pageSize} {
			check(t, os.WriteFile(path, whole[:size], 0o600))
			cause := fmt.Sprintf("cut short, to %d of its %d bytes", size, len(whole))
			if size == 0 {
				cause = "it is empty"
			}
			refusedForGood(t, path, cause)
		}
	}
}

func TestAPageThatIsLostOrScrambledIsRefused(t *testing.T) {
	path := soundFile(t, 60)
	whole, random := read(t, path), rand.NewChaCha8([32]byte{})
	for start := 0; start < len(whole); start += pageSize {
		for _, spoil := range []func([]byte){func(page []byte) { clear(page) }, func(page []byte) { _, _ = random.Read(page) }} {
			content := bytes.Clone(whole)
			spoil(content[start:][:pageSize])
			check(t, os.WriteFile(path, content, 0o600))
			refusedForGood(t, path, "is damaged")
		}
	}
}

func TestEachFaultOfAFileHasItsOwnMessage(t *testing.T) {
	for statements, cause := range map[string]string{
		`DELETE FROM rounds WHERE room < 'room-0002'`: "rows are missing from 2 of its rooms",
		`DELETE FROM rooms WHERE id = 'room-0001'`:    "rows are missing from 1 of its rooms",
		`DROP TABLE rounds`:                           "a table is missing",
		`PRAGMA user_version = 99`:                    "from a newer inarow: its schema is version 99",
		`DROP TABLE rounds; DROP TABLE rooms; CREATE TABLE notes (text); PRAGMA user_version = 0`: "not inarow's database",
	} {
		path := soundFile(t, 3)
		execute(t, path, statements)
		refusedForGood(t, path, cause)
	}
	path := filepath.Join(t.TempDir(), FileName)
	check(t, os.WriteFile(path, bytes.Repeat([]byte("not a database "), 100), 0o600))
	refusedForGood(t, path, "doesn't begin as an SQLite database does")
}

func TestALogOutlivesTheDamageToItsFile(t *testing.T) {
	path := filepath.Join(killedFolder(t), FileName)
	check(t, os.Truncate(path, 0))
	refusedForGood(t, path, "it is empty")
	check(t, os.Remove(path))
	refusedForGood(t, path, "it is missing, though its log is there")
}

func TestHalfAPageIsDamageUnlessTheLogHasIt(t *testing.T) {
	path := filepath.Join(killedFolder(t), FileName)
	check(t, os.Truncate(path, 20*pageSize+100))
	refusedForGood(t, path, "cut short")
	check(t, os.Truncate(path, pageSize+100)) // as a checkpoint leaves it on a full disk
	if report, err := Check(t.Context(), path, nil); err != nil || report.Rooms != 1 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestCheckPlaysThroughTheGames(t *testing.T) {
	path := soundFile(t, 3)
	before := contents(t, path)
	if report, err := Check(t.Context(), path, gamestest.Catalog()); err != nil || report != (Report{len(migrations), 3, 3}) {
		t.Errorf("got %+v, %v", report, err)
	}
	if !maps.Equal(contents(t, path), before) {
		t.Error("the folder was changed")
	}
	execute(t, path, `UPDATE rounds SET pos = '4495' WHERE room = 'room-0001'`)
	if _, err := Check(t.Context(), path, gamestest.Catalog()); !errors.Is(err, errDamaged) || !strings.Contains(err.Error(), "room-0001") {
		t.Errorf("got %v", err)
	}
}

func FuzzCheck(f *testing.F) {
	whole := read(f, soundFile(f, 3))
	f.Add(uint16(16), []byte{0, 1}, []byte("a log that is too short"))
	f.Add(uint16(len(whole)), []byte{1}, read(f, "testdata/v1-killed/games.db-wal")[:5000])
	f.Fuzz(func(t *testing.T, at uint16, patch, log []byte) {
		path, start := filepath.Join(t.TempDir(), FileName), min(int(at), len(whole))
		content := append(append(bytes.Clone(whole[:start]), patch...), whole[min(start+len(patch), len(whole)):]...)
		check(t, errors.Join(os.WriteFile(path, content, 0o600), os.WriteFile(path+logSuffix, log, 0o600)))
		if _, _ = Check(t.Context(), path, gamestest.Catalog()); !bytes.Equal(read(t, path), content) {
			t.Error("the file was changed")
		}
	})
}

// BenchmarkOpen times a start, most of which is the check.
func BenchmarkOpen(b *testing.B) {
	path := soundFile(b, 100_000)
	for b.Loop() {
		s, err := OpenFile(path)
		check(b, err)
		check(b, s.Close())
	}
}
