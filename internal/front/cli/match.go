package cli

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/match"
)

const (
	maxMatchGames = 1_000_000
	judgedSample  = 10
)

// matchCommand is one run of the match command.
type matchCommand struct {
	*app
	options        match.Options
	clock          clock
	openings, save string
	judge          string
	test           *sprt // nil without --sprt
	asJSON         bool
}

func newMatchCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match A B",
		Short: "Play two levels or engines against each other",
		Long: `Play A against B, with alternating colours. Report A's wins, draws and losses,
the Elo difference with its 95% error, and each player's share of best moves.

` + a.playersHelp() + `

Players that never vary repeat their games, so give them --openings balanced:
varied positions that are drawn with perfect play. --sprt plays those too, unless
it has other openings, until it can tell which of two leads A has.`,
		Example: `  inarow match hard easy
  inarow match --openings balanced expert:depth=10 expert:depth=8
  inarow match --sprt 0,20 ugi:./new ugi:./old
  inarow match --game simpei --judge all 4 3
  inarow match --save games.txt "ugi:python3 mybot.py" hard`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usagef("match needs two players, as in \"inarow match hard easy\", not %d", len(args))
			}
			return nil
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return a.levelNames(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	m, flags := &matchCommand{app: a}, cmd.Flags()
	a.gameFlag(cmd)
	a.notationFlags(cmd)
	flags.IntVar(&m.options.Games, "games", 0, "play `N` games (default: 100, or two for each opening of a file; with --sprt, up to 20000)")
	flags.IntVar(&m.options.Concurrency, "concurrency", 1, "play `N` games at once")
	flags.StringVar(&m.openings, "openings", "", "start from the positions in `FILE`, or from balanced ones, each with both colours")
	flags.StringVar(&m.save, "save", "", "write the games to `FILE`, one a line")
	flags.StringVar(&m.judge, "judge", "", "have the solver judge the first `N` games, or all (default: 10, or all when an engine plays without --sprt; none on a large board)")
	leads := flags.String("sprt", "", "stop once it is known whether A leads by `ELO0,ELO1`, with error rates of 5%")
	flags.BoolVar(&m.asJSON, "json", false, "print the report as one JSON object")
	seed, readClock := seedFlag(cmd), clockFlags(cmd)
	a.searchFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		m.options.Seed = seed()
		if m.clock, err = readClock(); err == nil && flags.Changed("games") {
			err = checkGames(m.options.Games)
		}
		if err == nil && flags.Changed("sprt") {
			m.test, err = parseSPRT(*leads)
			m.options.Games = cmp.Or(m.options.Games, sprtGames)
		}
		if err := cmp.Or(err, checkConcurrency(m.options.Concurrency)); err != nil {
			return err
		}
		return m.run(cmd.Context(), [2]string(args))
	}
	return cmd
}

func checkGames(n int) error {
	if n < 1 || n > maxMatchGames {
		return usagef("--games must be from 1 to %d, not %d", maxMatchGames, n)
	}
	return nil
}

func checkConcurrency(n int) error {
	if n < 1 || n > maxThreads {
		return usagef("--concurrency must be from 1 to %d, not %d", maxThreads, n)
	}
	return nil
}

// run reports the games that were finished, even when the match is cut short.
func (m *matchCommand) run(ctx context.Context, names [2]string) error {
	kind, err := m.kind()
	if err != nil {
		return err
	}
	var players [2]player
	for i, name := range names {
		if players[i], err = m.player(kind, name, m.clock); err != nil {
			return err
		}
	}
	// Solving a game takes far longer than the quick levels take to play it, and a
	// test may play thousands, so by default those matches are only sampled.
	usual := judgedSample
	if kind.Estimator != nil { // the solver may never finish
		usual = 0
	} else if m.test == nil && (players[0].outside || players[1].outside) {
		usual = math.MaxInt
	}
	toJudge, err := gamesToJudge(m.judge, usual)
	if err != nil {
		return err
	}
	if err := m.chooseOpenings(kind); err != nil {
		return err
	}
	report := matchReport{
		game: kind, names: names, seed: m.options.Seed, test: m.test,
		balanced: m.options.NextOpening != nil, listed: m.options.Openings != nil,
	}
	report.Report, err = m.play(ctx, kind, names, players)
	if report.Games() == 0 {
		return err
	}
	defer report.warn(m.stderr)
	if !m.asJSON {
		// The score needn't wait for the solver.
		err = errors.Join(err, report.writeScore(m.stdout))
	}
	if err == nil {
		err = m.judgeGames(ctx, &report, min(toJudge, report.Games()))
	}
	if m.asJSON {
		return errors.Join(err, report.writeJSON(m.stdout))
	}
	return errors.Join(err, report.writeAccuracy(m.stdout))
}

// gamesToJudge reads --judge.
func gamesToJudge(text string, usual int) (int, error) {
	switch text {
	case "all":
		return math.MaxInt, nil
	case "":
		return usual, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, usagef("--judge must be a number of games or \"all\", not %q", text)
	}
	return n, nil
}

func (m *matchCommand) play(ctx context.Context, kind *games.Kind, names [2]string, players [2]player) (report match.Report, err error) {
	defer players[0].release()
	defer players[1].release()
	saved, err := createGamesFile(m.save, m.openings)
	if err != nil {
		return report, err
	}
	defer func() { err = errors.Join(err, saved.Close()) }()

	meter := progress.Start(m.stderr, "Playing", int64(m.options.GameCount()))
	defer meter.Done()
	m.options.Finished = func(record match.Record) error {
		meter.Add(1)
		if err := noteGame(meter, saved, kind, record, names); err != nil || m.test == nil {
			return err
		}
		return m.test.take(record)
	}
	if m.test != nil {
		meter.SetTotal(0) // nobody knows
	}
	report, err = match.Run(ctx, kind.Start, players[0].entrant, players[1].entrant, m.options)
	if errors.Is(err, errTestOver) {
		err = nil
	}
	return report, err
}

// judgeGames runs after the games, so that the solver takes no core from a
// player on the clock.
func (m *matchCommand) judgeGames(ctx context.Context, report *matchReport, games int) error {
	meter := progress.Start(m.stderr, "Judging", int64(games))
	defer meter.Done()
	for _, record := range report.Records[:games] {
		a, b, err := record.Judge(ctx, report.game.Analyzer)
		if err != nil {
			return err
		}
		report.accuracy = [2]match.Accuracy{report.accuracy[0].Add(a), report.accuracy[1].Add(b)}
		report.judged++
		meter.Add(1)
	}
	return nil
}
