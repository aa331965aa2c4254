package sqlite

import (
	"cmp"
	"database/sql"
	"fmt"
)

// migrations[n] takes the schema from version n to n+1. The version is SQLite's
// user_version. Add to the end, and never edit one that has been released.
var migrations = []string{`
	-- Times are Unix milliseconds. The host made the room, and the guest joined it.
	CREATE TABLE rooms (
		id           TEXT PRIMARY KEY,
		game         TEXT NOT NULL,
		pace         TEXT NOT NULL,
		created      INTEGER NOT NULL,
		updated      INTEGER NOT NULL,
		version      INTEGER NOT NULL,
		epoch        INTEGER NOT NULL DEFAULT 0,
		host_name    TEXT NOT NULL,
		host_secret  BLOB NOT NULL, -- SHA-256
		host_wins    INTEGER NOT NULL DEFAULT 0,
		host_seen    INTEGER NOT NULL DEFAULT 0,
		guest_name   TEXT NOT NULL DEFAULT '',
		guest_secret BLOB, -- SHA-256; NULL until someone joins
		guest_wins   INTEGER NOT NULL DEFAULT 0,
		guest_seen   INTEGER NOT NULL DEFAULT 0,
		draws        INTEGER NOT NULL DEFAULT 0,
		offer        TEXT NOT NULL DEFAULT '',
		offer_side   INTEGER NOT NULL DEFAULT 0
	) STRICT, WITHOUT ROWID;

	CREATE INDEX unjoined_rooms ON rooms (created) WHERE guest_secret IS NULL;

	CREATE TABLE rounds (
		room      TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
		number    INTEGER NOT NULL,
		host_side INTEGER NOT NULL CHECK (host_side IN (1, 2)),
		pos       TEXT NOT NULL, -- the game in canonical notation
		result    TEXT NOT NULL,
		ending    TEXT NOT NULL,
		PRIMARY KEY (room, number)
	) STRICT, WITHOUT ROWID;
`, `
	ALTER TABLE rooms ADD move_seconds INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE rooms ADD turn_began   INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE rooms ADD cancelled    INTEGER NOT NULL DEFAULT 0;
	-- room.Offers, as JSON
	ALTER TABLE rooms ADD offers       TEXT NOT NULL DEFAULT '{}';

	-- Version 1 counted an absence from the last change of any kind.
	UPDATE rooms SET turn_began = updated;
	UPDATE rooms SET offers = json_object('offers', json_array(json_object('kind', offer, 'side', offer_side)))
		WHERE offer != '';
	ALTER TABLE rooms DROP offer;
	ALTER TABLE rooms DROP offer_side;
`}

// migrate brings a checked file's schema up to date, all at once or not at all.
// It writes even when there is nothing to do, so a lock shows at the start.
func migrate(path string, steps []string, options ...string) error {
	db := connect(path, 1, append(options, forWriting)...)
	err := transact(db, func(tx *sql.Tx) error {
		version, err := schemaVersion(tx)
		if err != nil {
			return err
		}
		if version > len(steps) { // since it was checked
			return newer(path, version, len(steps))
		}
		for i, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return fmt.Errorf("migrating to version %d: %w", version+i+1, err)
			}
		}
		return setSchemaVersion(tx, len(steps))
	})
	return cmp.Or(err, db.Close())
}

func schemaVersion(tx *sql.Tx) (version int, err error) {
	err = tx.QueryRow("PRAGMA user_version").Scan(&version)
	return version, err
}

func setSchemaVersion(tx *sql.Tx, version int) error {
	_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", version))
	return err
}
