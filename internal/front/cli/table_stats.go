package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/simpei/solver"
)

func newTableStatsCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "stats [FILE]",
		Short: "Count the won, lost, drawn and reachable positions",
		Long: `Print the census of the built-in table, or of FILE, by the number of pieces on
the board. Positions count once for all 8 symmetries, and are won or lost for
the side to move. Into a pipe or file, the columns are separated by tabs.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			table, err := openTable(args)
			if err != nil {
				return err
			}
			var stats tableStats
			if stats.Info, err = table.Info(); err != nil {
				return err
			}
			err = a.overPositions("counting", func(work solver.Options) (err error) {
				stats.Census, err = table.Census(cmd.Context(), work)
				return err
			})
			switch {
			case err != nil:
				return err
			case asJSON:
				return api.Encode(a.stdout, stats)
			case isTerminal(a.stdout):
				return stats.writeAligned(a.stdout)
			default:
				return stats.writeTabbed(a.stdout)
			}
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object, with the table's size and checksum")
	return cmd
}

type tableStats struct {
	solver.Info
	Census []solver.Tally `json:"census"`
}

func (s tableStats) writeTabbed(w io.Writer) error {
	text := "# pieces\tpositions\twon\tlost\tdrawn\tlongest win (plies)\treachable from the start\n"
	for _, tally := range s.Census {
		text += fmt.Sprintf("%d\t%s\n", tally.Pieces, tallyColumns(tally))
	}
	_, err := io.WriteString(w, text)
	return err
}

func (s tableStats) writeAligned(w io.Writer) error {
	aligned := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(aligned, "pieces\tpositions\twon\tlost\tdrawn\tlongest win\treachable\t\n")
	var all solver.Tally
	for _, tally := range s.Census {
		fmt.Fprintf(aligned, "%d\t%s\t\n", tally.Pieces, tallyColumns(tally))
		all.Positions += tally.Positions
		all.Won += tally.Won
		all.Lost += tally.Lost
		all.Drawn += tally.Drawn
		all.LongestWin = max(all.LongestWin, tally.LongestWin)
		all.Reachable += tally.Reachable
	}
	fmt.Fprintf(aligned, "all\t%s\t\n", tallyColumns(all))
	return aligned.Flush()
}

func tallyColumns(t solver.Tally) string {
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%d\t%d", t.Positions, t.Won, t.Lost, t.Drawn, t.LongestWin, t.Reachable)
}
