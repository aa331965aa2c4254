package sqlite

import (
	"cmp"
	"database/sql"
	"time"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/tables"
)

const (
	// A room that isn't stored counts as version 0.
	saveRoom = `INSERT INTO rooms (` + tables.RoomColumns + `)
		SELECT ?1, ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
		WHERE ?2 = 1 + coalesce((SELECT version FROM rooms WHERE id = ?1), 0)
		ON CONFLICT DO UPDATE SET version = ?2, updated = excluded.updated, epoch = excluded.epoch, draws = excluded.draws,
			turn_began = excluded.turn_began, cancelled = excluded.cancelled, offers = excluded.offers, host_wins = excluded.host_wins,
			guest_name = excluded.guest_name, guest_secret = excluded.guest_secret, guest_wins = excluded.guest_wins`
	saveRound = `INSERT INTO rounds (` + tables.RoundColumns + `, room) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET pos = excluded.pos, result = excluded.result, ending = excluded.ending`
)

// Save implements [room.Store].
func (s *Store) Save(r room.Record) error {
	values := tables.RoomValues(r, time.Time.UnixMilli)
	return s.commit(func(tx *sql.Tx) error {
		result, err := tx.Stmt(s.saveRoom).Exec(values...)
		if err != nil {
			return err
		}
		if saved, err := result.RowsAffected(); err != nil || saved == 0 {
			return cmp.Or(err, room.ErrConflict)
		}
		_, err = tx.Stmt(s.saveRound).Exec(append(tables.RoundValues(r.Round), r.ID)...)
		return err
	})
}

// NoteSeen implements [room.Store].
func (s *Store) NoteSeen(id string, who room.Role, at time.Time) error {
	column := [...]string{room.Host: "host_seen", room.Guest: "guest_seen"}[who]
	return s.exec(`UPDATE rooms SET `+column+` = ? WHERE id = ?`, at.UnixMilli(), id)
}

// DeleteUnjoined implements [room.Store].
func (s *Store) DeleteUnjoined(createdBy time.Time) error {
	return s.exec(`DELETE FROM rooms WHERE guest_secret IS NULL AND created <= ?`, createdBy.UnixMilli())
}

func (s *Store) exec(query string, args ...any) error {
	return s.commit(func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	})
}

// Load implements [room.Store]. One query reads the room and its rounds, so they agree.
func (s *Store) Load(id string) (room.Record, error) {
	s.reading.RLock()
	defer s.reading.RUnlock()
	//nolint:rowserrcheck // tables.ReadOne does
	rows, err := s.reader.Query(`SELECT `+tables.Columns+` FROM rooms JOIN rounds ON room = id
		WHERE id = ?1 AND number >= (SELECT max(number) FROM rounds WHERE room = ?1) - ?2 ORDER BY number`, id, room.HistoryLength)
	if err != nil {
		return room.Record{}, s.note(err)
	}
	defer rows.Close()
	r, err := tables.ReadOne(rows)
	return r, s.note(err)
}
