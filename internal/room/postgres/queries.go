package postgres

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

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

// One query reads the room, its rounds and its streams, so they agree.
const loadRoom = `SELECT ` + tables.Columns + `, host, guest, watchers, reliable_since
	FROM inarow.rooms,
		(SELECT * FROM inarow.rounds WHERE room = $1 ORDER BY number DESC LIMIT $2) AS latest,
		(SELECT coalesce(sum(host), 0) AS host, coalesce(sum(guest), 0) AS guest, coalesce(sum(watchers), 0) AS watchers
			FROM inarow.streams WHERE room = $1 AND server != $3) AS elsewhere,
		(SELECT CASE WHEN $4 OR (SELECT min(seen) FROM inarow.servers) < clock_timestamp() - $5::interval
			THEN clock_timestamp() ELSE (SELECT reliable_since FROM inarow.service) END AS reliable_since) AS service
	WHERE id = $1 ORDER BY number`

// Load implements [room.Store].
func (s *Store) Load(id string) (room.Record, error) {
	if s.running.Err() != nil {
		return room.Record{}, room.ErrClosed
	}
	if !utf8.ValidString(id) || strings.ContainsRune(id, 0) { // PostgreSQL would call it an error
		return room.Record{}, room.ErrNoSuchRoom
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	rows, _ := s.pool.Query(ctx, loadRoom, id, room.HistoryLength+1, s.server, s.troubled(), late) // the rows have the error too
	defer rows.Close()
	var e room.Elsewhere
	r, err := tables.ReadOne(rows, &e.Streams[room.Host], &e.Streams[room.Guest], &e.Streams[room.Watcher], &e.ReliableSince)
	r.Elsewhere = e
	return r, s.failed(err)
}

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
	_, err := s.pool.Exec(ctx, `DELETE FROM inarow.rooms WHERE id IN (
		SELECT id FROM inarow.rooms WHERE guest_secret IS NULL AND created <= $1 FOR UPDATE SKIP LOCKED)`, createdBy)
	return err
}
