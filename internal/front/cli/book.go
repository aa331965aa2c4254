package cli

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/connect4/book"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/progress"
)

const (
	defaultBookPlies   = 10
	defaultBookTableMB = 1024
	// maxBookBytes is above the deepest book, and stops an endless file.
	maxBookBytes = 128 << 20
)

func newBookCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "book",
		Short: "Build, verify or describe the Four in a Row opening book",
	}
	cmd.AddCommand(newBookBuildCommand(a), newBookVerifyCommand(a), newBookStatsCommand(a))
	return cmd
}

func newBookBuildCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build --output FILE",
		Short: "Solve every early position, and write the book",
		Long: `Solve every position up to a number of plies, and write the book. Nobody needs
to run it in order to play or solve: the program has the book built in.

Finished work is kept in FILE.journal, so the same command resumes a build that
was stopped or killed. Every run gives the same bytes.`,
		Example: "  nice inarow book build --output book.bin --table-mb 4096",
		Args:    cobra.NoArgs,
	}
	path := cmd.Flags().StringP("output", "o", "", "write the book to `FILE`")
	plies := cmd.Flags().Int("plies", defaultBookPlies, "cover every position of up to `N` discs")
	withSearch := a.bookSearchFlags(cmd, defaultBookTableMB)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *path == "" {
			return usagef("--output is needed, to name the file to write")
		}
		if *plies < 0 || *plies > book.MaxPlies {
			return usagef("--plies must be from 0 to %d, not %d", book.MaxPlies, *plies)
		}
		journal := *path + ".journal"
		var file string
		err := withSearch("solving", func(search book.Search) (err error) {
			file, err = book.Build(cmd.Context(), *plies, journal, search)
			return err
		})
		if err != nil {
			return err
		}
		if err := datafile.Replace(*path, []byte(file)); err != nil {
			return fmt.Errorf("writing %s (the work is safe in %s): %w", *path, journal, err)
		}
		fmt.Fprintf(a.stdout, "Wrote %s: %d plies in %d bytes\n", *path, *plies, len(file))
		return os.Remove(journal)
	}
	return cmd
}

func newBookVerifyCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Check the book's checksums and scores",
		Long: `Check the built-in book, or FILE: its checksums, that it has every position, and
that every score follows from the next ply's. Then search a sample of the
deepest ply again, without the book.`,
		Args: cobra.MaximumNArgs(1),
	}
	sample := cmd.Flags().Uint32("sample", 500, "search `N` positions again; 1000000 covers the built-in book")
	seed := cmd.Flags().Uint64("seed", 1, "choose the sample by `N`")
	withSearch := a.bookSearchFlags(cmd, defaultTableMB)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		b, err := openBook(args)
		if err != nil {
			return err
		}
		return withSearch("searching", func(search book.Search) error {
			searched, err := b.Verify(cmd.Context(), int(*sample), *seed, search)
			if err == nil {
				_, err = fmt.Fprintf(a.stdout, "The book is complete and consistent to %d plies, and %d new searches agree with it\n", b.Plies(), searched)
			}
			return err
		})
	}
	return cmd
}

func newBookStatsCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "stats [FILE]",
		Short: "Count the first player's wins, draws and losses at each ply",
		Long: `Count the positions at each ply of the built-in book, or of FILE, by their
outcome for the first player. Mirror images count separately, and finished
games are included.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			b, err := openBook(args)
			if err != nil {
				return err
			}
			census, err := b.Census()
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
			fmt.Fprintln(table, "ply\twon\tdrawn\tlost\ttotal\t")
			for ply, c := range census {
				fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t\n", ply, c.Won, c.Drawn, c.Lost, c.Won+c.Drawn+c.Lost)
			}
			return table.Flush()
		},
	}
}

// bookSearchFlags adds --threads and --table-mb. Its result runs a job on a
// solver that is set up by them and has no book, with a progress line.
func (a *app) bookSearchFlags(cmd *cobra.Command, tableMB int) func(label string, job func(book.Search) error) error {
	cmd.Flags().IntVar(&a.search.Threads, "threads", 0, "search on `N` threads (default: every core)")
	cmd.Flags().IntVar(&tableMB, "table-mb", tableMB, "give the solver's table `N` megabytes")
	return func(label string, job func(book.Search) error) error {
		a.search.TableMB, a.search.NoBook = tableMB, true
		s, err := a.newSolver()
		if err != nil {
			return err
		}
		meter := progress.Start(a.stderr, label, 0)
		defer meter.Done()
		return job(book.Search{Score: s.Score, Workers: a.threads(), Progress: func(done, total int) {
			meter.SetTotal(int64(total))
			meter.Set(int64(done))
		}})
	}
}

// openBook returns the book in the file that args name, or else the built-in one.
func openBook(args []string) (*book.Book, error) {
	if len(args) == 0 {
		return book.Embedded()
	}
	return datafile.Load(args[0], maxBookBytes, func(data []byte) (*book.Book, error) { return book.Open(string(data)) })
}
