package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/inarow/inarow/internal/room/keeper"
)

// migrations[n] takes the schema from version n to n+1. Add to the end, and
// never edit one that has been released.
var migrations = []string{`
	-- One row. reliable_since is when any server was last out of service.
	CREATE TABLE inarow.service (
		schema_version integer NOT NULL,
		reliable_since timestamptz NOT NULL
	);
	INSERT INTO inarow.service VALUES (0, 'epoch');

	-- The host made the room, and the guest joined it. Ids sort as they do in Go.
	CREATE TABLE inarow.rooms (
		id           text COLLATE "C" PRIMARY KEY,
		version      integer NOT NULL,
		game         text NOT NULL,
		pace         text NOT NULL,
		move_seconds integer NOT NULL,
		created      timestamptz NOT NULL,
		updated      timestamptz NOT NULL,
		turn_began   timestamptz NOT NULL,
		cancelled    boolean NOT NULL,
		epoch        integer NOT NULL,
		draws        integer NOT NULL,
		offers       jsonb NOT NULL,
		host_name    text NOT NULL,
		host_secret  bytea NOT NULL, -- SHA-256
		host_wins    integer NOT NULL,
		host_seen    timestamptz NOT NULL DEFAULT 'epoch',
		guest_name   text NOT NULL,
		guest_secret bytea, -- SHA-256; NULL until someone joins
		guest_wins   integer NOT NULL,
		guest_seen   timestamptz NOT NULL DEFAULT 'epoch'
	);
	CREATE INDEX unjoined_rooms ON inarow.rooms (created) WHERE guest_secret IS NULL;

	CREATE TABLE inarow.rounds (
		room      text COLLATE "C" REFERENCES inarow.rooms ON DELETE CASCADE,
		number    integer,
		host_side smallint NOT NULL CHECK (host_side IN (1, 2)),
		pos       text NOT NULL, -- the game in canonical notation
		result    text NOT NULL,
		ending    text NOT NULL,
		PRIMARY KEY (room, number)
	);

	-- The running servers, and each one's last heartbeat.
	CREATE TABLE inarow.servers (
		id   text PRIMARY KEY,
		seen timestamptz NOT NULL
	);

	-- How many event streams a server has open in a room.
	CREATE TABLE inarow.streams (
		room     text COLLATE "C",
		server   text REFERENCES inarow.servers ON DELETE CASCADE,
		host     integer NOT NULL,
		guest    integer NOT NULL,
		watchers integer NOT NULL,
		PRIMARY KEY (room, server)
	);
`}

// migrationLock is the advisory lock of whoever is migrating: "inarow" in ASCII.
const migrationLock = 0x696e61726f77

// migrate brings the schema up to date, all at once or not at all. Of servers
// that start together one does the work, and the others wait for it.
func migrate(ctx context.Context, db database, steps []string) error {
	return pgx.BeginFunc(ctx, db, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
			return err
		}
		version, err := schemaVersion(ctx, tx, len(steps))
		if err != nil || version == len(steps) {
			return err
		}
		// Even with IF NOT EXISTS this needs a right that the owner of a ready-made schema may lack.
		if _, err := tx.Exec(ctx, `DO $$ BEGIN
			IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'inarow') THEN CREATE SCHEMA inarow; END IF;
		END $$`); err != nil {
			return err
		}
		for i, step := range steps[version:] {
			if _, err := tx.Exec(ctx, step); err != nil {
				return fmt.Errorf("migrating to version %d: %w", version+i+1, err)
			}
		}
		_, err = tx.Exec(ctx, `UPDATE inarow.service SET schema_version = $1`, len(steps))
		return err
	})
}

// schemaVersion returns 0 for a database that inarow has never used, and fails
// for a version later than known.
func schemaVersion(ctx context.Context, db database, known int) (version int, err error) {
	var used bool
	err = db.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'inarow' AND tablename = 'service')`).Scan(&used)
	if err != nil || !used {
		return 0, err
	}
	if err := db.QueryRow(ctx, `SELECT schema_version FROM inarow.service`).Scan(&version); err != nil {
		return 0, err
	}
	return version, checkVersion(version, known)
}

func checkVersion(version, known int) error {
	if version >= 0 && version <= known {
		return nil
	}
	return &keeper.Fault{
		Err:     fmt.Errorf("its schema is version %d, and this inarow knows up to %d: use a newer one", version, known),
		Summary: "the database is from a newer inarow",
		Final:   true,
	}
}
