package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
)

// solveAsPons speaks the dialect of Pascal Pons's c4solver, which knows only
// Four in a Row.
func (a *app) solveAsPons(cmd *cobra.Command, args []string, kind *games.Kind, f solveFlags) error {
	if kind.ID != connect4.ID {
		return usagef("--pons is only for --game %s", connect4.ID)
	}
	return a.answerEach(cmd, args, kind, batch{
		fresh:   f.fresh,
		dialect: &dialect{datafile.ReadWithBlanks, parseAsPons, refuseAsPons},
		answer: func(ctx context.Context, p api.Position, out io.Writer) (err error) {
			text := p.Game.String() + " 0" // c4solver takes a full board for a draw
			if p.Game.Result() == game.Ongoing {
				text, err = label(ctx, p, f.query)
			} else if f.query.EveryMove {
				text = p.Game.String() + strings.Repeat(" -1000", connect4.Columns)
			}
			fmt.Fprintln(out, strings.TrimPrefix(text, "start"))
			return err
		},
	})
}

// invalidMove is the number of the move that c4solver would refuse.
type invalidMove int

func (n invalidMove) Error() string { return fmt.Sprintf("Invalid move %d", int(n)) }

// parseAsPons also refuses a winning move, as c4solver does.
func parseAsPons(text string) (game.Game, error) {
	g, err := connect4.Parse(text)
	played := len(g.Columns())
	if _, won := g.Result().Winner(); won {
		return g, invalidMove(max(1, played))
	}
	if err != nil {
		return g, invalidMove(played + 1)
	}
	return g, nil
}

// refuseAsPons prints nothing on standard output. Only a fault of the solver's
// own fails the command.
func refuseAsPons(r *request, _, stderr io.Writer) (failed bool) {
	if invalid, ok := errors.AsType[invalidMove](r.err); ok {
		fmt.Fprintf(stderr, "Line %d: %v %q\n", r.number, invalid, r.text)
		return false
	}
	fmt.Fprintf(stderr, "Line %d: %v\n", r.number, r.err)
	return !errors.Is(r.err, lines.ErrTooLong)
}
