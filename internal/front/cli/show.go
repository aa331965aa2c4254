package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/sketch"
	"github.com/inarow/inarow/internal/front/words"
)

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
			colored := useColor(a.stdout)
			return a.answerEach(cmd, args, kind, batch{
				json: asJSON, gap: !asJSON,
				answer: func(_ context.Context, p api.Position, out io.Writer) error {
					if asJSON {
						return api.Encode(out, kind.View(p.Game))
					}
					draw(out, p, colored)
					return nil
				},
			})
		},
	}
	a.gameFlag(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the position route's object, one a line")
	return cmd
}

// draw writes a position's notation, its board and its status.
func draw(out io.Writer, p api.Position, colored bool) {
	fmt.Fprintf(out, "%s\n%s%s\n", p.Game, sketch.Board(p.Kind, p.Game, colored), words.Status(p.Kind, p.Game))
}
