package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres"
	"github.com/inarow/inarow/internal/room/sqlite"
)

// place is where a database is. It prints with no password.
type place interface {
	check(context.Context, games.Catalog) (sqlite.Report, error)
	backUp(ctx context.Context, file string) (sqlite.Report, error)
	// read changes nothing, but may use a scratch folder.
	read(ctx context.Context, scratch string) (room.Archive, error)
	// write makes the database if need be.
	write(context.Context) (room.Archive, error)
}

// place returns the database that a server with these flags would use.
func (f *databaseFlags) place() (place, error) {
	address, err := f.postgres()
	if err != nil {
		return nil, err
	}
	if address != nil {
		return postgresPlace{*address}, nil
	}
	dir, err := f.folder()
	return filePlace(filepath.Join(dir, sqlite.FileName)), err
}

// parsePlace reads an argument that is a URL, a file or a data folder.
func parsePlace(name, text string) (place, error) {
	if notAPath.MatchString(text) {
		address, err := parseDatabaseURL(name, text)
		if err != nil {
			return nil, err
		}
		return postgresPlace{*address}, nil
	}
	if text == "" {
		return nil, usagef("%s is empty", name)
	}
	if info, err := os.Stat(text); err == nil && info.IsDir() || os.IsPathSeparator(text[len(text)-1]) {
		text = filepath.Join(text, sqlite.FileName)
	}
	return filePlace(text), nil
}

type filePlace string

func (p filePlace) check(ctx context.Context, catalog games.Catalog) (sqlite.Report, error) {
	return sqlite.Check(ctx, string(p), catalog)
}

func (p filePlace) backUp(ctx context.Context, file string) (sqlite.Report, error) {
	return sqlite.Backup(ctx, string(p), file)
}

// read opens a backup, since opening upgrades an old schema.
func (p filePlace) read(ctx context.Context, scratch string) (room.Archive, error) {
	backup := filePlace(filepath.Join(scratch, sqlite.FileName))
	if _, err := p.backUp(ctx, string(backup)); err != nil {
		return nil, err
	}
	return backup.write(ctx)
}

func (p filePlace) write(context.Context) (room.Archive, error) { return sqlite.OpenFile(string(p)) }

type postgresPlace struct{ postgres.Address }

func (p postgresPlace) read(ctx context.Context, _ string) (room.Archive, error) {
	return postgres.OpenArchive(ctx, p.Address)
}

func (p postgresPlace) write(ctx context.Context) (room.Archive, error) {
	return postgres.CreateArchive(ctx, p.Address)
}

func (p postgresPlace) check(ctx context.Context, catalog games.Catalog) (sqlite.Report, error) {
	report := sqlite.Report{Version: postgres.Version()}
	archive, err := postgres.OpenArchive(ctx, p.Address)
	if err != nil {
		return report, err
	}
	defer archive.Close()
	for r, err := range archive.Rooms(ctx) {
		if err != nil {
			return report, err
		}
		report.Rooms++
		for _, round := range append(r.History, r.Round) {
			kind, err := catalog.Game(r.Game)
			if err == nil {
				_, err = kind.Parse(round.Pos)
			}
			if report.Rounds++; err != nil {
				//nolint:errorlint // wrapped, an unknown game would pass for a mistake in the command line
				return report, fmt.Errorf("%s is damaged: game %d of room %q can't be played through (%v)", p, round.Number, r.ID, err)
			}
		}
	}
	return report, nil
}

func (p postgresPlace) backUp(ctx context.Context, file string) (report sqlite.Report, err error) {
	err = inScratchFolder(func(scratch string) error {
		draft := filePlace(filepath.Join(scratch, sqlite.FileName))
		if _, _, err = copyRooms(ctx, p, draft); err == nil {
			report, err = draft.backUp(ctx, file)
		}
		return err
	})
	return report, err
}

func inScratchFolder(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "inarow-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return work(dir)
}
