package cli

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/internal/study"
)

const (
	mostPuzzles = 100_000
	// maxPuzzleBytes is far above that many, and stops an endless file.
	maxPuzzleBytes = 256 << 20
)

func newPuzzlesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "puzzles", Short: "Build, verify and describe the puzzles"}
	cmd.AddCommand(newPuzzlesBuildCommand(a), newPuzzlesVerifyCommand(a), newPuzzlesStatsCommand(a))
	return cmd
}

func newPuzzlesBuildCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Find puzzles in games between the levels",
		Long: `Find puzzles in games between the levels, prove them, and print them as a file.
A seed and a count give the same bytes on every run. The defaults give the
embedded puzzles.`,
		Example: `  inarow puzzles build --game simpei --seed 7 --count 100 > mine.txt`,
		Args:    cobra.NoArgs,
	}
	a.gameFlag(cmd)
	a.searchFlags(cmd)
	seed := cmd.Flags().Uint64("seed", study.DefaultSeed, "seed the games with `N`")
	count := cmd.Flags().Int("count", study.DefaultCount, "find `N` puzzles")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		kind, err := a.kind()
		if err != nil {
			return err
		}
		if kind.Puzzles == nil {
			return usagef("%s has no puzzles", kind.Name)
		}
		if *count < 1 || *count > mostPuzzles {
			return usagef("--count must be from 1 to %d, not %d", mostPuzzles, *count)
		}
		meter := progress.Start(a.stderr, "finding puzzles", int64(*count))
		set, err := kind.Workshop().Build(cmd.Context(), *seed, *count, func() { meter.Add(1) })
		meter.Done()
		if err != nil {
			return err
		}
		_, err = a.stdout.Write(set.Bytes())
		return err
	}
	return cmd
}

func newPuzzlesVerifyCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify [FILE…]",
		Short: "Prove every puzzle again",
		Long: `Prove every puzzle again, and check its id, grade and themes, and that no two
are alike up to symmetry. With no FILE, verify checks the embedded puzzles: of
every game, unless --game names one.`,
	}
	a.gameFlag(cmd)
	a.searchFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		return a.eachPuzzleSet(cmd, files, func(kind *games.Kind, set study.Set) error {
			meter := progress.Start(a.stderr, "proving puzzles", int64(len(set.Puzzles)))
			err := kind.Workshop().Verify(cmd.Context(), set, func() { meter.Add(1) })
			meter.Done()
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "%s: %d of %[2]d puzzles proved\n", set.Game, len(set.Puzzles))
			}
			return err
		})
	}
	return cmd
}

func newPuzzlesStatsCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats [FILE…]",
		Short: "Count the puzzles by grade, goal and theme",
		Long: `Count the puzzles by grade, goal and theme. With no FILE, stats counts the
embedded puzzles: of every game, unless --game names one.`,
	}
	a.gameFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		return a.eachPuzzleSet(cmd, files, func(_ *games.Kind, set study.Set) error {
			counts := map[string]int{}
			for _, p := range set.Puzzles {
				counts[fmt.Sprint("grade\t", p.Grade)]++
				counts["goal\t"+string(p.Goal)]++
				for _, theme := range p.Themes {
					counts["theme\t"+theme]++
				}
			}
			table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
			fmt.Fprintf(table, "%s: %d puzzles from seed %d\n", set.Game, len(set.Puzzles), set.Seed)
			for _, row := range slices.Sorted(maps.Keys(counts)) {
				fmt.Fprintf(table, "  %s\t%3d\n", row, counts[row])
			}
			return table.Flush()
		})
	}
	return cmd
}

// eachPuzzleSet visits the sets in files or, with none, the embedded ones.
func (a *app) eachPuzzleSet(cmd *cobra.Command, files []string, visit func(*games.Kind, study.Set) error) error {
	chosen, err := a.kind()
	if err != nil {
		return err
	}
	if chosen.Puzzles == nil {
		return usagef("%s has no puzzles", chosen.Name)
	}
	var ids []string
	for _, kind := range a.opened {
		if kind.Puzzles != nil {
			ids = append(ids, kind.ID)
		}
	}
	names := files
	if len(files) == 0 {
		if names = ids; cmd.Flags().Changed("game") {
			names = []string{chosen.ID}
		}
	}
	read := func(name string) (study.Set, error) {
		if kind, _ := a.opened.Game(name); len(files) == 0 {
			return kind.Workshop().Embedded()
		}
		return datafile.Load(name, maxPuzzleBytes, func(data []byte) (study.Set, error) { return study.Read(bytes.NewReader(data), ids...) })
	}
	for _, name := range names {
		set, err := read(name)
		if err != nil {
			return err
		}
		kind, _ := a.opened.Game(set.Game) // Read knows no others
		if err := visit(kind, set); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
