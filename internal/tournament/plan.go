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
	// Nodes replaces the clock of any level that has one.
	Nodes uint64
	// StepGames is what each rung plays against the one below. It plays a
	// quarter as many against the one below that.
	StepGames int
	// PlacingGames is what each other level plays, unless Slow has fewer for it.
	PlacingGames int
	Slow         map[string]int
	// Outsiders play every rung, as a check.
	Outsiders []Outsider
	Trials    []Trial

	// Concurrency is the number of games at once. It never changes a result.
	Concurrency int
	// Journal may be nil.
	Journal *Journal
	// Playing, if set, is told of each match as it begins.
	Playing func(a, b string)
}

// Outsider is a player that has no part in the ratings. Against a rung that wins
// or loses the whole first fifth of their games, it plays no more.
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
	r := round{Plan: p, ctx: ctx}
	results := Results{Version: ResultsVersion, Seed: p.Seed, Nodes: p.Nodes, Signatures: map[string]string{}}
	for _, level := range p.Kind.Ladder {
		signature, err := Signature(ctx, p.Kind, level)
		if err != nil {
			return Results{}, err
		}
		results.Signatures[level.ID] = signature
	}
	r.signatures = results.Signatures
	r.steps(&results.Pairings)
	r.placings(&results.Pairings)
	results.Checks, results.Trials = r.checks(), r.trials()
	return results, r.err
}

// round plays matches until one fails.
type round struct {
	Plan
	ctx        context.Context
	signatures map[string]string
	err        error
}

func (r *round) level(id string) contestant {
	level, err := r.Kind.Level(id)
	r.err = cmp.Or(r.err, err)
	return contestant{id, r.signatures[id], afresh(r.Kind, level)}
}

func (r *round) steps(played *Pairings) {
	rungs := r.Kind.Rungs()
	for i, rung := range rungs {
		for below, count := range []int{r.StepGames, r.StepGames / 4} {
			if i > below {
				played.add(r.meet(r.level(rung), r.level(rungs[i-1-below]), count, 0))
			}
		}
	}
}

// placings has the other levels, weakest first, each walk the ladder in pairs of
// games: a step up after winning one, and a step down after losing one. Ties go
// each way in turn, since between exact players every pair is a tie.
func (r *round) placings(played *Pairings) {
	rungs, at := r.Kind.Rungs(), 0
	for _, id := range slices.Concat([]string{anchor}, r.Kind.Levels()) {
		for pair := range cmp.Or(r.Slow[id], r.PlacingGames) / 2 {
			met := r.meet(r.level(id), r.level(rungs[at]), 2, pair)
			played.add(met)
			step := cmp.Or(cmp.Compare(met.Score().Wins, met.Score().Losses), pair%2*2-1)
			at = min(max(at+step, 0), len(rungs)-1)
		}
	}
}

func (r *round) checks() (played Pairings) {
	for _, o := range r.Outsiders {
		outsider, fifth := contestant{name: o.Name, entrant: o.New}, max(o.Games/10*2, 2)
		for _, rung := range r.Kind.Rungs() {
			met := r.meet(r.level(rung), outsider, fifth, 0)
			played.add(met)
			if score := met.Score(); max(score.Wins, score.Losses) < fifth && o.Games > fifth {
				played.add(r.meet(r.level(rung), outsider, o.Games-fifth, 1))
			}
		}
	}
	return played
}

// meet plays a match. Number tells apart the matches of the same two players.
func (r *round) meet(a, b contestant, count, number int) Pairing {
	return r.once(a, b, count, number, func(met *Pairing, seed uint64) error {
		_, err := match.Run(r.ctx, r.Kind.Start, a.entrant, b.entrant, match.Options{
			Games: count, Seed: seed, Limits: game.Limits{Nodes: r.Nodes}, Concurrency: r.Concurrency,
			Finished: func(record match.Record) error {
				met.as(record.SideOfA).count(record.Outcome())
				return record.Forfeit
			},
		})
		return err
	})
}

// once returns a match from the journal, or else plays it, with a seed that
// depends on nothing that was played before.
func (r *round) once(a, b contestant, count int, label any, play func(met *Pairing, seed uint64) error) Pairing {
	met := Pairing{A: a.name, B: b.name}
	if r.err != nil {
		return met
	}
	seed := digest(fmt.Sprintln(r.Kind.ID, r.Seed, a.name, b.name, label))
	key := fmt.Sprintf("%x %d %d %s %s", seed, count, r.Nodes, a.signature, b.signature)
	if known, ok := r.Journal.find(key); ok {
		return known
	}
	if r.Playing != nil {
		r.Playing(a.name, b.name)
	}
	if r.err = play(&met, seed); r.err == nil {
		r.err = r.Journal.keep(key, met)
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
	const signatureGames = 3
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
