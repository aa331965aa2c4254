package tournament

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// Plan is one game's tournament. A game between near neighbours says the most
// about both, so nobody meets a player that is far above or below.
type Plan struct {
	Kind *games.Kind
	Seed uint64
	// Depth replaces the clock of any level that has one.
	Depth int
	// StepGames is what each rung plays against the one below. It plays a
	// quarter as many against the one below that.
	StepGames int
	// PlacingGames is what each other level plays, unless Slow has fewer for it.
	PlacingGames int
	Slow         map[string]int
	// Outsiders play every rung, as a check.
	Outsiders []Outsider

	// Concurrency is the number of games at once. It never changes a result.
	Concurrency int
	// Journal may be nil.
	Journal *Journal
	// Played, if set, is told of each match.
	Played func(Pairing)
}

// Outsider is a player that has no part in the ratings.
type Outsider struct {
	Name  string
	New   match.Entrant
	Games int
}

// contestant's signature changes with its play, if that is known.
type contestant struct {
	name, signature string
	entrant         match.Entrant
}

// Play plays the tournament.
func (p Plan) Play(ctx context.Context) (Results, error) {
	results := Results{Version: ResultsVersion, Seed: p.Seed, Depth: p.Depth, Signatures: map[string]string{}}
	var rungs []contestant
	for _, level := range p.Kind.Ladder {
		signature, err := Signature(ctx, p.Kind, level)
		if err != nil {
			return Results{}, err
		}
		results.Signatures[level.ID] = signature
		rungs = append(rungs, contestant{level.ID, signature, afresh(p.Kind, level)})
	}
	r := round{Plan: p, ctx: ctx}
	for i, rung := range rungs {
		for below, count := range []int{p.StepGames, p.StepGames / 4} {
			if i > below {
				results.Pairings.add(r.meet(rung, rungs[i-1-below], count, 0))
			}
		}
	}

	// The other levels, weakest first, each walk the ladder in pairs of games: a
	// step up after winning one, and a step down after losing one.
	at := 0
	for _, id := range slices.Concat([]string{anchor}, p.Kind.Levels()) {
		level, err := p.Kind.Level(id)
		if err != nil {
			return Results{}, err
		}
		walker := contestant{name: id, entrant: afresh(p.Kind, level)}
		for pair := range cmp.Or(p.Slow[id], p.PlacingGames) / 2 {
			met := r.meet(walker, rungs[at], 2, pair)
			results.Pairings.add(met)
			at = min(max(at+cmp.Compare(met.Score().Wins, met.Score().Losses), 0), len(rungs)-1)
		}
	}

	for _, o := range p.Outsiders {
		for _, rung := range rungs {
			results.Checks.add(r.meet(rung, contestant{name: o.Name, entrant: o.New}, o.Games, 0))
		}
	}
	return results, r.err
}

// round plays matches until one fails.
type round struct {
	Plan
	ctx context.Context
	err error
}

// meet plays a match, whose seed depends on nothing that was played before.
// Number tells apart the matches of the same two players.
func (r *round) meet(a, b contestant, count, number int) Pairing {
	met := Pairing{A: a.name, B: b.name}
	if r.err != nil {
		return met
	}
	title := fmt.Sprintln(r.Kind.ID, r.Seed, a.name, b.name, number)
	key := fmt.Sprintf("%x %d %d %s %s", digest(title), count, r.Depth, a.signature, b.signature)
	if known, ok := r.Journal.find(key); ok {
		return known
	}
	_, r.err = match.Run(r.ctx, r.Kind.Start, a.entrant, b.entrant, match.Options{
		Games: count, Seed: digest(title), Limits: game.Limits{Depth: r.Depth}, Concurrency: r.Concurrency,
		Finished: func(record match.Record) error {
			tally := &met.First
			if record.SideOfA == game.Second {
				tally = &met.Second
			}
			tally[game.Win-record.Outcome()]++
			return record.Forfeit
		},
	})
	if r.err == nil {
		r.err = r.Journal.keep(key, met)
	}
	if r.err == nil && r.Played != nil {
		r.Played(met)
	}
	return met
}

func digest(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

// afresh plays a level as the page does, with a new player for each move.
func afresh(kind *games.Kind, level games.Level) match.Entrant {
	return func(seed uint64) game.Player {
		seeds := rand.NewPCG(seed, 0)
		return game.PlayerFunc(func(ctx context.Context, g game.Game, limits game.Limits) (game.Choice, error) {
			return level.New(kind.Analyzer, seeds.Uint64()).Choose(ctx, g, limits)
		})
	}
}

// Signature is a digest of how a rung plays a few games against itself. It takes
// in the depths and node counts, so a change shows even where the moves are the same.
func Signature(ctx context.Context, kind *games.Kind, level games.Level) (string, error) {
	const signatureGames = 4
	h := fnv.New64a()
	for seed := range uint64(signatureGames) {
		player := afresh(kind, level)(seed)
		for g := kind.Start; g.Result() == game.Ongoing; {
			choice, err := player.Choose(ctx, g, game.Limits{})
			if err == nil {
				g, err = g.Play(choice.Move)
			}
			if err != nil {
				return "", fmt.Errorf("%s: %w", level.ID, err)
			}
			fmt.Fprintln(h, choice.Move, choice.Depth, choice.Nodes)
		}
	}
	return fmt.Sprintf("%016x", h.Sum64()), nil
}
