package sqlite

import (
	"context"
	"database/sql"
	"time"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/tables"
)

// Rooms implements [room.Archive].
func (s *Store) Rooms(ctx context.Context) room.Records {
	return func(yield func(room.Record, error) bool) {
		//nolint:rowserrcheck // tables.Read does
		rows, err := s.reader.QueryContext(ctx, `SELECT `+tables.Columns+` FROM rooms JOIN rounds ON room = id ORDER BY id, number`)
		if err != nil {
			yield(room.Record{}, err)
			return
		}
		defer rows.Close()
		tables.Read(rows)(yield)
	}
}

// Add implements [room.Archive].
func (s *Store) Add(ctx context.Context, rooms room.Records) error {
	return transact(s.writer, func(tx *sql.Tx) error {
		addRoom, err := tx.Prepare(`INSERT INTO rooms (` + tables.RoomColumns + `, ` + tables.SeenColumns + `)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
		if err != nil {
			return err
		}
		addRound := tx.Stmt(s.saveRound)
		for r, err := range rooms {
			if err != nil {
				return err
			}
			values := append(tables.RoomValues(r, time.Time.UnixMilli), r.Seen[room.Host].UnixMilli(), r.Seen[room.Guest].UnixMilli())
			if _, err := addRoom.ExecContext(ctx, values...); err != nil {
				return err
			}
			for _, round := range append(r.History, r.Round) {
				if _, err := addRound.ExecContext(ctx, append(tables.RoundValues(round), r.ID)...); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
