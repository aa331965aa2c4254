package cli

import (
	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/front/ugi"
)

func newEngineCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Play as an engine, over the Universal Game Interface",
		Long: `Speak the Universal Game Interface (UGI) on standard input and output, for a
match runner such as cutegames.

The flags give the first values of the options Game, Level, Seed, Threads and Hash.`,
		Example: `  printf 'position startpos moves 4 4 5 3\ngo movetime 100\n' | inarow engine --level expert
  inarow match "ugi:inarow engine --level hard" easy`,
		Args: cobra.NoArgs,
	}
	a.gameFlag(cmd)
	level := cmd.Flags().StringP("level", "l", "perfect", "the `LEVEL` that plays; expert on a board with no perfect")
	complete(cmd, "level", a.levelNames)
	seed := seedFlag(cmd)
	a.searchFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("level") {
			*level = "" // the strongest that the game has
		}
		config := ugi.Config{Version: version(), Games: a.list, Game: kind.ID, Level: *level, Seed: seed(), Search: a.search}
		return ugi.Serve(cmd.Context(), a.stdin, a.stdout, config)
	}
	return cmd
}
