package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/words"
)

const reviewWidth = 80

func newReviewCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [POSITION…]",
		Short: "Judge every move of a game, and say why",
		Long: `Judge every move of a game against perfect play. With no POSITION, review reads
one game a line from standard input.

  best        no move has a better value
  inaccuracy  the same outcome, but a slower win or a quicker loss
  mistake     a win became a draw
  blunder     a win or a draw became a loss

A side's accuracy is the share of its moves that were best, among those where
the legal moves differed in value.`,
		Example: `  inarow review 4455667
  inarow review --game simpei "L I O Q M G(L>E) L H"
  inarow review --json < games.txt`,
	}
	a.gameFlag(cmd)
	a.searchFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the review route's object, one a line")
	compact := cmd.Flags().Bool("compact", false, "with --json, leave out each reason's pos, which repeats the game so far")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		return a.answerEach(cmd, args, kind, batch{
			json: *asJSON, gap: !*asJSON,
			answer: func(ctx context.Context, p api.Position, out io.Writer) error {
				review, err := api.ReviewGame(ctx, api.ReviewRequest{Position: p, Compact: *compact})
				if err != nil {
					return err
				}
				if *asJSON {
					return api.Encode(out, review)
				}
				writeReview(out, p, review)
				return nil
			},
		})
	}
	return cmd
}

// writeReview writes a whole game's review for people.
func writeReview(out io.Writer, p api.Position, review api.Review) {
	fmt.Fprintln(out, review.Pos)
	if len(review.Moves) == 0 {
		fmt.Fprintln(out, "There are no moves to review.")
		return
	}
	var moves []coach.Judgement
	moveWidth := 0
	for _, j := range review.Moves {
		moves, moveWidth = append(moves, j.Judgement), max(moveWidth, len(j.Move))
	}
	for _, j := range moves {
		left := game.Value{Outcome: j.Value.Outcome, Plies: max(j.Value.Plies-1, 0)} // after the move
		fmt.Fprintf(out, "%4d  %-4s  %-*s  %-10s  %s\n",
			j.Number, p.Kind.SideName(j.Side), moveWidth, j.Move, j.Verdict, words.Value(p.Kind, j.Side, left))
		if j.Verdict == coach.Inaccuracy && len(j.Reasons) == 0 {
			writeParagraph(out, 6, "Better was "+j.BetterLine[0]+".")
		} else if j.Verdict != coach.Best {
			writeParagraph(out, 6, j.Sentence())
		}
	}
	fmt.Fprintf(out, "%s.\n", words.Status(p.Kind, p.Game))
	for _, tally := range review.Summary.Sides {
		fmt.Fprintf(out, "%s: %s\n", p.Kind.SideName(tally.Side), words.Tally(tally))
	}
	for _, text := range words.Tell(p.Kind, moves).Paragraphs {
		writeParagraph(out, 0, text)
	}
}

// writeParagraph writes text indented, and wrapped at spaces.
func writeParagraph(out io.Writer, indent int, text string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && indent+len(line)+len(word) > reviewWidth {
			fmt.Fprintf(out, "%*s%s\n", indent, "", line[1:])
			line = ""
		}
		line += " " + word
	}
	fmt.Fprintf(out, "%*s%s\n", indent, "", strings.TrimSpace(line))
}
