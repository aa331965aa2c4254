package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	lib "modernc.org/sqlite/lib"

	"github.com/inarow/inarow/internal/room"
)

// One goroutine does all the writing, and commits whatever is waiting in one
// transaction: a sync takes as long for a hundred moves as for one, so the wait
// hardly grows with the number of games.

const (
	maxBatch = 512
	// maxLogBytes is the size past which the log is copied into the file and
	// begun again. The moves that come meanwhile wait for that.
	maxLogBytes = 1 << 20
	// recentWrite is how long a write vouches for the next, so that probes can't
	// keep the disk busy.
	recentWrite = time.Second
)

// write is a change that waits for its commit. apply may return room.ErrConflict,
// having changed nothing. Any other error fails the whole transaction.
type write struct {
	apply func(*sql.Tx) error
	done  chan error
}

// Ping says why a move could not be stored just now.
func (s *Store) Ping(ctx context.Context) error {
	if s.damage.Load() == nil && time.Since(time.UnixMilli(s.committed.Load())) < recentWrite {
		return nil
	}
	err := s.commitBy(ctx, func(tx *sql.Tx) error {
		version, err := schemaVersion(tx)
		if err != nil {
			return err
		}
		return setSchemaVersion(tx, version)
	})
	if err != nil && ctx.Err() != nil {
		return stalled(s.path)
	}
	return err
}

// commit returns once apply's changes are on disk, or have failed.
func (s *Store) commit(apply func(*sql.Tx) error) error {
	return s.commitBy(context.Background(), apply)
}

func (s *Store) commitBy(ctx context.Context, apply func(*sql.Tx) error) error {
	w := write{apply: apply, done: make(chan error, 1)}
	for writes, closing := s.writes, s.closing; ; writes, closing = nil, nil {
		select {
		case writes <- w:
		case <-closing:
			return room.ErrClosed
		case err := <-w.done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *Store) writeBatches() {
	for {
		select {
		case first := <-s.writes:
			s.writeBatch(s.gather(first))
			if logSize(s.path) > maxLogBytes {
				s.checkpoint()
			}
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
	applyAll := func(tx *sql.Tx) error {
		for i, w := range batch {
			if results[i] = w.apply(tx); results[i] != nil && !errors.Is(results[i], room.ErrConflict) {
				return results[i]
			}
		}
		return nil
	}
	err := s.fitToWrite()
	if err == nil {
		err = transact(s.writer, applyAll)
	}
	if code := resultCode(err); code == lib.SQLITE_FULL || code == lib.SQLITE_IOERR {
		s.checkpoint() // after which the log needs no more of the disk than it has
		err = transact(s.writer, applyAll)
	}
	if err = s.note(err); err == nil {
		s.committed.Store(time.Now().UnixMilli())
	} else {
		s.committed.Store(0)
	}
	for i, w := range batch {
		w.done <- cmp.Or(err, results[i])
	}
}

// fitToWrite refuses a damaged file, and one that has lost its name, and would
// take the moves with it.
func (s *Store) fitToWrite() error {
	if damage := s.damage.Load(); damage != nil {
		return *damage
	}
	switch now, err := os.Stat(s.path); {
	case err != nil || !os.SameFile(now, s.file):
		return displaced(s.path)
	case now.Size() < s.file.Size(): // a checkpoint would hide the gap
		return damaged(s.path, fmt.Sprintf("it has shrunk from %d bytes to %d", s.file.Size(), now.Size()))
	default:
		s.file = now
		return nil
	}
}

// checkpoint lets the next write begin the log again, and cuts it to size. While
// another process reads, such as a backup, it does what it can.
func (s *Store) checkpoint() {
	if s.note(s.fitToWrite()) != nil {
		return
	}
	s.reading.Lock()
	defer s.reading.Unlock()
	_, err := s.writer.Exec(fmt.Sprintf(`PRAGMA journal_size_limit = %d; PRAGMA wal_checkpoint(PASSIVE)`, maxLogBytes))
	_ = s.note(err) // the moves are safe in the log, and a full disk will fail one of them
}

// note explains an error, and ends all writing if it shows damage.
func (s *Store) note(err error) error {
	if err = explain(s.path, err); errors.Is(err, errDamaged) {
		s.damage.CompareAndSwap(nil, &err)
	}
	return err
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
