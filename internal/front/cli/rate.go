package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/scorecard"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/internal/rating"
)

// rateCommand is one run of the rate command.
type rateCommand struct {
	*app
	plan        rating.Plan
	clock       clock
	files       rateFiles
	name, judge string
	asJSON      bool
}

func newRateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate PLAYER",
		Short: "Rate a player on the ladder's scale, and find its mistakes",
		Long: `Play PLAYER against the rungs nearest to its strength, with both colours. Report
its rating with a 95% interval, on the scale where random play is 0. Then count
its mistakes, the moves that gave up a win or a draw, by phase and by reason.

` + a.playersHelp(),
		Example: `  inarow rate "ugi:python3 mybot.py"
  inarow rate --html report.html --mistakes mistakes.txt expert:depth=4
  inarow rate --game simpei --games 400 --judge 0 --json 3`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("rate needs one player, as in \"inarow rate hard\", not %d; put a command in quotes", len(args))
			}
			return nil
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return a.levelNames(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	r, flags := &rateCommand{app: a}, cmd.Flags()
	a.gameFlag(cmd)
	flags.IntVar(&r.plan.Games, "games", 100, "play `N` games")
	flags.IntVar(&r.plan.Concurrency, "concurrency", 1, "play up to `N` games at once")
	flags.StringVar(&r.judge, "judge", "all", "look for mistakes in the first `N` games, or all")
	flags.StringVar(&r.name, "name", "", "call the player `NAME` in the report")
	flags.StringVar(&r.files.mistakes, "mistakes", "", "write the positions where it went wrong to `FILE`, one a line")
	flags.StringVar(&r.files.page, "html", "", "write the report, with plots and the worst positions, to `FILE`")
	flags.StringVar(&r.files.games, "save", "", "write the games to `FILE`, one a line")
	flags.BoolVar(&r.asJSON, "json", false, "print the report as one JSON object")
	seed, readClock := seedFlag(cmd), clockFlags(cmd)
	a.searchFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		r.plan.Seed, r.name = seed(), cmp.Or(r.name, args[0])
		r.clock, err = readClock()
		if err := cmp.Or(err, checkGames(r.plan.Games), checkConcurrency(r.plan.Concurrency)); err != nil {
			return err
		}
		return r.run(cmd.Context(), args[0])
	}
	return cmd
}

// run reports the games that were finished, even when it is cut short.
func (r *rateCommand) run(ctx context.Context, playerText string) error {
	toJudge, err := gamesToJudge(r.judge, math.MaxInt)
	if err != nil {
		return err
	}
	if toJudge == 0 && r.files.mistakes != "" {
		return usagef("--judge 0 finds no mistakes for --mistakes to write")
	}
	if r.plan.Kind, err = r.kind(); err != nil {
		return err
	}
	if r.plan.Ladder, err = rating.LadderOf(r.plan.Kind.Descriptor); err != nil {
		return usagef("%w: compare two players with inarow match", err)
	}
	run := scorecard.Run{
		Kind: r.plan.Kind, Ladder: r.plan.Ladder, Player: r.name, Seed: r.plan.Seed,
		Planned: r.plan.Games, ToJudge: min(toJudge, r.plan.Games),
	}
	if run.Result, err = r.play(ctx, playerText); len(run.Result.Games) == 0 {
		return err
	}
	if !r.asJSON {
		// The rating needn't wait for the solver.
		err = errors.Join(err, r.print(scorecard.New(run).RatingText()))
	}
	if err == nil {
		// After the games, so that the solver takes no core from a player on the clock.
		meter := progress.Start(r.stderr, "Judging", int64(run.ToJudge))
		run.Review, err = rating.Judge(ctx, run.Kind, run.Result.Games[:run.ToJudge], r.threads(), func() { meter.Add(1) })
		meter.Done()
	}
	card := scorecard.New(run)
	return errors.Join(err, r.files.write(card), r.finish(card))
}

func (r *rateCommand) play(ctx context.Context, playerText string) (result rating.Result, err error) {
	rated, err := r.player(r.plan.Kind, playerText, r.clock)
	if err != nil {
		return result, err
	}
	defer rated.release()
	if err := r.files.check(); err != nil {
		return result, err
	}
	saved, err := createGamesFile(r.files.games, "")
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, saved.Close()) }()

	meter := progress.Start(r.stderr, "Playing", int64(r.plan.Games))
	defer meter.Done()
	r.plan.Player = rated.entrant
	r.plan.Finished = func(g rating.Game) error {
		meter.Add(1)
		return noteGame(meter, saved, r.plan.Kind, g.Record, [2]string{r.name, g.Opponent.Level})
	}
	return r.plan.Play(ctx)
}

// finish prints what is left of the report.
func (r *rateCommand) finish(card scorecard.Card) error {
	var warnings strings.Builder
	for _, warning := range card.Warnings {
		writeParagraph(&warnings, 0, "Warning: "+warning.Text)
	}
	if r.asJSON {
		if r.client == nil { // which shows them itself
			fmt.Fprint(r.stderr, warnings.String())
		}
		return api.Encode(r.stdout, card)
	}
	return r.print(card.MistakesText() + warnings.String())
}

func (r *rateCommand) print(text string) error {
	_, err := io.WriteString(r.stdout, text)
	return err
}
