package cli

import (
	"fmt"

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
game in it. It changes nothing, and is safe beside a running server.
In PostgreSQL it reads every room, and leaves the pages to PostgreSQL's tools.`,
		Example: `  inarow db check --data /var/lib/inarow
  inarow db check /backups/games.db`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			from, err := f.place()
			if len(args) > 0 {
				if from, err = parsePlace("FILE", args[0]); f != (databaseFlags{}) {
					return usagef("give FILE or a flag that names a database, not both")
				}
			}
			if err != nil {
				return err
			}
			catalog, err := a.catalog()
			if err != nil {
				return err
			}
			report, err := from.check(cmd.Context(), catalog)
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "%s is sound: %s\n", from, describeDatabase(report))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&f.data, "data", "", "check the database in `DIR` (default: your data folder)")
	f.addDatabaseTo(cmd)
	return cmd
}

func newDBBackupCommand(a *app) *cobra.Command {
	var f databaseFlags
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a file",
		Long: `Copy the database to FILE, which only you can read. It is safe beside a running
server. An earlier backup is replaced only by a whole and sound one.

To restore, stop the server, and put FILE in an empty data folder as games.db.
A backup of PostgreSQL is such a file too, and "inarow db copy" restores it.`,
		Example: `  inarow db backup --data /var/lib/inarow /backups/games.db`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			from, err := f.place()
			if err != nil {
				return err
			}
			if args[0] == "" || args[0] == "-" || notAPath.MatchString(args[0]) {
				return usagef("FILE must name a file: a backup can't go to standard output or a URL")
			}
			report, err := from.backUp(cmd.Context(), args[0])
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "Backed up %s to %s: %s\n", from, args[0], describeDatabase(report))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&f.data, "data", "", "back up the database in `DIR` (default: your data folder)")
	f.addDatabaseTo(cmd)
	return cmd
}

func describeDatabase(r sqlite.Report) string {
	return fmt.Sprintf("%s with %s, in version %d of the schema",
		words.Count(r.Rooms, "room", "rooms"), words.Count(r.Rounds, "game", "games"), r.Version)
}
