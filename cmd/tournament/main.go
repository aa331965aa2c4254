// Command tournament plays the seeded tournament of every game's levels, and
// writes the results, the ratings and docs/ratings.md. Run it from the module's root.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"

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
		Depth: 18, StepGames: 200, PlacingGames: 100, Slow: map[string]int{"expert": 16},
		Outsiders: []tournament.Outsider{outsider(mcts.Connect4, 10, 10), outsider(mcts.Connect4, 100, 10), outsider(mcts.Connect4, 1000, 10)},
	},
	simpei.ID: {
		StepGames: 200, PlacingGames: 100,
		Outsiders: []tournament.Outsider{outsider(mcts.Simpei, 100, 10), outsider(mcts.Simpei, 1000, 10)},
	},
}

func outsider(players func(playouts int) match.Entrant, playouts, games int) tournament.Outsider {
	return tournament.Outsider{Name: fmt.Sprintf("%d playouts", playouts), New: players(playouts), Games: games}
}

func main() {
	seed := flag.Uint64("seed", 1, "the `SEED` of every game")
	threads := flag.Int("threads", runtime.GOMAXPROCS(0), "play `N` games at once")
	journal := flag.String("journal", "", "keep finished matches in `FILE`, and don't play them again unless a rung has changed")
	flag.Parse()
	if flag.NArg() > 0 || *threads < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*seed, *threads, *journal); err != nil {
		fmt.Fprintln(os.Stderr, "tournament:", err)
		os.Exit(1)
	}
}

func run(seed uint64, threads int, journalPath string) error {
	if _, err := os.Stat(tournament.ResultsFile(all.Games[0].ID)); err != nil {
		return errors.Join(errors.New("run this from the module's root"), err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	catalog, err := all.Games.Open(games.Options{Threads: threads})
	if err != nil {
		return err
	}
	defer catalog.Close()
	var journal *tournament.Journal
	if journalPath != "" {
		if journal, err = tournament.OpenJournal(journalPath); err != nil {
			return err
		}
		defer journal.Close()
	}

	var rated games.List
	results := map[string]tournament.Results{}
	for _, kind := range catalog {
		plan, ok := plans[kind.ID]
		if !ok {
			continue
		}
		plan.Kind, plan.Seed, plan.Concurrency, plan.Journal = kind, seed, threads, journal
		last := ""
		plan.Played = func(met tournament.Pairing) {
			if met.A != last {
				fmt.Fprintf(os.Stderr, "%s: %s\n", kind.ID, met.A)
			}
			last = met.A
		}
		if results[kind.ID], err = plan.Play(ctx); err != nil {
			return err
		}
		rated = append(rated, kind.Descriptor)
	}
	files, err := tournament.Files(rated, results)
	for path, content := range files {
		if err == nil {
			err = datafile.Replace(path, content)
		}
	}
	return err
}
