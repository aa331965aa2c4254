// Command tournament plays the seeded tournament of every game's levels, and
// writes the results, the ratings and docs/ratings.md. Run it from the module's root.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/mcts"
	"github.com/inarow/inarow/internal/tournament"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
)

var plans = map[string]tournament.Plan{
	connect4.ID: {
		Nodes: 6_000_000, StepGames: 1000, PlacingGames: 1000, Slow: map[string]int{"expert": 60, "perfect": 200},
		Outsiders: slices.Concat(outsiders(mcts.Connect4, 100, 3, 10, 30, 100, 300), outsiders(mcts.Connect4, 60, 1000), outsiders(mcts.Connect4, 40, 5000), outsiders(mcts.Connect4, 30, 20000)),
		Trials:    []tournament.Trial{{Opponent: "hard", Games: 200}, {Opponent: "rung-12", Games: 200}, {Opponent: "expert", Games: 100}},
	},
	simpei.ID: {
		StepGames: 1000, PlacingGames: 1000,
		Outsiders: slices.Concat(outsiders(mcts.Simpei, 100, 3, 10, 30, 100, 300), outsiders(mcts.Simpei, 60, 1000), outsiders(mcts.Simpei, 40, 5000)),
		Trials:    []tournament.Trial{{Opponent: "rung-11", Games: 1000}, {Opponent: "rung-12", Games: 1000}},
	},
}

func outsiders(players func(playouts int) match.Entrant, games int, budgets ...int) (list []tournament.Outsider) {
	for _, playouts := range budgets {
		list = append(list, tournament.Outsider{Name: fmt.Sprintf("%d playouts", playouts), New: players(playouts), Games: games})
	}
	return list
}

func main() {
	var common tournament.Plan
	flag.Uint64Var(&common.Seed, "seed", 1, "the `SEED` of every game")
	flag.IntVar(&common.Concurrency, "threads", runtime.GOMAXPROCS(0), "play `N` games at once")
	journal := flag.String("journal", "", "keep finished matches in `FILE`, and don't play them again unless a rung has changed")
	refit := flag.Bool("refit", false, "play nothing, and make the ratings and their page again from the kept results")
	flag.Parse()
	if flag.NArg() > 0 || common.Concurrency < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(common, *journal, *refit); err != nil {
		fmt.Fprintln(os.Stderr, "tournament:", err)
		os.Exit(1)
	}
}

func run(common tournament.Plan, journal string, refit bool) (err error) {
	if _, err := os.Stat("internal/games"); err != nil {
		return fmt.Errorf("run this from the module's root: %w", err)
	}
	var results map[string]tournament.Results
	if refit {
		results, err = tournament.ReadResults(os.DirFS("."), all.Games)
	} else {
		results, err = play(common, journal)
	}
	if err != nil {
		return err
	}
	files, err := tournament.Files(all.Games, results)
	for path, content := range files {
		if err == nil {
			err = datafile.Replace(path, content)
		}
	}
	return err
}

func play(common tournament.Plan, journal string) (map[string]tournament.Results, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	catalog, err := all.Games.Open(games.Options{Threads: common.Concurrency})
	if err != nil {
		return nil, err
	}
	defer catalog.Close()
	if journal != "" {
		if common.Journal, err = tournament.OpenJournal(journal); err != nil {
			return nil, err
		}
		defer common.Journal.Close()
	}

	results := map[string]tournament.Results{}
	for _, kind := range catalog {
		plan, ok := plans[kind.ID]
		if !ok {
			continue
		}
		plan.Kind, plan.Seed, plan.Concurrency, plan.Journal = kind, common.Seed, common.Concurrency, common.Journal
		last := ""
		plan.Playing = func(a, b string) {
			if a != last {
				fmt.Fprintf(os.Stderr, "%s: %s against %s\n", kind.ID, a, b)
			}
			last = a
		}
		if results[kind.ID], err = plan.Play(ctx); err != nil {
			return nil, err
		}
	}
	return results, nil
}
