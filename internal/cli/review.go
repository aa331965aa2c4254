package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/coaching"
)

const reviewWidth = 80

func init() { register(newReviewCommand) }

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

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		return a.answerEach(cmd, args, batch{
			json: *asJSON, workers: a.threads(), gap: !*asJSON,
			answer: func(ctx context.Context, g game.Game, out *bytes.Buffer) error {
				review, err := coaching.ReviewGame(ctx, kind, g, 0, 0)
				if err != nil {
					return err
				}
				if *asJSON {
					return writeJSON(out, review)
				}
				reviewReport{out, kind, g, review}.write()
				return nil
			},
		})
	}
	return cmd
}

// reviewReport writes a whole game's review for people.
type reviewReport struct {
	out  io.Writer
	kind *catalog.Game
	g    game.Game
	coaching.Review
}

func (r reviewReport) write() {
	fmt.Fprintln(r.out, r.Pos)
	if len(r.Moves) == 0 {
		fmt.Fprintln(r.out, "There are no moves to review.")
		return
	}
	moveWidth := 0
	for _, j := range r.Moves {
		moveWidth = max(moveWidth, len(j.Move))
	}
	for _, j := range r.Moves {
		fmt.Fprintf(r.out, "%4d  %-4s  %-*s  %-10s  %s\n", j.Number, r.kind.SideName(j.Side), moveWidth, j.Move, j.Verdict, r.prospect(j))
		if j.Verdict == coach.Inaccuracy && len(j.Reasons) == 0 {
			r.paragraph(6, "Better was "+j.BetterLine[0]+".")
		} else if j.Verdict != coach.Best {
			r.paragraph(6, j.Sentence())
		}
	}
	fmt.Fprintf(r.out, "%s.\n", r.kind.Status(r.g))
	for _, tally := range r.Summary.Sides {
		fmt.Fprintf(r.out, "%s: %s\n", r.kind.SideName(tally.Side), describeTally(tally))
	}
	r.story()
}

// prospect says how the game stands after j's move.
func (r reviewReport) prospect(j coaching.Judgement) string {
	left := j.Judgement.Value
	left.Plies = max(left.Plies-1, 0)
	return r.kind.Sentence(r.g.Prefix(j.Number-1), left)
}

func (r reviewReport) story() {
	if n := r.Summary.Deciding; n > 0 {
		j := r.Moves[n-1]
		r.paragraph(0, fmt.Sprintf("The deciding move was move %d, %s's %s. The better line: %s",
			n, r.kind.SideName(j.Side), j.Move, strings.Join(j.BetterLine, " ")))
		return
	}
	fmt.Fprintln(r.out, "The result was never in doubt.")
	if n := r.Summary.HoldOut; n > 0 {
		j := r.Moves[n-1]
		r.paragraph(0, fmt.Sprintf("%s could have held out longest at move %d: %s",
			r.kind.SideName(j.Side), n, strings.Join(j.BetterLine, " ")))
	}
}

// paragraph writes text indented, and wrapped at spaces.
func (r reviewReport) paragraph(indent int, text string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && indent+len(line)+len(word) > reviewWidth {
			fmt.Fprintf(r.out, "%*s%s\n", indent, "", line[1:])
			line = ""
		}
		line += " " + word
	}
	fmt.Fprintf(r.out, "%*s%s\n", indent, "", strings.TrimSpace(line))
}

func describeTally(t coach.Tally) string {
	if t.Accuracy == nil {
		return "no move made a difference"
	}
	text := fmt.Sprintf("accuracy %.0f%% (%d of %d)", 100**t.Accuracy, t.Best, t.Choices)
	for _, kind := range []struct {
		count     int
		one, many string
	}{{t.Inaccuracies, "inaccuracy", "inaccuracies"}, {t.Mistakes, "mistake", "mistakes"}, {t.Blunders, "blunder", "blunders"}} {
		if kind.count == 1 {
			text += ", 1 " + kind.one
		} else if kind.count > 1 {
			text += fmt.Sprintf(", %d %s", kind.count, kind.many)
		}
	}
	return text
}
