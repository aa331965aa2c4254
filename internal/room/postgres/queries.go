package postgres

import (
	"context"
	"time"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/tables"
)

// Both statements take RoomValues, RoundValues and the server's id, and return
// a row only if they saved.
var (
	createRoom = `WITH saved AS (
			INSERT INTO inarow.rooms (` + tables.RoomColumns + `)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
			ON CONFLICT DO NOTHING RETURNING id
		), ` + saveRound
	updateRoom = `WITH saved AS (
			UPDATE inarow.rooms SET (` + tables.RoomColumns + `) =
				($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
			WHERE id = $1 AND version + 1 = $2 RETURNING id
		), ` + saveRound
	saveRound = `round AS (
			INSERT INTO inarow.rounds (room, ` + tables.RoundColumns + `) SELECT id, $19, $20, $21, $22, $23 FROM saved
			ON CONFLICT (room, number) DO UPDATE SET pos = excluded.pos, result = excluded.result, ending = excluded.ending
		)
		SELECT ` + notify("$24", "id") + ` FROM saved`
)

func toMillisecond(t time.Time) time.Time { return t.Truncate(time.Millisecond) }

// Save implements [room.Store].
func (s *Store) Save(r room.Record) error {
	w := &write{room: r.ID, sql: updateRoom, args: tables.RoomValues(r, toMillisecond)}
	w.args = append(append(w.args, tables.RoundValues(r.Round)...), s.server)
	if r.Version == 1 {
		w.sql = createRoom
	}
	if err := s.commit(w); err != nil || w.rows > 0 {
		return err
	}
	return room.ErrConflict
}

// NoteSeen implements [room.Store].
func (s *Store) NoteSeen(id string, who room.Role, at time.Time) error {
	column := [...]string{room.Host: "host_seen", room.Guest: "guest_seen"}[who]
	return s.commit(&write{
		room: id, args: []any{id, toMillisecond(at), s.server},
		sql: `UPDATE inarow.rooms SET ` + column + ` = greatest(` + column + `, $2) WHERE id = $1 RETURNING ` + notify("$3", "id"),
	})
}

// DeleteUnjoined implements [room.Store].
func (s *Store) DeleteUnjoined(createdBy time.Time) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if err := s.spare.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.spare.Release(1)
	_, err := s.pool.Exec(ctx, `DELETE FROM inarow.rooms WHERE id IN (
		SELECT id FROM inarow.rooms WHERE guest_secret IS NULL AND created <= $1 FOR UPDATE SKIP LOCKED)`, createdBy)
	return err
}
