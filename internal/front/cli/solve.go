package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
)

type solveFlags struct {
	query             games.Query
	json, pons, fresh bool
	ponsBook          string
}

func newSolveCommand(a *app) *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve [POSITION…]",
		Short: "Print the exact value of a position",
		Long: `Print the exact value of each POSITION, for the side to move. With no POSITION,
solve reads one a line from standard input, on every core, and answers in order.

A terminal gets the board and a sentence. A pipe or a file gets one line:

  connect4   Pascal Pons's score: 0 is a draw, a win is 22 minus the discs that
             the winner has played at the end, and a loss is the negative of that.
             With -a, a score for each column, and -1000 for a full one.
  its sizes  the same, where a win is (columns × rows + 1 - the moves before the
             winning one) / 2, rounded down. Early on a large board, solve may
             take longer than anyone can wait: it never estimates.
  simpei     win N, loss N or draw, where N counts both sides' moves.`,
		Example: `  inarow solve 4455
  inarow solve -a --game simpei "L I"
  inarow solve -w < positions.csv > labels.txt`,
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd, args, f) },
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	a.searchFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVarP(&f.query.EveryMove, "all", "a", false, "give the value of every move")
	flags.BoolVarP(&f.query.OutcomeOnly, "weak", "w", false, "give only win, draw or loss, which is quicker")
	flags.BoolVar(&f.json, "json", false, "print the analysis route's object, one a line")
	flags.BoolVar(&f.fresh, "fresh", false, "clear the table before each position, and solve one at a time")
	flags.BoolVar(&f.pons, "pons", false, "behave as Pascal Pons's c4solver does")
	flags.StringVarP(&f.ponsBook, "book", "b", "", "with --pons, accept c4solver's book `FILE`, and use the built-in one")
	for _, other := range [...]string{"json", "zero-based", "column", "first"} {
		cmd.MarkFlagsMutuallyExclusive("pons", other)
	}
	return cmd
}

func (a *app) solve(cmd *cobra.Command, args []string, f solveFlags) error {
	kind, err := a.kind()
	if err != nil {
		return err
	}
	b := batch{json: f.json, fresh: f.fresh}
	switch colored := useColor(a.stdout); {
	case f.pons:
		return a.solveAsPons(cmd, args, kind, f)
	case f.ponsBook != "":
		return usagef("--book is only for --pons: the book is built in")
	case f.json || isTerminal(a.stdout):
		b.gap, f.query.EveryMove = !f.json, f.query.EveryMove || f.json
		b.answer = func(ctx context.Context, p api.Position, out io.Writer) error {
			analysis, err := api.Analyze(ctx, api.AnalysisRequest{Position: p, Query: f.query})
			if analysis = games.Respell(p.Kind, analysis); err != nil || f.json {
				return cmp.Or(err, api.Encode(out, analysis))
			}
			draw(out, p, colored)
			return describeAnalysis(out, p, analysis)
		}
	default:
		b.answer = func(ctx context.Context, p api.Position, out io.Writer) error {
			text, err := label(ctx, p, f.query)
			fmt.Fprintln(out, text)
			return err
		}
	}
	return a.answerEach(cmd, args, kind, b)
}

// label solves a position, and returns it with its values on one line, for
// programs. They are words, unless the game has a custom of its own.
func label(ctx context.Context, p api.Position, q games.Query) (string, error) {
	found, err := p.Kind.Solve(ctx, p.Game, q)
	if err != nil {
		return "", err
	}
	if p.Kind.Label != nil {
		return p.Kind.Spell(p.Game.String()) + p.Kind.Label(p.Game, q, found), nil
	}
	word := game.Value.String
	if q.OutcomeOnly {
		word = func(v game.Value) string { return v.Outcome.String() }
	}
	var values []string
	for _, m := range found.Moves {
		values = append(values, m.Move+"="+word(m.Value))
	}
	return p.Game.String() + "\t" + cmp.Or(strings.Join(values, "; "), word(found.Value)), nil
}

// describeAnalysis words an analysis for people. Moves of one value share a
// line, since a fling can have hundreds.
func describeAnalysis(out io.Writer, p api.Position, analysis api.Analysis) error {
	word := func(v api.Value) string {
		sentence := words.Value(p.Kind, p.Game.Turn(), game.Value{Outcome: v.Outcome, Plies: v.Plies})
		if v.Score != nil {
			sentence += fmt.Sprintf(" (score %d)", *v.Score)
		}
		return sentence
	}
	fmt.Fprintln(out, word(analysis.Value))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for rest := analysis.Moves; len(rest) > 0; {
		sentence := word(rest[0].Value)
		var moves []string
		for ; len(rest) > 0 && word(rest[0].Value) == sentence; rest = rest[1:] {
			moves = append(moves, rest[0].Move)
		}
		fmt.Fprintf(table, "  %s\t%s\n", abridge(moves), sentence)
	}
	return table.Flush()
}

// abridge lists as many moves as fit beside a sentence, and counts the rest.
func abridge(moves []string) string {
	const room = 32
	list := moves[0]
	for i, move := range moves[1:] {
		if len(list)+1+len(move) > room {
			return fmt.Sprintf("%s and %d more", list, len(moves)-1-i)
		}
		list += " " + move
	}
	return list
}
