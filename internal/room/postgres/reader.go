package postgres

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/tables"
)

// One query reads the rooms, their rounds and their streams, so they agree. The
// subqueries' limits also keep a plan from scanning a table that was once small.
const loadRooms = `SELECT ` + tables.Columns + `, host, guest, watchers,
		(SELECT CASE WHEN $4 OR (SELECT min(seen) FROM inarow.servers) < clock_timestamp() - $5::interval
			THEN clock_timestamp() ELSE (SELECT reliable_since FROM inarow.service) END)
	FROM unnest($1::text[]) AS wanted,
		LATERAL (SELECT * FROM inarow.rooms WHERE id = wanted LIMIT 1) AS rooms,
		LATERAL (SELECT coalesce(sum(host), 0) AS host, coalesce(sum(guest), 0) AS guest, coalesce(sum(watchers), 0) AS watchers
			FROM inarow.streams WHERE room = wanted AND server != $3) AS elsewhere,
		LATERAL (SELECT * FROM inarow.rounds WHERE room = wanted ORDER BY number DESC LIMIT $2) AS latest
	ORDER BY id, number`

var elsewhereColumns = []func(*room.Record) any{
	func(r *room.Record) any { return &r.Elsewhere.Streams[room.Host] },
	func(r *room.Record) any { return &r.Elsewhere.Streams[room.Guest] },
	func(r *room.Record) any { return &r.Elsewhere.Streams[room.Watcher] },
	func(r *room.Record) any { return &r.Elsewhere.ReliableSince },
}

// read is a room that someone waits for.
type read struct {
	id    string
	found *room.Record
	done  chan error
}

// Load implements [room.Store].
func (s *Store) Load(id string) (room.Record, error) {
	if !utf8.ValidString(id) || strings.ContainsRune(id, 0) { // PostgreSQL would fail the whole batch
		return room.Record{}, room.ErrNoSuchRoom
	}
	r := &read{id: id, done: make(chan error, 1)}
	select {
	case s.reads <- r:
	case <-s.running.Done():
		return room.Record{}, room.ErrClosed
	}
	if err := <-r.done; err != nil || r.found == nil {
		return room.Record{}, cmp.Or[error](err, room.ErrNoSuchRoom)
	}
	return *r.found, nil
}

func (s *Store) readBatches() {
	for reads := range batches(s.running, s.reads) {
		found := map[string]*room.Record{}
		for _, r := range reads {
			found[r.id] = nil
		}
		err := s.failed(s.readBatch(found))
		for _, r := range reads {
			r.found = found[r.id]
			r.done <- err
		}
	}
}

// readBatch fills in those of the rooms that exist.
func (s *Store) readBatch(rooms map[string]*room.Record) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	ids := slices.Collect(maps.Keys(rooms))
	rows, _ := s.pool.Query(ctx, loadRooms, ids, room.HistoryLength+1, s.server, s.troubled(), late) // the rows have the error too
	defer rows.Close()
	for r, err := range tables.Read(rows, elsewhereColumns...) {
		if err != nil {
			return err
		}
		rooms[r.ID] = &r
	}
	return nil
}
