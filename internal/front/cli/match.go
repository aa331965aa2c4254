package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/ugi"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/match"
)

const (
	enginePrefix   = "ugi:"
	engineMovetime = time.Second / 3 // as expert has
	engineStartup  = 10 * time.Second
	maxMatchGames  = 1_000_000
	judgedSample   = 10
)

// matchCommand is one run of the match command.
type matchCommand struct {
	*app
	options        match.Options
	openings, save string
	judge          string
	graceMS        int
	asJSON         bool
}

func newMatchCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match A B",
		Short: "Play two levels or engines against each other",
		Long: `Play A against B, with alternating colours. Report A's wins, draws and losses,
the Elo difference with its 95% error, and each player's share of best moves.

A player is ugi:COMMAND, an outside engine that speaks the Universal Game
Interface, or one of these levels:
` + a.levelTable() + `

An engine has --movetime for a move, or a third of a second. An illegal move, a
crash or a time-out forfeits that game.`,
		Example: `  inarow match hard easy
  inarow match --games 20 --seed 1 --depth 10 expert hard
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
	flags.IntVar(&m.options.Games, "games", 0, "play `N` games (default: 100, or two for each opening)")
	flags.IntVar(&m.options.Concurrency, "concurrency", 1, "play `N` games at once")
	flags.StringVar(&m.openings, "openings", "", "start from the positions in `FILE`, each with both colours")
	flags.StringVar(&m.save, "save", "", "write the games to `FILE`, one a line")
	flags.StringVar(&m.judge, "judge", "", "have the solver judge the first `N` games, or all (default: 10, or all when an engine plays)")
	flags.IntVar(&m.graceMS, "grace", 500, "let an engine overrun its time by `MS` milliseconds")
	flags.BoolVar(&m.asJSON, "json", false, "print the report as one JSON object")
	seed, readLimits := seedFlag(cmd), limitFlags(cmd)
	a.searchFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		m.options.Seed = seed()
		if m.options.Limits, err = readLimits(); err != nil {
			return err
		}
		switch games, most := m.options.Games, int(maxMovetime.Milliseconds()); {
		case flags.Changed("games") && (games < 1 || games > maxMatchGames):
			return usagef("--games must be from 1 to %d, not %d", maxMatchGames, games)
		case m.options.Concurrency < 1 || m.options.Concurrency > maxThreads:
			return usagef("--concurrency must be from 1 to %d, not %d", maxThreads, m.options.Concurrency)
		case m.graceMS < 0 || m.graceMS > most:
			return usagef("--grace must be from 0 to %d milliseconds, not %d", most, m.graceMS)
		}
		return m.run(cmd.Context(), [2]string(args))
	}
	return cmd
}

// run reports the games that were finished, even when the match is cut short.
func (m *matchCommand) run(ctx context.Context, names [2]string) error {
	kind, err := m.kind()
	if err != nil {
		return err
	}
	toJudge, err := m.gamesToJudge(names)
	if err != nil {
		return err
	}
	report := matchReport{game: kind, names: names, seed: m.options.Seed}
	report.Report, err = m.play(ctx, kind, names)
	if report.Games() == 0 {
		return err
	}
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

// gamesToJudge reads --judge. Solving a game takes far longer than the quick
// levels take to play it, so by default a match between levels is only sampled.
func (m *matchCommand) gamesToJudge(names [2]string) (int, error) {
	enginePlays := strings.HasPrefix(names[0], enginePrefix) || strings.HasPrefix(names[1], enginePrefix)
	switch {
	case m.judge == "all", m.judge == "" && enginePlays:
		return math.MaxInt, nil
	case m.judge == "":
		return judgedSample, nil
	}
	n, err := strconv.Atoi(m.judge)
	if err != nil || n < 0 {
		return 0, usagef("--judge must be a number of games or \"all\", not %q", m.judge)
	}
	return n, nil
}

func (m *matchCommand) play(ctx context.Context, kind *games.Kind, names [2]string) (report match.Report, err error) {
	var entrants [2]match.Entrant
	for i, name := range names {
		entrant, release, err := m.entrant(kind, name)
		if err != nil {
			return report, err
		}
		defer release()
		entrants[i] = entrant
	}
	if m.options.Openings, err = readOpenings(kind, m.openings, m.stderr); err != nil {
		return report, err
	}
	saved, err := createGamesFile(m.save, m.openings)
	if err != nil {
		return report, err
	}
	defer func() { err = errors.Join(err, saved.Close()) }()

	meter := progress.Start(m.stderr, "Playing", int64(m.options.GameCount()))
	defer meter.Done()
	m.options.Finished = func(record match.Record) error {
		meter.Add(1)
		if record.Forfeit != nil {
			fmt.Fprintf(meter, "game %d: %s\n", record.Number, describeForfeit(record, names))
		}
		return saveGame(saved, kind, record, names)
	}
	return match.Run(ctx, kind.Start, entrants[0], entrants[1], m.options)
}

func (m *matchCommand) entrant(kind *games.Kind, name string) (entrant match.Entrant, release func(), err error) {
	if command, outside := strings.CutPrefix(name, enginePrefix); outside {
		engine, err := ugi.NewEngine(command, ugi.Timing{
			Move:  cmp.Or(m.options.Limits.Time, engineMovetime),
			Grace: time.Duration(m.graceMS) * time.Millisecond,
			Ready: engineStartup,
		})
		if err != nil {
			return nil, nil, usageError{err}
		}
		return engine.Player, engine.Close, nil
	}
	if _, err := kind.Level(name); err != nil {
		return nil, nil, fmt.Errorf("%w; an outside engine is ugi:COMMAND", err)
	}
	return func(seed uint64) game.Player {
		player, _ := kind.Player(name, seed) // the level was found above
		return player
	}, func() {}, nil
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
