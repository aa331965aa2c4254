package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver "sqlite"
)

const logSuffix = "-wal"

// sideSuffixes name the files that SQLite keeps beside a database in use.
var sideSuffixes = []string{logSuffix, "-shm"}

// The options of a connection.
const (
	// WAL lets reads go on beside a write. FULL syncs the log at each commit,
	// and fullfsync makes macOS mean it. The Store makes its own checkpoints.
	forWriting = "mode=rw&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)" +
		"&_pragma=wal_autocheckpoint(0)&_pragma=foreign_keys(ON)"
	forReading = "mode=ro"
	// alone fails while any other process has the file open.
	alone = "_pragma=locking_mode(EXCLUSIVE)"
	// A start waits briefly for a lock, since the keeper tries again.
	briefly   = "_pragma=busy_timeout(500)"
	patiently = "_pragma=busy_timeout(5000)"
)

// connect returns a pool, which opens the file at an absolute path when it is first used.
func connect(path string, connections int, options ...string) *sql.DB {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: strings.Join(options, "&")}
	db, _ := sql.Open("sqlite", source.String()) // it fails only for want of the driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// inspect lets read see a database, changes nothing in it, and leaves no new
// files beside it.
func inspect(path string, read func(*sql.DB) error) error {
	switch info, err := os.Stat(path); {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return foreign(path, "it is not a file")
	case info.Size() == 0: // SQLite would take it for a new one, and delete its log
		return damaged(path, "it is empty")
	}
	mode := forReading
	if !hasLog(path) {
		// Nobody has it open. A reader would make side files and never delete
		// them. A writer does, and has no log to copy into the file.
		if mode = "mode=rw"; cmp.Or(writable(path), writable(filepath.Dir(path))) != nil {
			mode = forReading + "&immutable=1"
		}
	}
	db := connect(path, 1, mode, briefly)
	defer db.Close()
	return read(db)
}

// realPath follows links, since the side files are beside their target.
func realPath(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return filepath.Abs(path)
}

func hasLog(path string) bool {
	_, err := os.Stat(path + logSuffix)
	return err == nil
}

func logSize(path string) int64 {
	info, err := os.Stat(path + logSuffix)
	if err != nil {
		return 0
	}
	return info.Size()
}

// replace has fill write a database to an empty file that only its owner can
// read, and moves that to path once it is whole and on disk.
func replace(path string, fill func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft-*")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		pathErr.Path = filepath.Dir(path) // the draft's name means nothing to anyone
	}
	if err != nil {
		return err
	}
	defer func() {
		for _, suffix := range append(sideSuffixes, "") {
			_ = os.Remove(draft.Name() + suffix) // after a success there is none
		}
	}()
	if err := cmp.Or(fill(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // not every system can
		return dir.Close()
	}
	return nil
}
