package sqlite

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	lib "modernc.org/sqlite/lib"

	"github.com/inarow/inarow/internal/games"
)

// Report describes a sound database.
type Report struct {
	// Version is that of the schema.
	Version       int
	Rooms, Rounds int
}

// Check reads all of a database, and says what is wrong with it. It also plays
// through each game in a catalog's rules, if it is given one. It changes
// nothing, and is safe beside a server.
func Check(ctx context.Context, path string, catalog games.Catalog) (report Report, err error) {
	err = examine(path, func(db *sql.DB, path string) error {
		if report, err = verify(ctx, db, path, len(migrations)); err != nil || catalog == nil || report.Rounds == 0 {
			return err
		}
		return replay(ctx, db, path, catalog)
	})
	return report, cmp.Or(ctx.Err(), err)
}

// examine is inspect for a path that a person gave.
func examine(path string, read func(db *sql.DB, path string) error) error {
	path, err := realPath(path)
	if err != nil {
		return err
	}
	err = inspect(path, func(db *sql.DB) error { return read(db, path) })
	switch {
	case errors.Is(err, fs.ErrNotExist) && logSize(path) == 0:
		return fmt.Errorf("there is no database at %s", path)
	case errors.Is(err, fs.ErrPermission) || resultCode(err) == lib.SQLITE_CANTOPEN || resultCode(err) == lib.SQLITE_READONLY:
		return fmt.Errorf("%s can't be read: run this as the user that the server runs as", path)
	}
	return explain(path, err)
}

// verify is all that a start can afford: the pages, the indexes and the tables.
func verify(ctx context.Context, db *sql.DB, path string, knownVersion int) (Report, error) {
	tx, err := db.BeginTx(ctx, nil)
	var report Report
	if err == nil {
		defer tx.Rollback() //nolint:errcheck // nothing was written
		report, err = verifySnapshot(ctx, tx, path, knownVersion)
	}
	if resultCode(err) == lib.SQLITE_CORRUPT || errors.Is(err, errDamaged) {
		err = cmp.Or(cutShort(path), err)
	}
	return report, err
}

func verifySnapshot(ctx context.Context, tx *sql.Tx, path string, knownVersion int) (r Report, err error) {
	var pageSize int64
	var tables, ours int
	err = tx.QueryRowContext(ctx, `SELECT user_version, page_size, (SELECT count(*) FROM sqlite_schema),
			(SELECT count(*) FROM sqlite_schema WHERE name IN ('rooms', 'rounds'))
		FROM pragma_user_version, pragma_page_size`).Scan(&r.Version, &pageSize, &tables, &ours)
	switch {
	case err != nil:
		return r, err
	case r.Version == 0 && tables == 0: // the first release was stopped as it made it
		return r, nil
	case r.Version <= 0 || ours == 0:
		return r, foreign(path, "it holds another program's tables")
	case r.Version > knownVersion:
		return r, newer(path, r.Version, knownVersion)
	case ours != 2:
		return r, damaged(path, "a table is missing")
	case endsInMidPage(path, pageSize):
		return r, damaged(path, "it ends in the middle of a page, so it has been cut short")
	}
	var verdict string
	if err := tx.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return r, err
	}
	if verdict != "ok" {
		return r, damaged(path, fmt.Sprintf("SQLite's check finds %q", verdict[strings.LastIndexByte(verdict, '\n')+1:]))
	}
	var roomsWithRounds, roomsNamed int
	err = tx.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM rooms), count(*), count(DISTINCT id), count(DISTINCT room)
		FROM rounds LEFT JOIN rooms ON room = id`).Scan(&r.Rooms, &r.Rounds, &roomsWithRounds, &roomsNamed)
	if lost := r.Rooms + roomsNamed - 2*roomsWithRounds; err == nil && lost > 0 {
		return r, damaged(path, fmt.Sprintf("rows are missing from %d of its rooms", lost))
	}
	return r, err
}

// endsInMidPage finds what SQLite doesn't: it reads the rest of such a page as
// zeros. A full disk may leave one too, but then the log still has that page.
func endsInMidPage(path string, pageSize int64) bool {
	info, err := os.Stat(path)
	if err != nil || info.Size()%pageSize == 0 {
		return false
	}
	const logHeader, frameHeader, saltInLog, saltInFrame, saltSize = 32, 24, 16, 8, 8
	log, _ := os.ReadFile(path + logSuffix) // none is an empty one
	if len(log) < logHeader {
		return true
	}
	for frame := range slices.Chunk(log[logHeader:], frameHeader+int(pageSize)) {
		if len(frame) > frameHeader && int64(binary.BigEndian.Uint32(frame)) == info.Size()/pageSize+1 &&
			bytes.Equal(frame[saltInFrame:][:saltSize], log[saltInLog:][:saltSize]) {
			return false
		}
	}
	return true
}

// header is the start of a database.
type header [32]byte

// readHeader is not for a sound database that this process has open, whose
// locks it would drop.
func readHeader(path string) (h header, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return h, false
	}
	defer file.Close()
	_, err = io.ReadFull(file, h[:])
	return h, err == nil && bytes.HasPrefix(h[:], []byte("SQLite format 3\x00"))
}

// cutShort gives the likeliest cause of damage in plain words, if it is the cause.
func cutShort(path string) error {
	h, ok := readHeader(path)
	promised := int64(binary.BigEndian.Uint16(h[16:])) * int64(binary.BigEndian.Uint32(h[28:]))
	if info, err := os.Stat(path); err == nil && ok && info.Size() < promised {
		return damaged(path, fmt.Sprintf("it has been cut short, to %d of its %d bytes", info.Size(), promised))
	}
	return nil
}

// replay finds damage inside a game's text, which no page's structure shows.
func replay(ctx context.Context, db *sql.DB, path string, catalog games.Catalog) error {
	rows, err := db.QueryContext(ctx, `SELECT id, game, number, pos FROM rooms JOIN rounds ON room = id`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var id, gameID, pos string
		var number int
		if err := rows.Scan(&id, &gameID, &number, &pos); err != nil {
			return err
		}
		kind, err := catalog.Game(gameID)
		if err == nil {
			_, err = kind.Parse(pos)
		}
		if err != nil {
			return damaged(path, fmt.Sprintf("game %d of room %q can't be played through (%v)", number, id, err))
		}
	}
	return rows.Err()
}
