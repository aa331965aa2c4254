package cli

import (
	"context"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/front/server"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/keeper"
	"github.com/inarow/inarow/internal/room/postgres"
)

// databaseVariable keeps a password out of the list of processes.
const databaseVariable = "INAROW_DATABASE"

var (
	// notAPath is what was meant for a database's address, even if it is mistyped.
	notAPath = regexp.MustCompile(`(?i)://|^postgres(ql)?:|^[\w-]{2,}:[^/\\]+@|password\s*=`)
	// password follows a URL's user, whatever its scheme, or a quoted user with no scheme.
	password = regexp.MustCompile(`(?i)(\w:/+[^:/@\s]*:).*(@)|("[\w-]{2,}:)[^\s/]+(@)|(password\s*=).*`)
)

// hidePasswords is for errors that quote an argument, such as a URL given without its flag.
func hidePasswords(text string) string {
	return password.ReplaceAllString(text, "${1}${3}${5}xxxxx${2}${4}")
}

func (f *databaseFlags) addDatabaseTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.database, "database", "", "use PostgreSQL at `URL` instead (default: $"+databaseVariable+")")
}

// postgres returns the database that the flags or the environment name, or nil for SQLite.
func (f *databaseFlags) postgres() (*postgres.Address, error) {
	switch {
	case f.data != "" && f.database != "":
		return nil, usagef("give --data or --database, not both")
	case notAPath.MatchString(f.data):
		return nil, usagef("--data must be a folder: give a URL with --database")
	case f.database != "":
		return parseDatabaseURL("--database", f.database)
	case f.data == "" && os.Getenv(databaseVariable) != "":
		return parseDatabaseURL(databaseVariable, os.Getenv(databaseVariable))
	}
	return nil, nil
}

func parseDatabaseURL(name, url string) (*postgres.Address, error) {
	address, err := postgres.ParseURL(url)
	if err != nil {
		return nil, usagef("%s: %v", name, err)
	}
	return &address, nil
}

func openSharedRooms(ctx context.Context, address postgres.Address, config server.Config) (keeper.Rooms, error) {
	store, err := postgres.Open(ctx, address)
	if err != nil {
		return keeper.Rooms{}, err
	}
	return keeper.Rooms{Hub: room.NewHub(store, config.Catalog, store.Now, config.Log), Ping: store.Ping}, nil
}
