package cli

import (
	"bytes"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

func init() { register(newShowCommand) }

func newShowCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show [POSITION…]",
		Short: "Draw a position, and say who is to move or who won",
		Long: `Draw a position, and say who is to move or who won.

The first player is x and the second o. The last move is in (round) brackets,
and winning pieces are in [square] ones. With no POSITION, show reads one a line
from standard input.`,
		Example: `  inarow show 4453
  inarow show --game simpei "L I O Q M G(L>E)"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			kind, err := a.kind()
			if err != nil {
				return err
			}
			draw := a.drawer(kind)
			return a.answerEach(cmd, args, batch{
				json: asJSON, gap: !asJSON, workers: a.threads(),
				answer: func(_ context.Context, g game.Game, out *bytes.Buffer) error {
					if asJSON {
						return writeJSON(out, kind.View(g))
					}
					out.WriteString(draw(g))
					return nil
				},
			})
		},
	}
	a.gameFlag(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the position route's object, one a line")
	return cmd
}

// drawer returns a function that draws a position for standard output: its
// notation, its board and its status.
func (a *app) drawer(kind *catalog.Game) func(game.Game) string {
	board := kind.Draw
	if useColor(a.stdout) {
		board = kind.DrawInColor
	}
	return func(g game.Game) string { return fmt.Sprintf("%s\n%s%s\n", g, board(g), kind.Status(g)) }
}
