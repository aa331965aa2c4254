// Package sqlite keeps rooms in a file, which needs no set-up.
//
// What is wrong with a file comes as a [*keeper.Fault] that names it, and says
// what to do.
package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
)

const (
	// FileName is the database's name in the data folder.
	FileName = "games.db"
	// lockName is the file that the folder's one server holds a lock on. It is
	// never deleted, since two could then lock different files.
	lockName = "games.lock"

	readConnections = 4
)

// Store is a [room.Store].
type Store struct {
	path string
	file fs.FileInfo // what path was at the start
	lock *flock.Flock

	reader, writer *sql.DB
	// Every move runs these, and parsing them would take longer than that.
	saveRoom, saveRound *sql.Stmt
	// reading is read-locked by each Load, which would hold a checkpoint back.
	reading sync.RWMutex

	writes  chan write
	closing chan struct{}
	writing sync.WaitGroup
	// committed is when the last write succeeded, in Unix milliseconds, or 0 if it failed.
	committed atomic.Int64
	// damage ends all writing.
	damage atomic.Pointer[error]
}

// Host is Open for a server. It fails while another has the folder, since
// neither would hear of the other's moves and players.
func Host(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, explain(path, err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, explain(path, err)
	} else if !locked {
		return nil, hostedElsewhere(dir)
	}
	s, err := OpenFile(path)
	if err != nil {
		_ = lock.Close() // err is the one that matters
		return nil, err
	}
	s.lock = lock
	return s, nil
}

// Open is OpenFile for the database in a data folder.
func Open(dir string) (*Store, error) { return OpenFile(filepath.Join(dir, FileName)) }

// OpenFile opens a database, making it and its folder if they are missing. It
// writes nothing to one that fails [Check].
func OpenFile(path string) (*Store, error) { return open(path, migrations) }

func open(path string, steps []string) (*Store, error) {
	s := &Store{writes: make(chan write), closing: make(chan struct{})}
	var err error
	if s.path, err = realPath(path); err != nil {
		return nil, err
	}
	if err := s.prepareFile(steps); err != nil {
		return nil, explain(s.path, err)
	}
	s.writer = connect(s.path, 1, forWriting, patiently)
	s.reader = connect(s.path, readConnections, forReading, patiently)
	if s.saveRoom, err = s.writer.Prepare(saveRoom); err == nil {
		s.saveRound, err = s.writer.Prepare(saveRound)
	}
	if err == nil {
		s.file, err = os.Stat(s.path)
	}
	if err != nil {
		_ = s.Close() // err is the one that matters
		return nil, explain(s.path, err)
	}
	s.writing.Go(s.writeBatches)
	return s, nil
}

// prepareFile leaves a sound, writable database with the last of steps applied.
func (s *Store) prepareFile(steps []string) error {
	if _, err := os.Lstat(s.path); errors.Is(err, fs.ErrNotExist) && logSize(s.path) == 0 {
		if err := create(s.path, steps); err != nil {
			return err
		}
	}
	if err := makeWritable(s.path); err != nil {
		return err
	}
	var report Report
	err := inspect(s.path, func(db *sql.DB) (err error) {
		report, err = verify(context.Background(), db, s.path, len(steps))
		return err
	})
	if err != nil {
		return err
	}
	options := []string{briefly}
	if report.Version < len(steps) {
		// The first release takes no lock on the folder, and a new schema would break it.
		options = append(options, alone)
	}
	return migrate(s.path, steps, options...)
}

// create makes a database under another name first, so that an empty file is
// always one that has lost its contents.
func create(path string, steps []string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return replace(path, func(draft string) error { return migrate(draft, steps, alone) })
}

// makeWritable fails before SQLite can fall back on reading, which would leave
// side files as read-only as the database. It mends any that were left so.
func makeWritable(path string) error {
	if err := cmp.Or(writable(path), writable(filepath.Dir(path))); err != nil {
		return err
	}
	for _, suffix := range sideSuffixes {
		if info, err := os.Stat(path + suffix); err == nil {
			if info.Mode()&0o200 == 0 {
				_ = os.Chmod(path+suffix, info.Mode()|0o200) // the next line reports a failure
			}
			if err := writable(path + suffix); err != nil {
				return err
			}
		}
	}
	return nil
}

// Close implements [room.Store].
func (s *Store) Close() error {
	close(s.closing)
	s.writing.Wait()
	if s.file != nil {
		_ = s.note(s.fitToWrite()) // for the damage that it may find
	}
	err := s.reader.Close()
	if s.damage.Load() == nil { // closing the writer copies the log into the file
		err = errors.Join(err, s.writer.Close())
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}
