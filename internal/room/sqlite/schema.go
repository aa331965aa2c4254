package sqlite

import (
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

// migrate brings the schema up to date, all at once or not at all. It writes
// even when there is nothing to do, so a read-only database shows at the start.
func migrate(db *sql.DB, steps []string) error {
	return transact(db, func(tx *sql.Tx) error {
		var version int
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if version < 0 || version > len(steps) {
			return fmt.Errorf("its schema is version %d, and this inarow knows up to %d: use a newer one", version, len(steps))
		}
		for i, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return fmt.Errorf("migrating to version %d: %w", version+i+1, err)
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(steps)))
		return err
	})
}
