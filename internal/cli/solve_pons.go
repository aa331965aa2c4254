package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/lines"
)

// solveAsPons speaks the dialect of Pascal Pons's c4solver, which knows only
// Four in a Row.
func (a *app) solveAsPons(cmd *cobra.Command, args []string, q catalog.Query, b batch) error {
	kind, err := a.kind()
	if err != nil {
		return err
	}
	if kind.ID != connect4.ID {
		return usagef("--pons is only for --game %s", connect4.ID)
	}
	requests := argumentRequests(args)
	if len(args) == 0 {
		requests = a.lineRequests(kind, lines.ReadWithBlanks)
	}
	return a.runPipeline(cmd, args, requests, pipeline{
		workers: b.workers,
		before:  b.before,
		refuse:  refuseAsPons,
		answer: func(ctx context.Context, text string, out *bytes.Buffer) error {
			g, err := parseAsPons(text)
			if err != nil {
				return err
			}
			label := g.String() + " 0" // c4solver takes a full board for a draw
			if g.Result() == game.Ongoing {
				label, err = kind.Label(ctx, g, q)
			} else if q.EveryMove {
				label = g.String() + strings.Repeat(" -1000", connect4.Columns)
			}
			out.WriteString(strings.TrimPrefix(label, "start") + "\n")
			return err
		},
	})
}

// invalidMove is the number of the move that c4solver would refuse.
type invalidMove int

func (n invalidMove) Error() string { return fmt.Sprintf("Invalid move %d", int(n)) }

// parseAsPons also refuses a winning move, as c4solver does.
func parseAsPons(text string) (connect4.Game, error) {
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
func refuseAsPons(r request, _, stderr io.Writer) (failed bool) {
	if invalid, ok := errors.AsType[invalidMove](r.err); ok {
		fmt.Fprintf(stderr, "Line %d: %v %q\n", r.number, invalid, r.text)
		return false
	}
	fmt.Fprintf(stderr, "Line %d: %v\n", r.number, r.err)
	return !errors.Is(r.err, lines.ErrTooLong)
}
