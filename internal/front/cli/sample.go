package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/internal/sample"
)

type sampleFlags struct {
	request                     sample.Request
	plies, shard, split, format string
}

func newSampleCommand(a *app) *cobra.Command {
	var f sampleFlags
	cmd := &cobra.Command{
		Use:   "sample --count N",
		Short: "Write a data set of positions, with every move's exact value",
		Long: `Write N distinct positions from plausible games, in random order, with the exact
value of every move for the side that makes it. No two are mirror images. The same
flags give the same bytes, with any --threads.

  csv     pos, ply, outcome, plies_left, and then score and score_1 to score_7, or
          in simpei move_values. The moves in pos have spaces, so that it stays text.
  jsonl   the analysis route's object, as solve --json prints it.`,
		Example: `  inarow sample --count 10000 --balance --split train > train.csv
  inarow sample --count 1000 --balance --split test > test.csv
  inarow sample --game simpei --count 500 --plies 8-12 --format jsonl
  inarow sample --count 1000000 --shard 3/20 > part-3.csv`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("count") {
				return usagef("--count is needed: say how many positions to write")
			}
			return a.sample(cmd.Context(), f)
		},
	}
	a.gameFlag(cmd)
	a.searchFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.request.Count, "count", 0, "write `N` positions, in all the shards together")
	flags.StringVar(&f.plies, "plies", "", "take positions after `A-B` moves, or after A (default 8-30, and 6-20 in simpei)")
	flags.BoolVar(&f.request.Balance, "balance", false, "take as many wins, draws and losses, and as many at each ply")
	flags.BoolVar(&f.request.NoImmediateWins, "no-immediate-wins", false, "leave out positions in which a move wins at once")
	flags.StringVar(&f.split, "split", "", "take only `train` or test positions: a fixed hash makes a tenth of all test")
	flags.StringVar(&f.shard, "shard", "1/1", "write part `I/N` of the set, with I from 1 to N")
	flags.Uint64Var(&f.request.Seed, "seed", 1, "play the games of seed `N`")
	flags.StringVar(&f.format, "format", string(sample.CSV), "write `csv` or jsonl")
	complete(cmd, "split", func() []string { return []string{string(sample.Train), string(sample.Test)} })
	complete(cmd, "format", func() []string { return []string{string(sample.CSV), string(sample.JSONLines)} })
	return cmd
}

func (a *app) sample(ctx context.Context, f sampleFlags) error {
	kind, err := a.kind()
	if err != nil {
		return err
	}
	format := sample.Format(strings.ToLower(f.format))
	if format != sample.CSV && format != sample.JSONLines {
		return usagef("--format must be csv or jsonl, not %q", f.format)
	}
	request, err := f.requestFor(kind)
	if err != nil {
		return err
	}
	request.Threads = a.threads()

	meter := progress.Start(a.stderr, "choosing", 0)
	set, err := sample.Choose(ctx, request, meter)
	if meter.Done(); err != nil {
		return err
	}
	if set.Loosened {
		fmt.Fprintln(a.stderr, "note: plausible games gave too few of these positions, so some come from games with more random moves")
	}
	if isTerminal(a.stdout) { // the lines show the progress
		return set.Write(ctx, a.stdout, format, new(progress.Meter))
	}
	meter = progress.Start(a.stderr, "solving", 0)
	defer meter.Done()
	return set.Write(ctx, a.stdout, format, meter)
}

func (f sampleFlags) requestFor(kind *games.Kind) (r sample.Request, err error) {
	r = f.request
	r.Kind, r.Split = kind, sample.Split(strings.ToLower(f.split))
	var ok bool
	switch r.Shard.Number, r.Shard.Of, ok = cutNumbers(f.shard, "/"); {
	case kind.Sampling == nil:
		return r, usagef("%s has no data sets", kind.Name)
	case r.Count < 1:
		return r, usagef("--count must be at least 1, not %d", r.Count)
	case r.Split != sample.Whole && r.Split != sample.Train && r.Split != sample.Test:
		return r, usagef("--split must be train or test, not %q", f.split)
	case !ok || r.Shard.Number < 1 || r.Shard.Number > r.Shard.Of || r.Shard.Of > sample.MaxShards:
		return r, usagef("--shard must be I/N, with I from 1 to N and N at most %d, not %q", sample.MaxShards, f.shard)
	case r.Count < r.Shard.Of:
		return r, usagef("--count is the size of all the shards together, and %d can't fill %d", r.Count, r.Shard.Of)
	}
	r.Plies, err = f.pliesFor(kind)
	return r, err
}

func (f sampleFlags) pliesFor(kind *games.Kind) (games.Plies, error) {
	text, rules := f.plies, kind.Sampling
	switch {
	case text == "" && rules.Plies == games.Plies{}:
		return rules.Plies, usagef("%s needs --plies, since an early position may take hours to solve: try %d-%d",
			kind.Name, max(rules.LastPly-25, 0), rules.LastPly-15)
	case text == "":
		return rules.Plies, nil
	case !strings.Contains(text, "-"):
		text += "-" + text
	}
	first, last, ok := cutNumbers(text, "-")
	if !ok || first > last || last > rules.LastPly {
		return games.Plies{}, usagef("--plies must be A-B or A, from 0 to %d in %s and the lower first, not %q", rules.LastPly, kind.Name, f.plies)
	}
	return games.Plies{First: first, Last: last}, nil
}

// cutNumbers reads two numbers with a separator between them.
func cutNumbers(text, separator string) (first, second int, ok bool) {
	before, after, _ := strings.Cut(text, separator)
	first, err1 := strconv.Atoi(strings.TrimSpace(before))
	second, err2 := strconv.Atoi(strings.TrimSpace(after))
	return first, second, err1 == nil && err2 == nil
}
