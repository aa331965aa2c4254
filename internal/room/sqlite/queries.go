package sqlite

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/inarow/inarow/internal/room"
)

const (
	// A room that isn't stored counts as version 0.
	saveRoom = `INSERT INTO rooms (id, version, game, pace, move_seconds, created, updated, turn_began, cancelled,
			epoch, draws, offers, host_name, host_secret, host_wins, guest_name, guest_secret, guest_wins)
		SELECT ?1, ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
		WHERE ?2 = 1 + coalesce((SELECT version FROM rooms WHERE id = ?1), 0)
		ON CONFLICT DO UPDATE SET version = ?2, updated = excluded.updated, epoch = excluded.epoch, draws = excluded.draws,
			turn_began = excluded.turn_began, cancelled = excluded.cancelled, offers = excluded.offers, host_wins = excluded.host_wins,
			guest_name = excluded.guest_name, guest_secret = excluded.guest_secret, guest_wins = excluded.guest_wins`
	saveRound = `INSERT INTO rounds (room, number, host_side, pos, result, ending) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET pos = excluded.pos, result = excluded.result, ending = excluded.ending`
)

// Save implements [room.Store].
func (s *Store) Save(r room.Record) error {
	host, guest, round := r.Seats[room.Host], r.Seats[room.Guest], r.Round
	offers, err := json.Marshal(r.Offers)
	if err != nil {
		return err
	}
	return s.commit(func(tx *sql.Tx) error {
		result, err := tx.Stmt(s.saveRoom).Exec(r.ID, r.Version, r.Game, r.Pace, r.MoveSeconds,
			r.Created.UnixMilli(), r.Updated.UnixMilli(), r.TurnBegan.UnixMilli(), r.Cancelled, r.Epoch, r.Draws, string(offers),
			host.Name, host.SecretHash, host.Wins, guest.Name, guest.SecretHash, guest.Wins)
		if err != nil {
			return err
		}
		if saved, err := result.RowsAffected(); err != nil || saved == 0 {
			return cmp.Or(err, room.ErrConflict)
		}
		_, err = tx.Stmt(s.saveRound).Exec(r.ID, round.Number, round.HostSide, round.Pos, round.Result, round.Ending)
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
func (s *Store) Load(id string) (r room.Record, err error) {
	rows, err := s.reader.Query(`SELECT id, game, pace, move_seconds, created, updated, turn_began,
			cancelled, version, epoch, draws, offers,
			host_name, host_secret, host_wins, host_seen, guest_name, guest_secret, guest_wins, guest_seen,
			number, host_side, pos, result, ending
		FROM rooms JOIN rounds ON room = id WHERE id = ? ORDER BY number DESC LIMIT ?`, id, room.HistoryLength+1)
	if err != nil {
		return r, err
	}
	defer rows.Close()
	host, guest := &r.Seats[room.Host], &r.Seats[room.Guest]
	var offers []byte
	var rounds []room.Round
	for rows.Next() {
		var round room.Round
		err := rows.Scan(&r.ID, &r.Game, &r.Pace, &r.MoveSeconds,
			(*unixMilli)(&r.Created), (*unixMilli)(&r.Updated), (*unixMilli)(&r.TurnBegan),
			&r.Cancelled, &r.Version, &r.Epoch, &r.Draws, &offers,
			&host.Name, &host.SecretHash, &host.Wins, (*unixMilli)(&r.Seen[room.Host]),
			&guest.Name, &guest.SecretHash, &guest.Wins, (*unixMilli)(&r.Seen[room.Guest]),
			&round.Number, &round.HostSide, &round.Pos, &round.Result, &round.Ending)
		if err != nil {
			return r, err
		}
		rounds = append(rounds, round)
	}
	if err := rows.Err(); err != nil || len(rounds) == 0 {
		return r, cmp.Or[error](err, room.ErrNoSuchRoom)
	}
	r.Round, r.History = rounds[0], rounds[1:]
	slices.Reverse(r.History)
	err = json.Unmarshal(offers, &r.Offers)
	return r, err
}

// unixMilli scans a stored time. The tables are STRICT, so it is an integer.
type unixMilli time.Time

func (t *unixMilli) Scan(stored any) error {
	ms, _ := stored.(int64)
	*t = unixMilli(time.UnixMilli(ms))
	return nil
}
