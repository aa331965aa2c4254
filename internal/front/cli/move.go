package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
)

func newMoveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "move --level LEVEL [POSITION…]",
		Short: "Print the move that a level plays",
		Long: `Print each POSITION, a tab, and the move that a level plays there.
With no POSITION, move reads one a line from standard input.

The levels are:
` + a.levelTable(),
		Example: `  inarow move --level expert 4453
  inarow move --level expert --seed 1 --depth 12 start
  inarow move --game simpei --level 4 "L I"`,
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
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
			return usagef("--level is needed: one of %s", kind.LevelChoices())
		}
		if _, err := kind.Level(*level); err != nil {
			return err
		}
		return a.answerEach(cmd, args, kind, batch{
			json: *asJSON,
			answer: func(ctx context.Context, p api.Position, out io.Writer) error {
				reply, err := api.Move(ctx, api.MoveRequest{Position: p, Level: *level, Seed: seed(), Limits: limits})
				if err != nil {
					return err
				}
				if reply = games.Respell(p.Kind, reply); *asJSON {
					return api.Encode(out, reply)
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
func (a *app) levelTable() string {
	var rows []string
	for _, d := range a.list {
		rows = append(rows, fmt.Sprintf("  %-10s %s", d.ID, d.LevelChoices()))
	}
	return strings.Join(rows, "\n") + "\n\nOther sizes have no rungs, and only the smaller ones have perfect."
}
