package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/sketch"
	"github.com/inarow/inarow/internal/front/tui"
	"github.com/inarow/inarow/internal/front/words"
)

const playPace = 450 * time.Millisecond

func newPlayCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [POSITION]",
		Short: "Play a game in the terminal",
		Long: `Play against the computer or another person, with keys or the mouse, with hints,
undo and a review. With a POSITION, play on from there.

Without a terminal, play reads a move from each line of standard input.

The levels are:
` + a.levelTable(),
		Example: `  inarow play
  inarow play --level expert --second
  inarow play --level rung-5
  inarow play --game simpei --two-players`,
		Args: cobra.MaximumNArgs(1),
	}
	flags := cmd.Flags()
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	level := flags.StringP("level", "l", "", "the computer's `LEVEL` (default: the first one listed)")
	complete(cmd, "level", a.levelNames)
	second := flags.Bool("second", false, "be the second player")
	twoPlayers := flags.Bool("two-players", false, "let two people take turns")
	plain := flags.Bool("plain", false, "play line by line, even on a terminal")
	cmd.MarkFlagsMutuallyExclusive("two-players", "level")
	cmd.MarkFlagsMutuallyExclusive("two-players", "second")
	seed, readLimits := seedFlag(cmd), limitFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		start := kind.Start
		if len(args) > 0 {
			if kind, start, err = a.readArgument(kind, args[0]); err != nil {
				return err
			}
		}
		config := tui.Config{Kind: kind, Start: start, Human: game.First, Seed: seed(), Color: useColor(a.stdout), Pace: playPace}
		if config.Limits, err = readLimits(); err != nil {
			return err
		}
		if *second {
			config.Human = game.Second
		}
		if !*twoPlayers {
			config.Level = strings.ToLower(cmp.Or(*level, kind.Levels()[0]))
			if _, err := kind.Level(config.Level); err != nil {
				return err
			}
		}
		if *plain || !isTerminal(a.stdin) || !isTerminal(a.stdout) || os.Getenv("TERM") == "dumb" {
			return tui.PlayLines(cmd.Context(), a.stdin, a.stdout, a.stderr, config)
		}
		played, err := tui.PlayScreen(cmd.Context(), a.stdin, a.stdout, config)
		// The screen is gone, so leave the game where it can be copied from.
		if played.Len() > 0 {
			fmt.Fprintf(a.stdout, "%s%s\nGame: %s\n", sketch.Board(kind, played, false), words.Status(kind, played), kind.Spell(played.String()))
		}
		return err
	}
	return cmd
}
