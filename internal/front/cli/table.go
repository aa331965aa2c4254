package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/simpei/solver"
)

// maxTableBytes is far above any real table, and stops an endless file.
const maxTableBytes = 64 << 20

func newTableCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "table",
		Short: "Build, verify or describe the table of solved Simpei positions",
	}
	cmd.AddCommand(newTableBuildCommand(a), newTableVerifyCommand(a), newTableStatsCommand(a))
	cmd.PersistentFlags().IntVar(&a.search.Threads, "threads", 0, "work on `N` threads (default: every core)")
	return cmd
}

func newTableBuildCommand(a *app) *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "build --output FILE",
		Short: "Solve Simpei from nothing, and write the table",
		Long: `Solve every Simpei position by retrograde analysis, and write the packed table.
It takes seconds, and gives the same bytes on every run. Nobody needs to run it
in order to play or solve: the program has the table built in.`,
		Example: "  inarow table build --output simpei.bin",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if path == "" {
				return usagef("--output is needed, to name the file to write")
			}
			var data []byte
			err := a.overPositions("solving", func(work solver.Options) (err error) {
				data, err = solver.Build(cmd.Context(), work)
				return err
			})
			if err != nil {
				return err
			}
			table, err := solver.Load(data)
			if err != nil {
				return err
			}
			if err := datafile.Replace(path, data); err != nil {
				return fmt.Errorf("writing %s: %w", path, err)
			}
			return reportTable(a.stdout, "Wrote "+path, table)
		},
	}
	cmd.Flags().StringVarP(&path, "output", "o", "", "write the table to `FILE`")
	return cmd
}

func newTableVerifyCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Check every value against the values of its successors",
		Long: `Check the checksum of the built-in table, or of FILE, and then check every
position's value against those of the positions that its moves lead to.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			table, err := openTable(args)
			if err != nil {
				return err
			}
			err = a.overPositions("verifying", func(work solver.Options) error { return table.Verify(cmd.Context(), work) })
			if err != nil {
				return err
			}
			return reportTable(a.stdout, "Every value is right", table)
		},
	}
}

// overPositions runs a job that visits every position, with a progress line.
func (a *app) overPositions(label string, job func(solver.Options) error) error {
	if err := a.checkSearchFlags(); err != nil {
		return err
	}
	meter := progress.Start(a.stderr, label, solver.Positions)
	defer meter.Done()
	return job(solver.Options{Threads: a.threads(), Progress: func(done int) { meter.Set(int64(done)) }})
}

// openTable returns the table in the file that args name, or else the built-in one.
func openTable(args []string) (*solver.Solver, error) {
	if len(args) == 0 {
		return solver.New(), nil
	}
	return datafile.Load(args[0], maxTableBytes, solver.Load)
}

func reportTable(w io.Writer, heading string, table *solver.Solver) error {
	info, err := table.Info()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s: %d positions in %d bytes, format %d, checksum %08x\n",
		heading, solver.Positions, info.Bytes, info.Version, info.Checksum)
	return err
}
