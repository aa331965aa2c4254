package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/sketch"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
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
the legal moves differed in value. Where a plan explains the deciding move, it is
drawn at the end.`,
		Example: `  inarow review 4455667
  inarow review --game simpei "L I O Q M G(L>E) L H"
  inarow review --json < games.txt`,
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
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
				if review = games.Respell(kind, review); *asJSON {
					return api.Encode(out, review)
				}
				p.Kind = kind.With(notation.Options{}) // so that its moves aren't respelled again
				return writeReview(out, p, review)
			},
		})
	}
	return cmd
}

// writeReview writes a whole game's review for people.
func writeReview(out io.Writer, p api.Position, review api.Review) error {
	fmt.Fprintln(out, review.Pos)
	if len(review.Moves) == 0 {
		fmt.Fprintln(out, "There are no moves to review.")
		return nil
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
		if j.Verdict != coach.Best {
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
	if n := review.Summary.Deciding; n > 0 {
		return writePlan(out, p, moves[n-1])
	}
	return nil
}

// writePlan draws the first plan among j's reasons, if there is one.
func writePlan(out io.Writer, p api.Position, j coach.Judgement) (err error) {
	i := slices.IndexFunc(j.Reasons, func(r coach.Reason) bool { return r.Plan != nil })
	if i < 0 {
		return nil
	}
	r, board := j.Reasons[i], p.Game.Prefix(j.Number-1)
	for _, move := range r.Path {
		if board, err = board.Play(move); err != nil {
			return err
		}
	}
	holder := p.Kind.SideName(r.Side)
	marks, key := map[string]string{}, fmt.Sprintf("%s is %s.", holder, words.Letters[r.Side])
	for _, cell := range r.Plan.Cells {
		marks[cell] = "*"
	}
	for _, cell := range slices.Concat(r.Plan.Pairs...) {
		marks[cell] = "+"
	}
	if len(r.Plan.Cells) > 0 {
		key += " Each * will be " + holder + "'s."
	}
	if len(r.Plan.Pairs) > 0 {
		key += " Each + is half of a pair."
	}
	fmt.Fprintf(out, "%s\n%s", words.PlanHeading(j, r), sketch.Marked(p.Kind, board, false, marks))
	writeParagraph(out, 0, key)
	writeParagraph(out, 0, r.Plan.Text)
	return nil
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
