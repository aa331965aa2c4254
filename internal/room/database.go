package room

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver "sqlite"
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

var errClosed = errors.New("the database is closed")

// store keeps rooms in SQLite. One goroutine does all the writing, and commits
// whatever is waiting in one transaction: a sync takes as long for a hundred
// moves as for one, so the wait hardly grows with the number of games.
type store struct {
	reader, writer *sql.DB
	prepared       statements
	writes         chan write
	closing        chan struct{}
	closed         chan struct{}
}

// write is a change that waits for its commit. apply may return errConflict,
// having changed nothing. Any other error fails the whole transaction.
type write struct {
	apply func(*sql.Tx) error
	done  chan error
}

func openStore(dir string, steps []string) (*store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: connectionOptions}
	s := &store{writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{})}
	if s.writer, err = openPool(source.String(), 1); err != nil {
		return nil, err
	}
	if err = migrate(s.writer, steps); err == nil {
		s.prepared, err = prepare(s.writer)
	}
	if err == nil {
		s.reader, err = openPool(source.String()+"&_pragma=query_only(ON)", readConnections)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.writer.Close())
	}
	go s.writeBatches()
	return s, nil
}

// createPrivate makes an empty file if there is none. SQLite would make it
// readable by all, and explain a failure less well.
func createPrivate(path string) error {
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

func (s *store) close() error {
	close(s.closing)
	<-s.closed
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// commit returns once apply's changes are on disk, or have failed.
func (s *store) commit(apply func(*sql.Tx) error) error {
	w := write{apply: apply, done: make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return errClosed
	}
}

func (s *store) writeBatches() {
	defer close(s.closed)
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
func (s *store) gather(first write) []write {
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

func (s *store) writeBatch(batch []write) {
	results := make([]error, len(batch))
	err := transact(s.writer, func(tx *sql.Tx) error {
		for i, w := range batch {
			if results[i] = w.apply(tx); results[i] != nil && !errors.Is(results[i], errConflict) {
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
