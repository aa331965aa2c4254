package postgres

import (
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/inarow/inarow/internal/room"
)

// A server that has lost its lease can store none, until a heartbeat renews it.
var saveStreams = `WITH counts AS (
		SELECT * FROM unnest($2::text[], $3::integer[], $4::integer[], $5::integer[]) AS counts (room, host, guest, watchers)
	), ended AS (
		DELETE FROM inarow.streams WHERE server = $1 AND room IN (SELECT room FROM counts WHERE host + guest + watchers = 0)
	), open AS (
		INSERT INTO inarow.streams (room, server, host, guest, watchers)
		SELECT room, id, host, guest, watchers FROM counts, inarow.servers WHERE id = $1 AND host + guest + watchers > 0
		ON CONFLICT (room, server) DO UPDATE SET host = excluded.host, guest = excluded.guest, watchers = excluded.watchers
	)
	SELECT ` + notify("$1", "room") + ` FROM counts`

// streams is this server's rows of the table of that name, as they should be.
type streams struct {
	mu     sync.Mutex
	counts map[string]room.Streams
	// changed is the rooms whose rows may differ from that.
	changed map[string]struct{}
}

// CountStream implements [room.SharedStore].
func (s *Store) CountStream(id string, who room.Role, change int) {
	s.streams.count(id, who, change)
	_ = s.commit(&write{}) // every batch takes the changed rows along, until one works
}

func (s *streams) count(id string, who room.Role, change int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := s.counts[id]
	counts[who] += change
	s.counts[id], s.changed[id] = counts, struct{}{}
	if counts == (room.Streams{}) {
		delete(s.counts, id)
	}
}

// unsent reports whether there are rows to write. If the table may have lost
// them, all of them are.
func (s *streams) unsent(lost bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if lost {
		for id := range s.counts {
			s.changed[id] = struct{}{}
		}
	}
	return len(s.changed) > 0
}

// queue adds the changed rows to a batch. Pass the result to putBack if that fails.
func (s *streams) queue(batch *pgx.Batch, server string) (ids []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var columns [len(room.Streams{})][]int
	for id := range s.changed {
		ids = append(ids, id)
		for who, count := range s.counts[id] {
			columns[who] = append(columns[who], count)
		}
	}
	if len(ids) > 0 {
		clear(s.changed)
		batch.Queue(saveStreams, server, ids, columns[room.Host], columns[room.Guest], columns[room.Watcher])
	}
	return ids
}

func (s *streams) putBack(ids []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range ids {
		s.changed[id] = struct{}{}
	}
}
