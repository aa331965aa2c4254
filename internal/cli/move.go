package cli

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

func init() { register(newMoveCommand) }

func newMoveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move --level LEVEL [POSITION…]",
		Short: "Print the move that a level plays",
		Long: `Print each POSITION, a tab, and the move that a level plays there.
With no POSITION, move reads one a line from standard input.

The levels are:
` + levelTable(),
		Example: `  inarow move --level expert 4453
  inarow move --level expert --seed 1 --depth 12 start
  inarow move --game simpei --level 4 "L I"`,
	}
	a.gameFlag(cmd)
	level := cmd.Flags().StringP("level", "l", "", "the `LEVEL` that plays")
	complete(cmd, "level", a.levelNames)
	seed, readLimits := seedFlag(cmd), limitFlags(cmd)
	a.searchFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the move route's object, one a line")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		limits, err := readLimits()
		if err != nil {
			return err
		}
		if *level == "" {
			return usagef("--level is needed: one of %s", strings.Join(kind.AllLevels(), ", "))
		}
		if _, err := kind.Player(*level, 0); err != nil {
			return err
		}
		return a.answerEach(cmd, args, batch{
			json: *asJSON, workers: a.threads(),
			answer: func(ctx context.Context, g game.Game, out *bytes.Buffer) error {
				reply, err := kind.Reply(ctx, g, *level, seed(), limits)
				if err != nil {
					return err
				}
				if *asJSON {
					return writeJSON(out, reply)
				}
				fmt.Fprintf(out, "%s\t%s\n", reply.Pos, reply.Move)
				return nil
			},
		})
	}
	return cmd
}

// levelNames returns the levels of the game that --game names.
func (a *app) levelNames() []string {
	kind, err := a.kind()
	if err != nil {
		return nil
	}
	return kind.AllLevels()
}

// levelTable lists each game's levels, for help texts.
func levelTable() string {
	var rows []string
	for _, id := range catalog.IDs() {
		rows = append(rows, fmt.Sprintf("  %-10s %s", id, strings.Join(catalog.LevelsOf(id), ", ")))
	}
	return strings.Join(rows, "\n")
}
