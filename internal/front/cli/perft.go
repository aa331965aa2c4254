package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/progress"
)

func newPerftCommand(a *app) *cobra.Command {
	var depth int
	cmd := &cobra.Command{
		Use:   "perft --depth N [POSITION]",
		Short: "Count the move paths from a position",
		Long: `Print DEPTH COUNT for each depth from 1 to N, to check another program's rules
against ours. It counts move paths, not distinct positions. A won game has no
further moves, and repetition is ignored.`,
		Example: `  inarow perft --depth 9
  inarow perft --game simpei --depth 4 "L I"`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if depth < 1 || depth > game.MaxMoves {
				return usagef("--depth is needed, from 1 to %d", game.MaxMoves)
			}
			kind, err := a.kind()
			if err != nil {
				return err
			}
			g := kind.Start
			if len(args) == 1 {
				if kind, g, err = a.readArgument(kind, args[0]); err != nil {
					return err
				}
			}
			for d := 1; d <= depth; d++ {
				meter := progress.Start(a.stderr, fmt.Sprint("depth ", d), 0)
				count, err := kind.Perft(cmd.Context(), g, d)
				meter.Done()
				if err != nil {
					return err
				}
				if _, err := fmt.Fprintln(a.stdout, d, count); err != nil {
					return err
				}
			}
			return nil
		},
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	cmd.Flags().IntVar(&depth, "depth", 0, "count paths of up to `N` moves")
	return cmd
}
