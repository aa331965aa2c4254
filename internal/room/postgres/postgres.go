// Package postgres keeps rooms in PostgreSQL, where any number of servers share them.
//
// A room's version decides between rival writes. Each write notifies the other
// servers, which read the room again if they have it open. Whenever any server
// has been out of touch, service.reliable_since moves on. That puts off claims,
// and has every server read all its open rooms, so no notification need arrive.
package postgres

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"github.com/inarow/inarow/internal/room"
)

// timeout ends a query or an attempt to connect, so that a database that hangs
// is one that fails.
const timeout = 5 * time.Second

// Store is a [room.SharedStore], and one server's place among the others.
type Store struct {
	address Address
	pool    *pgxpool.Pool
	// server is this one's id in the tables and in notifications.
	server   string
	clock    clock
	streams  streams
	follower atomic.Pointer[room.Follower]
	// faults counts failures, and reported those that reliable_since allows for.
	faults, reported atomic.Int64

	// spare is held by any query that is not in a batch, so that a crowd of
	// probes can't take the connections that moves need.
	spare *semaphore.Weighted

	reads   chan *read
	writes  chan *write
	running context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// database is a pool, a connection or a transaction.
type database interface {
	Begin(context.Context) (pgx.Tx, error)
	QueryRow(context.Context, string, ...any) pgx.Row
}

// Open joins the servers of a database, making or upgrading its schema if need be.
func Open(ctx context.Context, address Address) (*Store, error) {
	pool, err := address.connect(ctx)
	if err != nil {
		return nil, err
	}
	s := &Store{
		address: address, pool: pool, server: rand.Text()[:12],
		spare: semaphore.NewWeighted(1), reads: make(chan *read), writes: make(chan *write),
	}
	s.streams.counts, s.streams.changed = map[string]room.Streams{}, map[string]struct{}{}
	s.running, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	l := &listener{Store: s}
	if err = migrate(ctx, pool, migrations); err == nil {
		err = l.connect(ctx)
	}
	if err != nil {
		s.stop()
		pool.Close()
		return nil, address.explain(err)
	}
	s.workers.Go(s.readBatches)
	s.workers.Go(s.writeBatches)
	s.workers.Go(l.run)
	return s, nil
}

// connect returns a pool, which opens its connections when they are first needed.
func (a Address) connect(ctx context.Context) (*pgxpool.Pool, error) {
	config := a.config.Copy()
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = timeout
	}
	if settings := config.ConnConfig.RuntimeParams; settings["application_name"] == "" {
		settings["application_name"] = "inarow"
	}
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		// Whatever the database's defaults, a commit must be on disk, and a
		// write that waited for a rival's must see it. Planning or compiling a query would
		// take longer than running it.
		_, err := conn.Exec(ctx, `SET default_transaction_isolation = 'read committed'; SET plan_cache_mode = force_generic_plan; SET jit = off;
			SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		if encoding := conn.PgConn().ParameterStatus("server_encoding"); err == nil && encoding != "UTF8" && encoding != "SQL_ASCII" {
			return fmt.Errorf("its encoding is %s, which can't hold every name: make it with UTF8", encoding)
		}
		return err
	}
	return pgxpool.NewWithConfig(ctx, config)
}

// Now is the time by the database's clock.
func (s *Store) Now() time.Time { return s.clock.now() }

// Follow implements [room.SharedStore].
func (s *Store) Follow(follower room.Follower) { s.follower.Store(&follower) }

// Ping says why the database could not store a move just now.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.spare.Acquire(ctx, 1); err != nil {
		return s.address.explain(err)
	}
	defer s.spare.Release(1)
	var version int
	// It changes nothing, but is refused wherever a write would be.
	err := s.pool.QueryRow(ctx, `WITH attempt AS (UPDATE inarow.rooms SET version = version WHERE false)
		SELECT schema_version FROM inarow.service`).Scan(&version)
	if err == nil {
		err = checkVersion(version, len(migrations))
	}
	return s.address.explain(err)
}

// Close implements [room.Store]. A server that leaves this way puts off no claim.
func (s *Store) Close() error {
	s.stop()
	s.workers.Wait()
	defer s.pool.Close()
	if s.troubled() { // the others will find it gone, and allow for that
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	_, err := s.pool.Exec(ctx, `WITH gone AS (DELETE FROM inarow.servers WHERE id = $1)
		SELECT `+notify("$1", "room")+` FROM inarow.streams WHERE server = $1`, s.server)
	return s.address.explain(err)
}

// failed notes an error, if there is one, and returns it.
func (s *Store) failed(err error) error {
	if err != nil {
		s.faults.Add(1)
	}
	return err
}

func (s *Store) troubled() bool { return s.faults.Load() != s.reported.Load() }
