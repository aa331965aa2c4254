package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/room"
)

func newDBCopyCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "copy FROM TO",
		Short: "Copy every room to another database",
		Long: `Copy every room from one database to another. Each is a games.db, its folder, or
a postgres:// URL. Links and seats' secrets work as before.

FROM is not changed, and TO keeps the rooms that it has. If a room is in both and
differs, nothing is copied. Stop FROM's servers first, or later moves are missed.`,
		Example: `  inarow db copy /var/lib/inarow/games.db postgres://inarow@db.example.org/inarow
  inarow db copy "$INAROW_DATABASE" games.db`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			from, badFrom := parsePlace("FROM", args[0])
			to, badTo := parsePlace("TO", args[1])
			if err := cmp.Or(badFrom, badTo); err != nil {
				return err
			}
			added, present, err := copyRooms(cmd.Context(), from, to)
			if err != nil {
				return err
			}
			var already string
			if present > 0 {
				already = fmt.Sprintf(", which had the other %d already", present)
			}
			_, err = fmt.Fprintf(a.stdout, "Copied %s from %s to %s%s\n", words.Count(added, "room", "rooms"), from, to, already)
			return err
		},
	}
}

func copyRooms(ctx context.Context, from, to place) (added, present int, err error) {
	err = inScratchFolder(func(scratch string) error {
		source, err := from.read(ctx, scratch)
		if err != nil {
			return err
		}
		defer source.Close()
		target, err := to.write(ctx)
		if err != nil {
			return err
		}
		added, present, err = room.Copy(ctx, source, target)
		return cmp.Or(err, target.Close())
	})
	return added, present, err
}
