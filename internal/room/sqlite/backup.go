package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	lib "modernc.org/sqlite/lib"
)

// Backup copies a database as it is at one instant, and is safe beside a server.
// Only its owner can read the copy. An earlier one stays until the new one has
// passed [Check], and so does if the database is damaged.
func Backup(ctx context.Context, from, to string) (report Report, err error) {
	if to, err = realPath(to); err != nil {
		return report, err
	}
	var copying error // which is not the database's fault
	err = examine(from, func(db *sql.DB, from string) error {
		if _, err := verify(ctx, db, from, len(migrations)); err != nil {
			return err
		}
		if copying = mayReplace(from, to); copying != nil {
			return nil //nolint:nilerr // it is returned below
		}
		copying = replace(to, func(draft string) (err error) {
			if _, err = db.ExecContext(ctx, `VACUUM INTO ?`, draft); err == nil {
				report, err = Check(ctx, draft, nil)
			}
			return err
		})
		return nil
	})
	if pathErr, ok := errors.AsType[*fs.PathError](copying); ok {
		copying = fmt.Errorf("%s: %w", pathErr.Path, pathErr.Err)
	} else if resultCode(copying) == lib.SQLITE_FULL {
		copying = errors.New("the disk is full")
	}
	if copying != nil {
		err = fmt.Errorf("can't back up to %s: %w", to, copying)
	}
	return report, cmp.Or(ctx.Err(), err)
}

// mayReplace lets a backup take the place of nothing but another.
func mayReplace(from, to string) error {
	source, err := os.Stat(from)
	if err != nil {
		return err
	}
	for _, suffix := range append(sideSuffixes, "") {
		if to == from+suffix || to == filepath.Join(filepath.Dir(from), lockName) {
			return errors.New("that is one of the database's own files")
		}
	}
	old, err := os.Stat(to)
	switch {
	case hasLog(to):
		return errors.New("that is a database in use, or one whose server was killed: it has a -wal file")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case os.SameFile(source, old):
		return errors.New("that is the database itself")
	case old.IsDir():
		return fmt.Errorf("that is a folder: name a file, such as %s", filepath.Join(to, FileName))
	case !old.Mode().IsRegular():
		return errors.New("that is not a file")
	}
	if _, isDatabase := readHeader(to); !isDatabase && old.Size() > 0 {
		return errors.New("that file is not an earlier backup: delete it, or choose another name")
	}
	return nil
}
