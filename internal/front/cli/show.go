package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/sketch"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/picture"
)

func newShowCommand(a *app) *cobra.Command {
	var asJSON, asSVG bool
	var options picture.Options
	cmd := &cobra.Command{
		Use:   "show [POSITION…]",
		Short: "Draw a position, and say who is to move or who won",
		Long: `Draw a position, and say who is to move or who won.

The first player is x and the second o. The last move is in (round) brackets,
and winning pieces are in [square] ones. With no POSITION, show reads one a line
from standard input.`,
		Example: `  inarow show 4453
  inarow show --game simpei "L I O Q M G(L>E)"
  inarow show --svg 4453 > board.svg`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Coordinates && !asSVG {
				return usagef("--coordinates needs --svg")
			}
			kind, err := a.kind()
			if err != nil {
				return err
			}
			colored := useColor(a.stdout)
			return a.answerEach(cmd, args, kind, batch{
				json: asJSON, gap: !asJSON && !asSVG,
				answer: func(ctx context.Context, p api.Position, out io.Writer) error {
					if asSVG {
						return writePicture(ctx, out, api.PictureRequest{Position: p, Options: options}, asJSON)
					}
					if asJSON {
						return api.Encode(out, games.Respell(p.Kind, p.Kind.View(p.Game)))
					}
					draw(out, p, colored)
					return nil
				},
			})
		},
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the position route's object, one a line")
	cmd.Flags().BoolVar(&asSVG, "svg", false, "print a picture in SVG, one a line")
	cmd.Flags().BoolVar(&options.Coordinates, "coordinates", false, "name the cells or points in the picture")
	return cmd
}

func writePicture(ctx context.Context, out io.Writer, request api.PictureRequest, asJSON bool) error {
	drawn, err := api.Draw(ctx, request)
	if err != nil {
		return err
	}
	if asJSON {
		return api.Encode(out, games.Respell(request.Kind, drawn))
	}
	_, err = fmt.Fprintln(out, drawn.SVG)
	return err
}

// draw writes a position's notation, its board and its status.
func draw(out io.Writer, p api.Position, colored bool) {
	fmt.Fprintf(out, "%s\n%s%s\n", p.Kind.Spell(p.Game.String()), sketch.Board(p.Kind, p.Game, colored), words.Status(p.Kind, p.Game))
}
