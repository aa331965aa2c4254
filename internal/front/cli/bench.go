package cli

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/bench"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
)

type benchOptions struct {
	peers                   []string
	peerTimeout             time.Duration
	first, threads          int
	book, keepTable, asJSON bool
}

func newBenchCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [FILE…]",
		Short: "Time the Four in a Row solver, alone or beside others",
		Long: `Solve files of "MOVES SCORE" lines (- is standard input), and print the time,
the nodes and the wrong answers. By default there is no book, one thread, and a
table that is cleared, untimed, before each position.

With no FILE it solves a built-in set. Under those defaults it prints the node
count as a signature: two builds that search alike print the same one.

A peer is another solver. It reads a line of MOVES (an empty one for the empty
board), clears its own table, solves, and prints and flushes
"MOVES SCORE NODES MICROSECONDS", timing the solve alone. Its ratio is its time
over ours.`,
		Example: `  inarow bench
  inarow bench --first 200 --peer ./other-solver positions.txt
  inarow bench --game connect4-8x7 --peer "./other-solver 8 7" openings.txt
  echo start 1 | inarow bench --threads 2 -`,
	}
	var o benchOptions
	a.gameFlag(cmd)
	a.baseFlag(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&o.peers, "peer", nil, "run `COMMAND` on the same positions; may be repeated")
	flags.DurationVar(&o.peerTimeout, "peer-timeout", 10*time.Minute, "give a peer this `TIME` for each answer")
	flags.IntVar(&o.first, "first", 0, "take only the first `N` positions of each file")
	flags.IntVar(&o.threads, "threads", 1, "search on `N` threads; 0 is every core")
	flags.IntVar(&a.search.TableMB, "table-mb", defaultTableMB, "give the solver's table `N` megabytes")
	flags.BoolVar(&o.book, "book", false, "use the opening book")
	flags.BoolVar(&o.keepTable, "keep-table", false, "don't clear our table between positions")
	flags.BoolVar(&o.asJSON, "json", false, "print an object for each set and solver")
	flags.Bool("no-book", false, "the default here, and accepted as in solve")
	flags.Bool("fresh", false, "the default here, and accepted as in solve")
	cmd.MarkFlagsMutuallyExclusive("book", "no-book")
	cmd.MarkFlagsMutuallyExclusive("keep-table", "fresh")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return a.bench(cmd, o, args) }
	return cmd
}

func (a *app) bench(cmd *cobra.Command, o benchOptions, paths []string) error {
	if cmd.Flags().Changed("first") && o.first < 1 {
		return usagef("--first must be at least 1, not %d", o.first)
	}
	if o.peerTimeout <= 0 {
		return usagef("--peer-timeout must be more than 0, not %v", o.peerTimeout)
	}
	a.search.Threads, a.search.NoBook = o.threads, !o.book
	kind, err := a.kind()
	switch {
	case err != nil:
		return err
	case kind.Search == nil || kind.Score == nil:
		return usagef("%s has no search to time", kind.Name)
	case len(paths) == 0 && kind.ID != a.list[0].ID:
		return usagef("the built-in set is for %s: give a FILE of positions of %s", a.list[0].ID, kind.ID)
	}
	sets, err := a.readBenchSets(kind, paths, o.first)
	if err != nil {
		return err
	}
	contenders := []bench.Contender{bench.Ours(kind, !o.keepTable)}
	for _, command := range o.peers {
		peer, stop, err := bench.StartPeer(command, o.peerTimeout)
		if err != nil {
			return err
		}
		defer stop()
		contenders = append(contenders, peer)
	}

	report := newBenchReport(a.stdout, o.asJSON, sets, contenders)
	report.signed = len(paths) == 0 && a.threads() == 1 && a.search.TableMB == defaultTableMB && o.first == 0 && !o.book && !o.keepTable
	for _, set := range sets {
		meter := progress.Start(a.stderr, set.Name, int64(len(set.Cases)*len(contenders)))
		totals, runErr := bench.Run(cmd.Context(), set, contenders, func(name string, c bench.Case, answer bench.Answer) {
			meter.Add(1)
			if answer.Score != c.Score {
				fmt.Fprintf(meter, "%s: line %d: %s scores it %d, not %d\n", set.Name, c.Line, name, answer.Score, c.Score)
			}
		})
		meter.Done()
		if err := report.add(set.Name, totals); runErr != nil || err != nil {
			return cmp.Or(runErr, err)
		}
	}
	if report.wrong > 0 {
		return errReported
	}
	return nil
}

func (a *app) readBenchSets(kind *games.Kind, paths []string, first int) ([]bench.Set, error) {
	if len(paths) == 0 {
		set, err := bench.BuiltIn(first)
		return []bench.Set{set}, err
	}
	sets := make([]bench.Set, len(paths))
	for i, path := range paths {
		var err error
		if sets[i], err = a.readBenchSet(kind, path, first); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

func (a *app) readBenchSet(kind *games.Kind, path string, first int) (bench.Set, error) {
	if path == "-" {
		return bench.Read("input", a.stdin, first, kind)
	}
	file, err := os.Open(path)
	if err != nil {
		return bench.Set{}, err
	}
	defer file.Close()
	return bench.Read(path, file, first, kind)
}
