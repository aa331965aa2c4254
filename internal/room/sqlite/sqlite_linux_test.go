package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/inarow/inarow/internal/room/keeper"
)

// refusedForNow checks that err is a fault that the keeper would try again after.
func refusedForNow(t *testing.T, err error, summary string) {
	t.Helper()
	if err == nil || keeper.FaultOf(err).Summary != summary || keeper.FaultOf(err).Final {
		t.Fatalf("got %v, want %q", err, summary)
	}
}

// asOrdinaryUser makes file modes count, which they don't for root.
func asOrdinaryUser(t *testing.T) {
	const nobody = 65534
	if os.Getuid() == 0 {
		if err := syscall.Setresuid(nobody, nobody, 0); err != nil {
			t.Skip("root can't become another user here: ", err)
		}
		t.Cleanup(func() { check(t, syscall.Setresuid(0, 0, 0)) })
		if err := writable(cmp.Or(os.Getenv("GOTMPDIR"), os.TempDir())); err != nil {
			t.Skip("another user has no temporary folder here: ", err)
		}
	}
}

func TestAReadOnlyStartLeavesNothingInTheWayOfTheNext(t *testing.T) {
	asOrdinaryUser(t)
	path := soundFile(t, 2)
	for name, modes := range map[string][2]os.FileMode{path: {0o400, 0o600}, filepath.Dir(path): {0o500, 0o700}} {
		check(t, os.Chmod(name, modes[0]))
		before := contents(t, path)
		_, err := OpenFile(path)
		refusedForNow(t, err, "the database is read-only")
		report, err := Backup(t.Context(), path, filepath.Join(t.TempDir(), "copy"))
		if err != nil || report.Rooms != 2 || !maps.Equal(contents(t, path), before) {
			t.Errorf("%s: got %+v, %v, or the folder was changed", name, report, err)
		}
		check(t, os.Chmod(name, modes[1]))
		s, err := OpenFile(path)
		check(t, err)
		check(t, s.Close())
	}
	check(t, os.Chmod(path, 0))
	if _, err := Check(t.Context(), path, nil); err == nil || !strings.Contains(err.Error(), "can't be read") {
		t.Errorf("got %v", err)
	}
}

func TestReadOnlySideFilesFromTheFirstReleaseAreMended(t *testing.T) {
	asOrdinaryUser(t)
	path := soundFile(t, 0)
	for _, suffix := range sideSuffixes {
		check(t, os.WriteFile(path+suffix, nil, 0o400))
	}
	s, err := OpenFile(path)
	check(t, err)
	check(t, errors.Join(s.Save(sampleRoom(0)), s.Close()))
}

func TestALockedDatabaseOpensOnceItIsFree(t *testing.T) {
	path := soundFile(t, 0)
	other := connect(path, 1, forWriting)
	defer other.Close()
	check(t, transact(other, func(*sql.Tx) error {
		_, err := Host(filepath.Dir(path))
		refusedForNow(t, err, "the database is locked")
		return nil
	}))
	s, err := Host(filepath.Dir(path))
	check(t, err)
	check(t, s.Close())
}

func TestTheSchemaIsNotChangedUnderAnOlderServer(t *testing.T) {
	path := filepath.Join(releasedFolder(t), FileName)
	older := connect(path, 1, forWriting)
	defer older.Close()
	check(t, older.Ping())
	_, err := older.Exec(`SELECT offer FROM rooms`)
	check(t, err)
	_, err = OpenFile(path)
	refusedForNow(t, err, "the database is locked")
	_, err = older.Exec(`SELECT offer FROM rooms`)
	check(t, err)
}

func TestNoMoveIsAcceptedIntoAFileThatHasLostItsName(t *testing.T) {
	s := openWithRooms(t, 0)
	defer s.Close()
	check(t, os.Rename(s.path, s.path+".old"))
	refusedForNow(t, s.Save(sampleRoom(0)), "the database was moved")
	refusedForNow(t, s.Ping(t.Context()), "the database was moved")
	check(t, os.Rename(s.path+".old", s.path))
	check(t, s.Save(sampleRoom(0)))
}
