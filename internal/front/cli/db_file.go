package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/room/sqlite"
)

func newDBCheckCommand(a *app) *cobra.Command {
	var f databaseFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Check the database, or a backup of it",
		Long: `Check every page of the database, or of the backup FILE, and play through every
game in it. It changes nothing, and is safe beside a running server.`,
		Example: `  inarow db check --data /var/lib/inarow
  inarow db check /backups/games.db`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, err := f.fileToCheck(args)
			if err != nil {
				return err
			}
			catalog, err := a.catalog()
			if err != nil {
				return err
			}
			report, err := sqlite.Check(cmd.Context(), path, catalog)
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "%s is sound: %s\n", path, describeDatabase(report))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&f.data, "data", "", "check the database in `DIR` (default: your data folder)")
	return cmd
}

func newDBBackupCommand(a *app) *cobra.Command {
	var f databaseFlags
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a file",
		Long: `Copy the database to FILE, which only you can read. It is safe beside a running
server. An earlier backup is replaced only by a whole and sound one.

To restore, stop the server, and put FILE in an empty data folder as games.db.`,
		Example: `  inarow db backup --data /var/lib/inarow /backups/games.db`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "" || args[0] == "-" || notAPath.MatchString(args[0]) {
				return usagef("FILE must name a file: a backup can't go to standard output or a URL")
			}
			path, err := f.file()
			if err != nil {
				return err
			}
			report, err := sqlite.Backup(cmd.Context(), path, args[0])
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "Backed up %s to %s: %s\n", path, args[0], describeDatabase(report))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&f.data, "data", "", "back up the database in `DIR` (default: your data folder)")
	return cmd
}

var errNotSQLite = usagef("this works on a games.db, whose folder --data names, and not on a URL or on %s: "+
	"PostgreSQL has its own tools, such as pg_dump", databaseVariable)

// fileToCheck takes a data folder for its database.
func (f *databaseFlags) fileToCheck(args []string) (string, error) {
	switch {
	case len(args) == 0:
		return f.file()
	case f.data != "":
		return "", usagef("give FILE or --data, not both")
	}
	if info, err := os.Stat(args[0]); err == nil && info.IsDir() {
		return filepath.Join(args[0], sqlite.FileName), nil
	} else if err != nil && notAPath.MatchString(args[0]) {
		return "", errNotSQLite
	}
	return args[0], nil
}

// file returns the path of the SQLite database that serve would use.
func (f *databaseFlags) file() (string, error) {
	if notAPath.MatchString(f.data) || f.data == "" && os.Getenv(databaseVariable) != "" {
		return "", errNotSQLite
	}
	dir, err := f.folder()
	return filepath.Join(dir, sqlite.FileName), err
}

func describeDatabase(r sqlite.Report) string {
	return fmt.Sprintf("%s with %s, in version %d of the schema",
		words.Count(r.Rooms, "room", "rooms"), words.Count(r.Rounds, "game", "games"), r.Version)
}
