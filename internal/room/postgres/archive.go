package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/tables"
)

// Archive is a [room.Archive]. Unlike a Store, it doesn't count as a server.
type Archive struct {
	address Address
	pool    *pgxpool.Pool
}

// OpenArchive opens a database that a server has used, and changes nothing in it.
func OpenArchive(ctx context.Context, address Address) (*Archive, error) {
	return openArchive(ctx, address, func(pool *pgxpool.Pool) error {
		switch version, err := schemaVersion(ctx, pool, len(migrations)); {
		case err != nil || version == len(migrations):
			return err
		case version == 0:
			return errors.New("it has no rooms: no inarow has used it yet")
		default:
			return fmt.Errorf("its schema is version %d: start a server on it first, which upgrades it to %d", version, len(migrations))
		}
	})
}

// CreateArchive opens a database, making or upgrading its schema if need be.
func CreateArchive(ctx context.Context, address Address) (*Archive, error) {
	return openArchive(ctx, address, func(pool *pgxpool.Pool) error { return migrate(ctx, pool, migrations) })
}

func openArchive(ctx context.Context, address Address, prepare func(*pgxpool.Pool) error) (*Archive, error) {
	pool, err := address.connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := prepare(pool); err != nil {
		pool.Close()
		return nil, address.explain(err)
	}
	return &Archive{address, pool}, nil
}

// Close implements [room.Archive].
func (a *Archive) Close() error {
	a.pool.Close()
	return nil
}

// Version is that of the schema of any Archive.
func Version() int { return len(migrations) }

// Rooms implements [room.Archive].
func (a *Archive) Rooms(ctx context.Context) room.Records {
	return func(yield func(room.Record, error) bool) {
		var lost int // which the join would leave out
		err := a.pool.QueryRow(ctx, `SELECT count(*) FROM inarow.rooms WHERE NOT EXISTS (SELECT FROM inarow.rounds WHERE room = id)`).Scan(&lost)
		if err == nil && lost > 0 {
			err = fmt.Errorf("it is damaged: rows are missing from %d of its rooms", lost)
		}
		if err != nil {
			yield(room.Record{}, a.address.explain(err))
			return
		}
		rows, _ := a.pool.Query(ctx, `SELECT `+tables.Columns+` FROM inarow.rooms JOIN inarow.rounds ON room = id ORDER BY id, number`)
		defer rows.Close()
		for r, err := range tables.Read(rows) {
			if !yield(r, a.address.explain(err)) {
				return
			}
		}
	}
}

// Add implements [room.Archive].
func (a *Archive) Add(ctx context.Context, rooms room.Records) error {
	const (
		addRoom = `INSERT INTO inarow.rooms (` + tables.RoomColumns + `, ` + tables.SeenColumns + `)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)`
		addRound = `INSERT INTO inarow.rounds (` + tables.RoundColumns + `, room) VALUES ($1, $2, $3, $4, $5, $6)`
	)
	tx, err := a.pool.Begin(ctx)
	if err != nil {
		return a.address.explain(err)
	}
	defer func() { _ = tx.Rollback(ctx) }() // after the commit, it does nothing
	batch := &pgx.Batch{}
	for r, err := range rooms {
		if err != nil {
			return err
		}
		batch.Queue(addRoom, append(tables.RoomValues(r, toMillisecond), r.Seen[room.Host], r.Seen[room.Guest])...)
		for _, round := range append(r.History, r.Round) {
			batch.Queue(addRound, append(tables.RoundValues(round), r.ID)...)
		}
		if batch.Len() >= maxBatch {
			if err := tx.SendBatch(ctx, batch).Close(); err != nil {
				return a.address.explain(err)
			}
			batch = &pgx.Batch{}
		}
	}
	// These players could not get in while their rooms were on the way.
	batch.Queue(`UPDATE inarow.service SET reliable_since = clock_timestamp()`)
	if err = tx.SendBatch(ctx, batch).Close(); err == nil {
		err = tx.Commit(ctx)
	}
	return a.address.explain(err)
}
