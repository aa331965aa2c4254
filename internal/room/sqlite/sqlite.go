// Package sqlite keeps rooms in a file, which needs no set-up.
package sqlite

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	_ "modernc.org/sqlite" // the driver "sqlite"

	"github.com/inarow/inarow/internal/room"
)

// FileName is the database's name in the data folder.
const FileName = "games.db"

const (
	readConnections = 4
	maxBatch        = 512
	// WAL lets reads go on beside a write. FULL syncs the log at each commit,
	// and fullfsync makes macOS mean it. A checkpoint holds up the moves behind
	// it, so the log may grow to 32 MB first.
	connectionOptions = "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=wal_autocheckpoint(8192)&_pragma=foreign_keys(ON)"
)

// Store is a [room.Store]. One goroutine does all the writing, and commits
// whatever is waiting in one transaction: a sync takes as long for a hundred
// moves as for one, so the wait hardly grows with the number of games.
type Store struct {
	reader, writer *sql.DB
	// Every move runs these, and parsing them would take longer than that.
	saveRoom, saveRound *sql.Stmt
	writes              chan write
	closing             chan struct{}
	writing             sync.WaitGroup
}

// write is a change that waits for its commit. apply may return room.ErrConflict,
// having changed nothing. Any other error fails the whole transaction.
type write struct {
	apply func(*sql.Tx) error
	done  chan error
}

// Open opens the database in dir, making both if they are missing. It fails if
// the database can't be written.
func Open(dir string) (*Store, error) { return open(dir, migrations) }

func open(dir string, steps []string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err == nil {
		err = createPrivate(path)
	}
	if err != nil {
		return nil, err
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: connectionOptions}
	s := &Store{writes: make(chan write), closing: make(chan struct{})}
	if s.writer, err = openPool(source.String(), 1); err != nil {
		return nil, err
	}
	if err = migrate(s.writer, steps); err == nil {
		s.saveRoom, err = s.writer.Prepare(saveRoom)
	}
	if err == nil {
		s.saveRound, err = s.writer.Prepare(saveRound)
	}
	if err == nil {
		s.reader, err = openPool(source.String()+"&_pragma=query_only(ON)", readConnections)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.writer.Close())
	}
	s.writing.Go(s.writeBatches)
	return s, nil
}

// createPrivate makes an empty file if there is none. SQLite would make it
// readable by all, and explain a failure less well.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func openPool(source string, connections int) (*sql.DB, error) {
	db, err := sql.Open("sqlite", source)
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

// Close implements [room.Store].
func (s *Store) Close() error {
	close(s.closing)
	s.writing.Wait()
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// commit returns once apply's changes are on disk, or have failed.
func (s *Store) commit(apply func(*sql.Tx) error) error {
	w := write{apply: apply, done: make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return room.ErrClosed
	}
}

func (s *Store) writeBatches() {
	for {
		select {
		case first := <-s.writes:
			s.writeBatch(s.gather(first))
		case <-s.closing:
			return
		}
	}
}

// gather adds the writes that are already waiting.
func (s *Store) gather(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) writeBatch(batch []write) {
	results := make([]error, len(batch))
	err := transact(s.writer, func(tx *sql.Tx) error {
		for i, w := range batch {
			if results[i] = w.apply(tx); results[i] != nil && !errors.Is(results[i], room.ErrConflict) {
				return results[i]
			}
		}
		return nil
	})
	for i, w := range batch {
		w.done <- cmp.Or(err, results[i])
	}
}

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // after some errors SQLite has done so already
		return err
	}
	return tx.Commit()
}
