package room

import (
	"cmp"
	"database/sql"
	"slices"
	"time"

	"github.com/inarow/inarow/internal/catalog"
)

// statements are those that every move runs. Parsing them would take longer
// than running them, so they are prepared once.
type statements struct{ updateRoom, saveRound *sql.Stmt }

func prepare(db *sql.DB) (s statements, err error) {
	s.updateRoom, err = db.Prepare(`UPDATE rooms SET updated = ?, version = ?, epoch = ?, host_wins = ?,
		guest_name = ?, guest_secret = ?, guest_wins = ?, draws = ?, offer = ?, offer_side = ?
		WHERE id = ? AND version = ?`)
	if err != nil {
		return s, err
	}
	s.saveRound, err = db.Prepare(`INSERT INTO rounds (room, number, host_side, pos, result, ending) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET pos = excluded.pos, result = excluded.result, ending = excluded.ending`)
	return s, err
}

func (st *store) insert(s *state) error {
	return st.commit(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO rooms (id, game, pace, created, updated, version, host_name, host_secret)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			s.id, s.kind.ID, s.pace, s.created.UnixMilli(), s.updated.UnixMilli(), s.version,
			s.seats[host].name, s.seats[host].secret[:])
		if err != nil {
			return err
		}
		return st.saveRound(tx, s)
	})
}

// update replaces the version before s. It returns errConflict if that is no
// longer the stored one, as when two servers share a folder.
func (st *store) update(s *state) error {
	var guestSecret any
	if !s.waiting() {
		guestSecret = s.seats[guest].secret[:]
	}
	return st.commit(func(tx *sql.Tx) error {
		result, err := tx.Stmt(st.prepared.updateRoom).Exec(
			s.updated.UnixMilli(), s.version, s.epoch, s.seats[host].wins,
			s.seats[guest].name, guestSecret, s.seats[guest].wins, s.draws, s.offer.Kind, s.offer.Side,
			s.id, s.version-1)
		if err != nil {
			return err
		}
		if updated, err := result.RowsAffected(); err != nil {
			return err
		} else if updated == 0 {
			return errConflict
		}
		return st.saveRound(tx, s)
	})
}

func (st *store) saveRound(tx *sql.Tx, s *state) error {
	r := s.round
	_, err := tx.Stmt(st.prepared.saveRound).Exec(s.id, r.number, r.hostSide, r.pos, r.result, r.ending)
	return err
}

func (st *store) noteSeen(id string, who role, at time.Time) error {
	return st.exec([...]string{
		host:  `UPDATE rooms SET host_seen = ? WHERE id = ?`,
		guest: `UPDATE rooms SET guest_seen = ? WHERE id = ?`,
	}[who], at.UnixMilli(), id)
}

func (st *store) deleteUnjoined(createdBy time.Time) error {
	return st.exec(`DELETE FROM rooms WHERE guest_secret IS NULL AND created <= ?`, createdBy.UnixMilli())
}

func (st *store) exec(query string, args ...any) error {
	return st.commit(func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	})
}

// load returns a room and when its players were last seen, or sql.ErrNoRows.
// One query reads the room and its rounds, so they agree.
func (st *store) load(id string, games *catalog.Catalog) (s *state, seen [2]time.Time, err error) {
	rows, err := st.reader.Query(`SELECT game, pace, created, updated, version, epoch, draws, offer, offer_side,
			host_name, host_secret, host_wins, host_seen, guest_name, guest_secret, guest_wins, guest_seen,
			number, host_side, pos, result, ending
		FROM rooms JOIN rounds ON room = id WHERE id = ? ORDER BY number DESC LIMIT ?`, id, historyLength+1)
	if err != nil {
		return nil, seen, err
	}
	defer rows.Close()
	s = &state{id: id}
	var gameID string
	var rounds []round
	for rows.Next() {
		var r round
		h, g := &s.seats[host], &s.seats[guest]
		err := rows.Scan(&gameID, &s.pace, (*unixMilli)(&s.created), (*unixMilli)(&s.updated), &s.version, &s.epoch,
			&s.draws, &s.offer.Kind, &s.offer.Side,
			&h.name, &h.secret, &h.wins, (*unixMilli)(&seen[host]),
			&g.name, &g.secret, &g.wins, (*unixMilli)(&seen[guest]),
			&r.number, &r.hostSide, &r.pos, &r.result, &r.ending)
		if err != nil {
			return nil, seen, err
		}
		rounds = append(rounds, r)
	}
	if err := rows.Err(); err != nil || len(rounds) == 0 {
		return nil, seen, cmp.Or(err, sql.ErrNoRows)
	}
	s.round, s.history = rounds[0], rounds[1:]
	slices.Reverse(s.history)
	if s.kind, err = games.Game(gameID); err != nil {
		return nil, seen, err
	}
	s.game, err = s.kind.Parse(s.round.pos)
	return s, seen, err
}

// unixMilli scans a stored time. The tables are STRICT, so it is an integer.
type unixMilli time.Time

func (t *unixMilli) Scan(stored any) error {
	ms, _ := stored.(int64)
	*t = unixMilli(time.UnixMilli(ms))
	return nil
}

// Scan reads a stored hash, and leaves NULL as a free seat's zero.
func (h *secretHash) Scan(stored any) error {
	hash, _ := stored.([]byte)
	copy(h[:], hash)
	return nil
}
