package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/records"
)

// solveAsPons speaks the dialect of Pascal Pons's c4solver, which knows only
// Four in a Row.
func (a *app) solveAsPons(cmd *cobra.Command, args []string, kind *games.Kind, f solveFlags) error {
	if kind.ID != connect4.ID {
		return usagef("--pons is only for --game %s", connect4.ID)
	}
	// c4solver takes no arguments, so they are in our own notation.
	parse := func(argument string) (r notation.Reading) {
		r.Game, r.Err = parseUnwon(argument)
		return r
	}
	return a.answerEach(cmd, args, kind, batch{
		fresh:   f.fresh,
		dialect: &dialect{readEveryLine, parse, refuseAsPons},
		answer: func(ctx context.Context, p api.Position, out io.Writer) error {
			scores, err := ponsScores(ctx, kind, p.Game.(connect4.Game), f.query)
			fmt.Fprint(out, strings.TrimPrefix(p.Game.String(), "start"))
			for _, score := range scores {
				fmt.Fprint(out, " ", score)
			}
			fmt.Fprintln(out)
			return err
		},
	})
}

// ponsFlagWord is a flag such as -weak or -book. Runs of solve's own short
// flags, such as -aw, don't match.
var ponsFlagWord = regexp.MustCompile(`^-[abw][abgw]*[c-fh-vx-z][a-z]*$`)

// shortenPonsFlags lets a command line with --pons spell flags as c4solver's
// users may, since it reads only their first letter.
func shortenPonsFlags(args []string) []string {
	shortened := append([]string{}, args...)
	if slices.Contains(args, "--pons") {
		for i, arg := range args {
			if ponsFlagWord.MatchString(arg) {
				shortened[i] = arg[:2]
			}
		}
	}
	return shortened
}

// ponsScores returns g's score, or with EveryMove each column's. c4solver looks
// for a win in one before it searches, so even its weak scores are exact there.
func ponsScores(ctx context.Context, kind *games.Kind, g connect4.Game, q games.Query) ([]int, error) {
	const fullColumn = -1000
	var found game.Analysis // a full board is a draw with no moves
	if g.Result() == game.Ongoing {
		var err error
		if found, err = kind.Solve(ctx, g, q); err != nil {
			return nil, err
		}
	}
	p := g.Position()
	score := func(v game.Value, endsAtOnce bool, plies int) int {
		switch {
		case endsAtOnce:
			v.Plies = plies
		case q.OutcomeOnly:
			return int(v.Outcome)
		}
		return connect4.Score(p, v)
	}
	if !q.EveryMove {
		return []int{score(found.Value, canWin(p), 1)}, nil
	}
	scores := slices.Repeat([]int{fullColumn}, connect4.Columns)
	for _, m := range found.Moves {
		if c := connect4.Column(m.Move[0] - '1'); p.Wins(c) {
			scores[c] = score(m.Value, true, 1)
		} else {
			scores[c] = score(m.Value, canWin(p.Play(c)), 2)
		}
	}
	return scores, nil
}

func canWin(p connect4.Position) bool {
	for c := range connect4.Column(connect4.Columns) {
		if p.CanPlay(c) && p.Wins(c) {
			return true
		}
	}
	return false
}

// readEveryLine skips and trims nothing: a blank line is the empty board.
func readEveryLine(r io.Reader) iter.Seq[records.Record] {
	return func(yield func(records.Record) bool) {
		for line, err := range lines.Read(r) {
			record := records.Record{Line: line.Number, Text: line.Text, Fatal: err != nil && !errors.Is(err, lines.ErrTooLong)}
			if record.Err = err; err == nil {
				record.Game, record.Err = parsePonsLine(line.Text)
			}
			if !yield(record) {
				return
			}
		}
	}
}

// invalidMove is the number of the move that c4solver would refuse.
type invalidMove int

func (n invalidMove) Error() string { return fmt.Sprintf("Invalid move %d", int(n)) }

// parsePonsLine takes only the digits of columns.
func parsePonsLine(text string) (game.Game, error) {
	rest := strings.TrimLeft(text, "1234567")
	moves := strings.TrimSuffix(text, rest)
	g, err := parseUnwon("start " + moves) // which can't be taken for a board
	if err == nil && rest != "" {
		err = invalidMove(len(moves) + 1)
	}
	return g, err
}

// parseUnwon also refuses a winning move, as c4solver does.
func parseUnwon(text string) (game.Game, error) {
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
	if invalid, ok := errors.AsType[invalidMove](r.Err); ok {
		fmt.Fprintf(stderr, "Line %d: %v \"%s\"\n", r.Line, invalid, r.Text)
		return false
	}
	fmt.Fprintf(stderr, "Line %d: %v\n", r.Line, r.Err)
	return !errors.Is(r.Err, lines.ErrTooLong)
}
