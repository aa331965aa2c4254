package sample

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/pipeline"
	"github.com/inarow/inarow/internal/progress"
)

// Format is how a set is written.
type Format string

// The formats.
const (
	CSV       Format = "csv"
	JSONLines Format = "jsonl"
)

// Write solves the positions, and writes a line for each. When ctx ends, it has
// written whole lines, which begin the full output.
func (s *Set) Write(ctx context.Context, w io.Writer, format Format, meter *progress.Meter) error {
	out := bufio.NewWriterSize(w, 32<<10) // its errors stick, and Flush returns them
	if format == CSV {
		_ = writeRow(out, header(s.kind))
	}
	type line struct {
		text []byte
		err  error
	}
	solve := func(ctx context.Context, pos string) (l line) {
		l.text, l.err = s.line(ctx, pos, format)
		return l
	}
	meter.SetTotal(int64(len(s.positions)))
	var failure error
	for l := range pipeline.Map(ctx, slices.Values(s.positions), s.threads, solve, func() { _ = out.Flush() }) {
		if failure = l.err; failure != nil {
			break
		}
		if _, err := out.Write(l.text); err != nil {
			break
		}
		meter.Add(1)
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the positions: %w", err)
	}
	return cmp.Or(ctx.Err(), failure)
}

func (s *Set) line(ctx context.Context, pos string, format Format) ([]byte, error) {
	g, err := s.kind.Parse(pos)
	if err != nil {
		return nil, err
	}
	analysis, err := api.Analyze(ctx, api.AnalysisRequest{Position: api.Position{Kind: s.kind, Game: g}, Query: games.Query{EveryMove: true}})
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if format == CSV {
		err = writeRow(&text, row(s.kind, g, analysis))
	} else {
		err = api.Encode(&text, analysis)
	}
	return text.Bytes(), err
}

func writeRow(w io.Writer, cells []string) error { return csv.NewWriter(w).WriteAll([][]string{cells}) }

// hasColumnScores reports whether each move can have a column of the table.
func hasColumnScores(kind *games.Kind) bool { return kind.Size.Columns > 0 && kind.Score != nil }

func header(kind *games.Kind) []string {
	names := []string{"pos", "ply", "outcome", "plies_left"}
	if !hasColumnScores(kind) {
		return append(names, "move_values")
	}
	names = append(names, "score")
	for _, move := range kind.Start.Legal() {
		names = append(names, "score_"+move)
	}
	return names
}

func row(kind *games.Kind, g game.Game, a api.Analysis) []string {
	// The spaces keep pandas and spreadsheets from reading 30 moves as a number.
	pos := cmp.Or(strings.Join(g.Moves(), " "), a.Pos)
	cells := []string{pos, strconv.Itoa(g.Len()), a.Value.Outcome.String(), strconv.Itoa(a.Value.Plies)}
	if !hasColumnScores(kind) {
		values := make([]string, len(a.Moves))
		for i, m := range a.Moves {
			values[i] = m.Move + "=" + game.Value{Outcome: m.Value.Outcome, Plies: m.Value.Plies}.String()
		}
		return append(cells, strings.Join(values, "; "))
	}
	columns := kind.Start.Legal()
	scores := make([]string, len(columns))
	for _, m := range a.Moves {
		scores[slices.Index(columns, m.Move)] = strconv.Itoa(*m.Value.Score)
	}
	return slices.Concat(cells, []string{strconv.Itoa(*a.Value.Score)}, scores)
}
