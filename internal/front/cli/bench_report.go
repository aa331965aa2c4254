package cli

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/bench"
)

// benchRow is one solver's result on one set.
type benchRow struct {
	Set       string  `json:"set"`
	Solver    string  `json:"solver"`
	Positions int     `json:"positions"`
	Wrong     int     `json:"wrong"`
	Nodes     uint64  `json:"nodes"`
	Seconds   float64 `json:"seconds"`
	// Ratio is a peer's time over ours.
	Ratio     float64 `json:"ratio,omitempty"`
	Signature uint64  `json:"signature,omitempty"`
}

// benchReport prints each set's rows as soon as it is done, so its columns are
// sized beforehand.
type benchReport struct {
	out                   io.Writer
	asJSON                bool
	setWidth, solverWidth int
	// signed says that our node count repeats exactly.
	signed, begun bool
	wrong         int
}

func newBenchReport(out io.Writer, asJSON bool, sets []bench.Set, contenders []bench.Contender) *benchReport {
	r := &benchReport{out: out, asJSON: asJSON, setWidth: len("set")}
	for _, set := range sets {
		r.setWidth = max(r.setWidth, utf8.RuneCountInString(set.Name))
	}
	for _, contender := range contenders {
		r.solverWidth = max(r.solverWidth, utf8.RuneCountInString(contender.Name))
	}
	return r
}

// add prints the totals of a set, of which the first is ours.
func (r *benchReport) add(set string, totals []bench.Total) error {
	ours := totals[0]
	if ours.Positions == 0 {
		return nil
	}
	var text strings.Builder
	if !r.asJSON && !r.begun {
		last := ""
		if len(totals) > 1 {
			last = "ratio"
		}
		r.line(&text, "set", "solver", "positions", "wrong", "mean ms", "mean nodes", last)
	}
	r.begun = true
	for i, total := range totals {
		r.wrong += total.Wrong
		row := benchRow{Set: set, Solver: total.Name, Positions: total.Positions, Wrong: total.Wrong, Nodes: total.Nodes, Seconds: total.Time.Seconds()}
		if i > 0 {
			row.Ratio = float64(total.Time) / float64(max(ours.Time, time.Nanosecond))
		} else if r.signed {
			row.Signature = total.Nodes
		}
		if !r.asJSON {
			r.row(&text, row, i > 0)
		} else if err := api.Encode(&text, row); err != nil {
			return err
		}
	}
	if r.signed && !r.asJSON {
		fmt.Fprintf(&text, "signature %d\n", ours.Nodes)
	}
	_, err := io.WriteString(r.out, text.String())
	return err
}

func (r *benchReport) row(text *strings.Builder, row benchRow, peer bool) {
	count, ratio := float64(row.Positions), ""
	if peer {
		ratio = fmt.Sprintf("%.2f", row.Ratio)
	}
	r.line(text, row.Set, row.Solver, fmt.Sprint(row.Positions), fmt.Sprint(row.Wrong),
		fmt.Sprintf("%.4f", 1000*row.Seconds/count), fmt.Sprintf("%.0f", float64(row.Nodes)/count), ratio)
}

func (r *benchReport) line(text *strings.Builder, set, solver, positions, wrong, ms, nodes, ratio string) {
	line := fmt.Sprintf("%-*s  %-*s  %9s  %5s  %11s  %10s  %7s", r.setWidth, set, r.solverWidth, solver, positions, wrong, ms, nodes, ratio)
	text.WriteString(strings.TrimRight(line, " ") + "\n")
}
