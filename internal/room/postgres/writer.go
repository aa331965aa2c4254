package postgres

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/inarow/inarow/internal/room"
)

// write is a statement about one room, which waits for its commit. An empty one
// only waits.
type write struct {
	room, sql string
	args      []any
	rows      int64
	done      chan error
}

func (s *Store) commit(w *write) error {
	w.done = make(chan error, 1)
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.running.Done():
		return room.ErrClosed
	}
}

// writeBatches commits whatever is waiting in one transaction and one round
// trip. PostgreSQL would not group the commits itself: one that notifies holds a
// lock against all others that do, until it is on disk.
func (s *Store) writeBatches() {
	for writes := range batches(s.running, s.writes) {
		err := s.failed(s.writeBatch(writes))
		for _, w := range writes {
			w.done <- err
		}
	}
}

func (s *Store) writeBatch(writes []*write) error {
	// Every server locks rooms in this order, so none can deadlock.
	slices.SortStableFunc(writes, func(a, b *write) int { return cmp.Compare(a.room, b.room) })
	var batch pgx.Batch
	for _, w := range writes {
		if w.sql != "" {
			batch.Queue(w.sql, w.args...).Exec(func(tag pgconn.CommandTag) error {
				w.rows = tag.RowsAffected()
				return nil
			})
		}
	}
	ids := s.streams.queue(&batch, s.server)
	if batch.Len() == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := s.pool.SendBatch(ctx, &batch).Close()
	if err != nil {
		s.streams.putBack(ids)
	}
	return err
}
