package cli

import (
	"cmp"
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
drawn at the end.

On a large board the solver works backwards from the last move, as far as it gets
in time. The verdicts before that are estimates, and have a question mark.`,
		Example: `  inarow review 4455667
  inarow review --game simpei "L I O Q M G(L>E) L H"
  inarow review --json < games.txt`,
	}
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	a.searchFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the review route's object, one a line")
	compact := cmd.Flags().Bool("compact", false, "with --json, leave out each reason's pos, which repeats the game so far")
	patience := cmd.Flags().Duration("patience", games.DefaultPatience, "on a large board, give the solver this `TIME` for a move, and four times it for a game")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		if kind.Patience = *patience; *patience <= 0 || *patience > maxMovetime {
			return usagef("--patience must be more than 0 and at most %v, not %v", maxMovetime, *patience)
		}
		return a.answerEach(cmd, args, kind, batch{
			json: *asJSON, gap: !*asJSON,
			answer: func(ctx context.Context, p api.Position, out io.Writer) error {
				if *asJSON {
					review, err := api.ReviewGame(ctx, api.ReviewRequest{Position: p, Compact: *compact})
					return cmp.Or(err, api.Encode(out, games.Respell(p.Kind, review)))
				}
				review, err := p.Kind.Review(ctx, p.Game, 0, 0, 0)
				if err != nil {
					return err
				}
				fmt.Fprintln(out, p.Kind.Spell(p.Game.String()))
				return writeReview(out, p, review)
			},
		})
	}
	return cmd
}

// writeReview writes a whole game's review for people.
func writeReview(out io.Writer, p api.Position, review games.Review) error {
	if review.Len() == 0 {
		fmt.Fprintln(out, "There are no moves to review.")
		return nil
	}
	moveWidth, verdictWidth := 0, len(coach.Inaccuracy)+min(len(review.Estimated), 1)
	for _, move := range p.Game.Moves() {
		moveWidth = max(moveWidth, len(move))
	}
	writeMove := func(number int, side game.Side, move string, verdict coach.Verdict, outlook string) {
		fmt.Fprintf(out, "%4d  %-4s  %-*s  %-*s  %s\n", number, p.Kind.SideName(side), moveWidth, move, verdictWidth, verdict, outlook)
	}
	afterMove := func(v game.Value) game.Value { return game.Value{Outcome: v.Outcome, Plies: max(v.Plies-1, 0)} }
	spelled := games.Respell(p.Kind, review)
	for _, o := range spelled.Estimated {
		if o.Proved != nil {
			o.Proved = new(afterMove(*o.Proved))
		}
		if writeMove(o.Number, o.Side, o.Move, o.Likely+"?", words.Outlook(p.Kind, o)); o.Likely != coach.Best {
			writeParagraph(out, 6, words.OpinionReasons(o))
		}
	}
	for _, j := range spelled.Exact {
		if writeMove(j.Number, j.Side, j.Move, j.Verdict, words.Value(p.Kind, j.Side, afterMove(j.Value))); j.Verdict != coach.Best {
			writeParagraph(out, 6, j.Sentence())
		}
	}
	fmt.Fprintf(out, "%s.\n", words.Status(p.Kind, p.Game))
	summary := review.Summary()
	for _, tally := range summary.Sides {
		fmt.Fprintf(out, "%s: %s\n", p.Kind.SideName(tally.Side), words.About(review, words.Tally(tally)))
	}
	for _, text := range words.Tell(p.Kind, review).Paragraphs {
		writeParagraph(out, 0, text)
	}
	if i := summary.Deciding - 1 - len(review.Estimated); i >= 0 {
		return writePlan(out, p, review.Exact[i])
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
	holder, spelled := p.Kind.SideName(r.Side), games.Respell(p.Kind, r)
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
	fmt.Fprintf(out, "%s\n%s", words.PlanHeading(j, spelled), sketch.Marked(p.Kind, board, false, marks))
	writeParagraph(out, 0, key)
	writeParagraph(out, 0, spelled.Plan.Text)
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
