// Package tables turns rooms into rows and back. Both stores have the same two
// tables: rooms, and rounds.
package tables

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/inarow/inarow/internal/room"
)

// The columns of the tables. Rounds also have their room's id, as room.
const (
	RoomColumns = `id, version, game, pace, move_seconds, created, updated, turn_began, cancelled, epoch, draws, offers,
		host_name, host_secret, host_wins, guest_name, guest_secret, guest_wins`
	SeenColumns  = `host_seen, guest_seen`
	RoundColumns = `number, host_side, pos, result, ending`
	// Columns is what Read needs.
	Columns = RoomColumns + ", " + SeenColumns + ", " + RoundColumns
)

// RoomValues returns a room's RoomColumns, with its times as stored makes them.
func RoomValues[Time any](r room.Record, stored func(time.Time) Time) []any {
	host, guest := r.Seats[room.Host], r.Seats[room.Guest]
	offers, _ := json.Marshal(r.Offers) // they are words and numbers, which always encode
	return []any{
		r.ID, r.Version, r.Game, string(r.Pace), r.MoveSeconds, stored(r.Created), stored(r.Updated), stored(r.TurnBegan),
		r.Cancelled, r.Epoch, r.Draws, string(offers), host.Name, host.SecretHash, host.Wins, guest.Name, guest.SecretHash, guest.Wins,
	}
}

// RoundValues returns a round's RoundColumns.
func RoundValues(r room.Round) []any {
	return []any{r.Number, int(r.HostSide), r.Pos, string(r.Result), string(r.Ending)}
}

// Rows is the result of a query.
type Rows interface {
	Next() bool
	Scan(...any) error
	Err() error
}

// Read yields the rooms in rows of Columns, which are in the order of room and
// round. Any further columns are the fields that extra points to.
func Read(rows Rows, extra ...func(*room.Record) any) room.Records {
	return func(yield func(room.Record, error) bool) {
		var last *room.Record
		for rows.Next() {
			r, err := scan(rows, extra)
			if err != nil {
				yield(room.Record{}, err)
				return
			}
			if last != nil && last.ID == r.ID {
				r.History = append(last.History, last.Round) //nolint:gocritic // r takes the place of last
			} else if last != nil && !yield(*last, nil) {
				return
			}
			last = &r
		}
		if err := rows.Err(); err != nil {
			yield(room.Record{}, err)
		} else if last != nil {
			yield(*last, nil)
		}
	}
}

// ReadOne is Read for the rows of one room, or of none.
func ReadOne(rows Rows) (room.Record, error) {
	for r, err := range Read(rows) {
		return r, err
	}
	return room.Record{}, room.ErrNoSuchRoom
}

func scan(rows Rows, extra []func(*room.Record) any) (r room.Record, err error) {
	host, guest, round := &r.Seats[room.Host], &r.Seats[room.Guest], &r.Round
	var offers []byte
	fields := []any{
		&r.ID, &r.Version, &r.Game, &r.Pace, &r.MoveSeconds,
		(*storedTime)(&r.Created), (*storedTime)(&r.Updated), (*storedTime)(&r.TurnBegan), &r.Cancelled, &r.Epoch, &r.Draws, &offers,
		&host.Name, &host.SecretHash, &host.Wins, &guest.Name, &guest.SecretHash, &guest.Wins,
		(*storedTime)(&r.Seen[room.Host]), (*storedTime)(&r.Seen[room.Guest]),
		&round.Number, &round.HostSide, &round.Pos, &round.Result, &round.Ending,
	}
	for _, field := range extra {
		fields = append(fields, field(&r))
	}
	if err = rows.Scan(fields...); err == nil {
		err = json.Unmarshal(offers, &r.Offers)
	}
	return r, err
}

// storedTime scans SQLite's Unix milliseconds, or PostgreSQL's timestamp.
type storedTime time.Time

func (t *storedTime) Scan(stored any) error {
	switch stored := stored.(type) {
	case int64:
		*t = storedTime(time.UnixMilli(stored))
	case time.Time:
		*t = storedTime(time.UnixMilli(stored.UnixMilli()))
	default:
		return fmt.Errorf("%v is not a time", stored)
	}
	return nil
}
