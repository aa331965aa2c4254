package cli

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

func init() { register(newSolveCommand) }

type solveFlags struct {
	query             catalog.Query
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
  simpei     win N, loss N or draw, where N counts both sides' moves.`,
		Example: `  inarow solve 4455
  inarow solve -a --game simpei "L I"
  inarow solve -w < positions.csv > labels.txt`,
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd, args, f) },
	}
	a.gameFlag(cmd)
	a.searchFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVarP(&f.query.EveryMove, "all", "a", false, "give the value of every move")
	flags.BoolVarP(&f.query.OutcomeOnly, "weak", "w", false, "give only win, draw or loss, which is quicker")
	flags.BoolVar(&f.json, "json", false, "print the analysis route's object, one a line")
	flags.BoolVar(&f.fresh, "fresh", false, "clear the table before each position, and solve one at a time")
	flags.BoolVar(&f.pons, "pons", false, "behave as Pascal Pons's c4solver does")
	flags.StringVarP(&f.ponsBook, "book", "b", "", "with --pons, accept c4solver's book `FILE`, and use the built-in one")
	cmd.MarkFlagsMutuallyExclusive("pons", "json")
	return cmd
}

func (a *app) solve(cmd *cobra.Command, args []string, f solveFlags) error {
	kind, err := a.kind()
	if err != nil {
		return err
	}
	b := batch{json: f.json, workers: a.threads()}
	if f.fresh {
		b.workers, b.before = 1, kind.Forget
	}
	switch {
	case f.pons:
		return a.solveAsPons(cmd, args, f.query, b)
	case f.ponsBook != "":
		return usagef("--book is only for --pons: the book is built in")
	case f.json:
		f.query.EveryMove = true
		b.answer = func(ctx context.Context, g game.Game, out *bytes.Buffer) error {
			analysis, err := kind.Solve(ctx, g, f.query)
			if err != nil {
				return err
			}
			return writeJSON(out, analysis)
		}
	case isTerminal(a.stdout):
		draw := a.drawer(kind)
		b.gap = true
		b.answer = func(ctx context.Context, g game.Game, out *bytes.Buffer) error {
			analysis, err := kind.Solve(ctx, g, f.query)
			out.WriteString(draw(g) + describeAnalysis(kind, g, analysis))
			return err
		}
	default:
		b.answer = func(ctx context.Context, g game.Game, out *bytes.Buffer) error {
			label, err := kind.Label(ctx, g, f.query)
			out.WriteString(label + "\n")
			return err
		}
	}
	return a.answerEach(cmd, args, b)
}

// describeAnalysis words an analysis for people. Moves of one value share a
// line, since a fling can have hundreds.
func describeAnalysis(kind *catalog.Game, g game.Game, analysis catalog.Analysis) string {
	word := func(v catalog.Value) string {
		sentence := kind.Sentence(g, game.Value{Outcome: v.Outcome, Plies: v.Plies})
		if v.Score != nil {
			sentence += fmt.Sprintf(" (score %d)", *v.Score)
		}
		return sentence
	}
	var text strings.Builder
	text.WriteString(word(analysis.Value) + "\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for rest := analysis.Moves; len(rest) > 0; {
		sentence := word(rest[0].Value)
		var moves []string
		for ; len(rest) > 0 && word(rest[0].Value) == sentence; rest = rest[1:] {
			moves = append(moves, rest[0].Move)
		}
		fmt.Fprintf(table, "  %s\t%s\n", abridge(moves), sentence)
	}
	_ = table.Flush() // a strings.Builder can't fail
	return text.String()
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
