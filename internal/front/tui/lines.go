package tui

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/front/sketch"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/pipeline"
)

const lineCommands = "hint, undo, new, review, help or quit"

// dialogue is a game played a line at a time.
type dialogue struct {
	session
	out  *bufio.Writer // which keeps the first error for Flush
	hint *games.Hint   // once its first step has been given
}

// PlayLines reads a move or a command from each line of in, until quit or the end
// of in. A line that it can't use is explained on errOut, and costs no turn.
func PlayLines(ctx context.Context, in io.Reader, out, errOut io.Writer, config Config) error {
	d := &dialogue{session: newSession(config), out: bufio.NewWriter(out)}
	d.say("%s. %s: %s. %s: %s.", d.Kind.Name,
		words.Side(d.Kind, game.First), d.playerName(game.First), words.Side(d.Kind, game.Second), d.playerName(game.Second))
	d.help()
	if err := errors.Join(d.advance(ctx), d.out.Flush()); err != nil {
		return err
	}
	for line, err := range pipeline.Until(ctx, datafile.Read(in)) {
		if strings.EqualFold(line.Text, "quit") {
			break
		}
		if err == nil {
			err = d.obey(ctx, line.Text)
		}
		if err := d.out.Flush(); err != nil {
			return err
		}
		if code := game.CodeOf(err); code != "" && code != game.CodeDamagedData {
			fmt.Fprintf(errOut, "line %d: %v\n", line.Number, err)
		} else if err != nil {
			return err
		}
	}
	d.say("Game: %s", d.Kind.Spell(d.game.String()))
	return d.out.Flush()
}

func (d *dialogue) say(format string, args ...any) { fmt.Fprintf(d.out, format+"\n", args...) }

func (d *dialogue) help() {
	d.say("Type a move, such as %s. Or type %s.", d.Kind.Board.ExampleMoves, lineCommands)
}

func (d *dialogue) obey(ctx context.Context, text string) error {
	switch strings.ToLower(text) {
	case "help":
		d.help()
		if !d.over() {
			d.say("The moves here are %s.", strings.Join(d.optionList(), " "))
		}
		return nil
	case "hint", "?":
		return d.giveHint(ctx)
	case "review":
		return d.review(ctx, true)
	case "new":
		d.restart()
	case "undo":
		if !d.undo() {
			d.say(nothingToUndo)
			return nil
		}
	default:
		move, err := d.Kind.Parser().Move(d.game, text)
		if err == nil {
			err = d.play(move)
		}
		if err != nil {
			return err
		}
	}
	return d.advance(ctx)
}

// optionList leaves the landing points open, since a fling can have hundreds.
func (d *dialogue) optionList() (list []string) {
	for _, option := range d.Kind.View(d.game).Options {
		option.Move = d.Kind.Spell(option.Move)
		list = append(list, flingText(option, strings.Split(strings.Repeat("…", len(option.Caught)), "")))
	}
	return list
}

// advance shows the board, after the computer's move if it has one.
func (d *dialogue) advance(ctx context.Context) error {
	d.hint = nil
	d.say("")
	d.sayLastMove()
	if d.computerToMove() {
		move, err := d.reply()(ctx)
		if err == nil {
			err = d.play(move)
		}
		if err != nil {
			return err
		}
		d.sayLastMove()
	}
	d.say("%s%s", sketch.Board(d.Kind, d.game, d.Color), d.status())
	switch legal := d.game.Legal(); {
	case d.over():
		return d.review(ctx, false)
	case len(legal) == 1:
		d.say("The only move is %s.", d.Kind.Spell(legal[0]))
	}
	return nil
}

func (d *dialogue) sayLastMove() {
	if text := d.lastMove(d.Kind.View(d.game)); text != "" {
		d.say("%s", text)
	}
}

func (d *dialogue) giveHint(ctx context.Context) error {
	if d.hint != nil {
		d.say("Hint: %s", words.HintAnswer(d.Kind, *d.hint))
		return nil
	}
	hint, err := d.Kind.Hint(ctx, d.game)
	if err != nil {
		return err
	}
	d.hint = &hint
	d.say("Hint: %s Type hint again for the move.", words.HintLook(hint))
	return nil
}

// review sums up the game, after a verdict on every move if that is wanted.
func (d *dialogue) review(ctx context.Context, everyMove bool) error {
	if d.game.Len() == 0 {
		d.say(nothingToReview)
		return nil
	}
	d.say("\nReview")
	if err := d.out.Flush(); err != nil {
		return err
	}
	review, err := d.Kind.Review(ctx, d.game, 0, 0, 0)
	if err != nil {
		return err
	}
	for n := 1; everyMove && n <= review.Len(); n++ {
		d.sayRemark(words.RemarkOn(d.Kind, review, n))
	}
	for _, tally := range review.Summary().Sides {
		d.say("%s: %s", d.Kind.SideName(tally.Side), words.About(review, words.ShortTally(tally)))
	}
	story := words.Tell(d.Kind, review)
	d.say("%s", story.Short)
	if story.Move > 0 && !everyMove {
		d.sayRemark(words.RemarkOn(d.Kind, review, story.Move))
	}
	return nil
}

func (d *dialogue) sayRemark(r words.Remark) {
	if r.Verdict == coach.Best {
		d.say("%s.", r.Heading)
	} else {
		d.say("%s. %s", r.Heading, r.Reasons)
	}
}
