package cli

import (
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
)

const (
	defaultTableMB = 64
	maxThreads     = 1024
	maxMovetime    = 24 * time.Hour
)

// gameFlag adds --game, which a.kind reads.
func (a *app) gameFlag(cmd *cobra.Command) {
	ids := a.list.IDs()
	usage, offered := "the `GAME`: "+strings.Join(ids, " or "), ids
	for _, d := range a.list {
		if d.Sizes != nil {
			usage, offered = usage+", or a size such as "+d.Sizes.Named[len(d.Sizes.Named)-1], append(offered, d.Sizes.Named...)
		}
	}
	cmd.Flags().StringVarP(&a.gameID, "game", "g", ids[0], usage)
	a.gameFlags = append(a.gameFlags, cmd.Flags().Lookup("game"))
	complete(cmd, "game", func() []string { return offered })
}

// searchFlags adds the flags of the exact search, which a.catalog reads.
func (a *app) searchFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&a.search.Threads, "threads", 0, "search on `N` threads (default: every core)")
	flags.IntVar(&a.search.TableMB, "table-mb", defaultTableMB, "give the solver's table `N` megabytes")
	flags.BoolVar(&a.search.NoBook, "no-book", false, "search every position, without the opening book")
}

// threads returns how many searches may run at once.
func (a *app) threads() int {
	if a.search.Threads > 0 {
		return a.search.Threads
	}
	return runtime.GOMAXPROCS(0)
}

// checkSearchFlags refuses a --threads or --table-mb that is out of range.
func (a *app) checkSearchFlags() error {
	if a.search.Threads < 0 || a.search.Threads > maxThreads {
		return usagef("--threads must be from 1 to %d, not %d", maxThreads, a.search.Threads)
	}
	if a.search.TableMB < 1 {
		return usagef("--table-mb must be at least 1, not %d", a.search.TableMB)
	}
	return nil
}

// newSolver returns a Four in a Row solver that is set up as the flags ask.
func (a *app) newSolver() (*solver.Solver, error) {
	if err := a.checkSearchFlags(); err != nil {
		return nil, err
	}
	return solver.New(solver.Options(a.search))
}

// catalog returns the games, with their solvers set up as the flags ask.
func (a *app) catalog() (games.Catalog, error) {
	if a.opened != nil {
		return a.opened, nil
	}
	err := a.checkSearchFlags()
	if err == nil {
		a.opened, err = a.list.Open(a.search)
	}
	return a.opened, err
}

// kind returns the game that --game names.
func (a *app) kind() (*games.Kind, error) {
	opened, err := a.catalog()
	if err != nil {
		return nil, err
	}
	kind, err := opened.Game(a.gameID)
	if err != nil {
		return nil, err
	}
	return a.withNotation(kind)
}

// seedFlag adds --seed. Without it, each call of the result gives a new seed.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, "seed the choice among equal moves with `N`, so that it repeats")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return api.RandomSeed()
	}
}

// limitFlags adds --depth and --movetime.
func limitFlags(cmd *cobra.Command) func() (game.Limits, error) {
	flags := cmd.Flags()
	depth := flags.Int("depth", 0, "let expert search `N` plies, instead of for a third of a second")
	movetime := flags.Int64("movetime", 0, "think for `MS` milliseconds a move")
	return func() (game.Limits, error) {
		if flags.Changed("depth") && *depth < 1 {
			return game.Limits{}, usagef("--depth must be at least 1, not %d", *depth)
		}
		if most := maxMovetime.Milliseconds(); flags.Changed("movetime") && (*movetime < 1 || *movetime > most) {
			return game.Limits{}, usagef("--movetime must be from 1 to %d milliseconds, not %d", most, *movetime)
		}
		return game.Limits{Depth: *depth, Time: time.Duration(*movetime) * time.Millisecond}, nil
	}
}

// complete lets the shell offer a flag's values.
func complete(cmd *cobra.Command, flag string, values func() []string) {
	err := cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return values(), cobra.ShellCompDirectiveNoFileComp
	})
	if err != nil {
		panic(err) // the flag's name is misspelled
	}
}
