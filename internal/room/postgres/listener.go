package postgres

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	channel      = "inarow"
	beatInterval = time.Second
	// A server that is late with its heartbeat may be keeping players out, so no
	// game can be claimed. At the end of its lease its streams count as closed.
	late  = 3 * time.Second
	lease = 10 * time.Second
	// reconnectInterval is short, since moves from other servers wait for it.
	reconnectInterval = 250 * time.Millisecond
)

// notify is the SQL that tells the others of a change to a room, at the commit.
func notify(server, room string) string {
	return `pg_notify('` + channel + `', ` + server + ` || ' ' || ` + room + `)`
}

const (
	// A lapsed server's players were there until its last heartbeat. Their rooms
	// are locked in the order of every other write.
	dropLapsedServers = `WITH lapsed AS (
			DELETE FROM inarow.servers WHERE seen < clock_timestamp() - $1::interval RETURNING id, seen
		), outage AS (
			UPDATE inarow.service SET reliable_since = clock_timestamp() WHERE EXISTS (SELECT FROM lapsed)
		), last AS (
			SELECT room, max(seen) FILTER (WHERE host > 0) AS host, max(seen) FILTER (WHERE guest > 0) AS guest
			FROM inarow.streams JOIN lapsed ON server = id GROUP BY room
		)
		UPDATE inarow.rooms SET host_seen = greatest(host_seen, host), guest_seen = greatest(guest_seen, guest)
		FROM last WHERE id = room AND id IN (
			SELECT id FROM inarow.rooms WHERE id IN (SELECT room FROM last) ORDER BY id FOR NO KEY UPDATE)`
	// The first server to start also ends an outage.
	renewLease = `WITH outage AS (
			UPDATE inarow.service SET reliable_since = clock_timestamp()
			WHERE $2 OR NOT EXISTS (SELECT FROM inarow.servers WHERE seen > clock_timestamp() - $3::interval)
		), renewal AS (
			UPDATE inarow.servers SET seen = clock_timestamp() WHERE id = $1 RETURNING id
		), arrival AS (
			INSERT INTO inarow.servers SELECT $1, clock_timestamp() WHERE NOT EXISTS (SELECT FROM renewal)
		)
		SELECT EXISTS (SELECT FROM renewal)`
)

// listener hears the other servers' notifications. It sends the heartbeats on
// the same connection, so they also prove that it still hears.
type listener struct {
	*Store
	conn                *pgx.Conn
	connected, lastBeat time.Time
	reliableSince       time.Time // as the last heartbeat found it
}

func (l *listener) run() {
	for {
		err := l.listen()
		l.hangUp()
		for err != nil {
			if l.running.Err() != nil {
				return
			}
			l.faults.Add(1)
			l.pool.Reset() // its connections have most likely gone the same way
			select {
			case <-l.running.Done():
			case <-time.After(reconnectInterval):
				err = l.connect(l.running)
			}
		}
	}
}

func (l *listener) connect(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*timeout)
	defer cancel()
	if l.conn, err = pgx.ConnectConfig(ctx, l.pool.Config().ConnConfig); err != nil {
		return err
	}
	l.connected = time.Now()
	// Notifications wait behind a heartbeat, and a crash that loses one is an outage anyway.
	_, err = l.conn.Exec(ctx, `SET synchronous_commit = off; SET default_transaction_isolation = 'read committed'; LISTEN `+channel)
	if err == nil {
		err = l.beat(ctx)
	}
	if err != nil {
		l.hangUp()
	}
	return err
}

func (l *listener) hangUp() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = l.conn.Close(ctx) // it is closed even if the goodbye fails
}

// listen returns when the connection fails, or the store closes.
func (l *listener) listen() error {
	for {
		if err := l.hearUntilNextBeat(); err != nil {
			return err
		}
		if err := l.beat(l.running); err != nil {
			return err
		}
	}
}

func (l *listener) hearUntilNextBeat() error {
	ctx, cancel := context.WithTimeout(l.running, beatInterval)
	defer cancel()
	for {
		news, err := l.conn.WaitForNotification(ctx)
		if pgconn.Timeout(err) {
			return l.running.Err()
		}
		if err != nil {
			return err
		}
		server, id, _ := strings.Cut(news.Payload, " ")
		if follower := l.follower.Load(); follower != nil && server != l.server {
			follower.Changed(id)
		}
	}
}

// beat renews this server's lease, ends those that have lapsed, reports its own
// faults, and learns of the others' and of the time.
func (l *listener) beat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	asked := time.Now()
	if !l.lastBeat.IsZero() && asked.Sub(l.lastBeat) > late {
		l.faults.Add(1)
	}
	faults := l.faults.Load()
	var leased bool
	if err := l.conn.QueryRow(ctx, renewLease, l.server, faults != l.reported.Load(), late).Scan(&leased); err != nil {
		return err
	}
	if l.streams.unsent(!leased || l.lastBeat.Before(l.connected)) { // the answer that was lost may have been !leased
		l.workers.Go(func() { _ = l.commit(&write{}) }) // a failure leaves them for the next heartbeat
	}
	l.lastBeat = asked
	l.reported.Store(faults)
	if asked.Sub(l.connected) > late { // after the database's restart, the others need time to come back too
		if _, err := l.conn.Exec(ctx, dropLapsedServers, lease); err != nil {
			return err
		}
	}

	var now, reliableSince time.Time
	asked = time.Now()
	if err := l.conn.QueryRow(ctx, `SELECT clock_timestamp(), reliable_since FROM inarow.service`).Scan(&now, &reliableSince); err != nil {
		return err
	}
	l.clock.correct(now, asked)
	if follower := l.follower.Load(); follower != nil && !reliableSince.Equal(l.reliableSince) {
		follower.Missed()
	}
	l.reliableSince = reliableSince
	return nil
}
