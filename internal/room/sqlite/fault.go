package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"syscall"

	driver "modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"

	"github.com/inarow/inarow/internal/room/keeper"
)

var errDamaged = errors.New("is damaged")

// resultCode returns SQLite's primary code for err, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// explain turns what SQLite or the system says of a database into a fault.
func explain(path string, err error) error {
	if _, explained := errors.AsType[*keeper.Fault](err); explained || err == nil {
		return err
	}
	switch code := resultCode(err); {
	case code == lib.SQLITE_CORRUPT:
		return damaged(path, "some of its pages are missing or wrong")
	case code == lib.SQLITE_NOTADB:
		return damaged(path, "it doesn't begin as an SQLite database does")
	case code == lib.SQLITE_BUSY:
		return fault("the database is locked",
			"%s is locked by another program, such as sqlite3 or an older inarow: close that", path)
	case code == lib.SQLITE_FULL || errors.Is(err, syscall.ENOSPC):
		return fault("the server's disk is full", "the disk of %s is full: make room on it", path)
	case code == lib.SQLITE_READONLY || errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		return fault("the database is read-only",
			"%s can't be written (%w): give this user the right to, or choose another folder with --data", path, err)
	case errors.Is(err, fs.ErrNotExist) && logSize(path) > 0:
		return damaged(path, "it is missing, though its log is there")
	case code != 0:
		return fmt.Errorf("%s: %w", path, err)
	}
	return err
}

func fault(summary, format string, args ...any) *keeper.Fault {
	return &keeper.Fault{Summary: summary, Err: fmt.Errorf(format, args...)}
}

func final(f *keeper.Fault) error {
	f.Final = true
	return f
}

func damaged(path, how string) error {
	return final(fault("the database is damaged",
		"%s %w: %s. It has been left as it is. Move it away, with any %[4]s-wal and %[4]s-shm, "+
			"and put a backup in its place, or nothing to start afresh", path, errDamaged, how, filepath.Base(path)))
}

func foreign(path, why string) error {
	return final(fault("the database is not inarow's", "%s is not inarow's database: %s", path, why))
}

func newer(path string, version, known int) error {
	return final(fault("the database is from a newer inarow",
		"%s is from a newer inarow: its schema is version %d, and this one knows up to %d. "+
			"Run the newer one, or restore a backup from before the upgrade", path, version, known))
}

func hostedElsewhere(dir string) error {
	return fault("another server has the data folder",
		"another inarow is hosting the games in %s: use that one, stop it, or give this one a folder of its own with --data", dir)
}

func displaced(path string) error {
	return fault("the database was moved",
		"%s was moved, deleted or replaced under the server: put it back, or stop the server and restore a backup in an empty folder", path)
}

func stalled(path string) error {
	return fault("the database is locked, or its disk is slow", "a write to %s has not finished", path)
}
