package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/game"
)

const defaultGames = 100

// Entrant makes a player for one game. [Random] and the levels of the bot
// packages are entrants. Games that run at once call it at once. If the player
// is an [io.Closer], it is closed when its game ends.
type Entrant func(seed uint64) game.Player

// Options shape a match. The zero value is 100 games, one at a time.
type Options struct {
	// Games is the number to play. Zero means two for each opening, or 100 when
	// there are none.
	Games int
	// Seed gives every player its seed. Players that repeat with a seed then
	// repeat the whole match, at any concurrency.
	Seed uint64
	// Limits are passed to both players for every move.
	Limits game.Limits
	// Openings replace the start. Each in turn is played twice, with the sides
	// exchanged.
	Openings []game.Game
	// NextOpening, if set, replaces Openings. It is asked before each pair of
	// games, so a match that stops early needs no more than it plays.
	NextOpening func(context.Context) (game.Game, error)
	// Concurrency is the number of games played at once.
	Concurrency int
	// Finished, if set, is given each game as it ends, in order and one at a
	// time. An error from it stops the match.
	Finished func(Record) error
}

// GameCount returns the number of games in the match.
func (o Options) GameCount() int { return cmp.Or(o.Games, 2*len(o.Openings), defaultGames) }

// Report is the outcome of a match.
type Report struct {
	// Score is entrant a's.
	Score
	// Records are the games, in order.
	Records []Record
}

// Run plays a against b from start. They take turns to be the first player,
// beginning with a. A player that returns an error or an illegal move forfeits
// that game.
//
// When ctx ends, Run returns its error and the games reported so far.
func Run(ctx context.Context, start game.Game, a, b Entrant, options Options) (Report, error) {
	games := options.GameCount()
	if len(options.Openings) == 0 {
		options.Openings = []game.Game{start}
	}
	if a == nil || b == nil {
		return Report{}, errors.New("a match needs two entrants")
	}
	if err := options.check(); err != nil {
		return Report{}, err
	}
	book := scorebook{finished: options.Finished, early: map[int]Record{}}
	seeds := rand.NewPCG(options.Seed, 0)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(1, options.Concurrency))
	var opening game.Game
	var noOpening error
	for i := 0; i < games && running.Err() == nil; i++ {
		if i%2 == 0 {
			if opening, noOpening = options.opening(running, i/2); noOpening != nil {
				break
			}
		}
		record := Record{Number: i + 1, SideOfA: game.First + game.Side(i%2), Game: opening, OpeningMoves: opening.Len()}
		seedA, seedB := seeds.Uint64(), seeds.Uint64()
		group.Go(func() error {
			if err := record.play(running, a(seedA), b(seedB), options.Limits); err != nil {
				return err
			}
			return book.enter(record)
		})
	}
	err := group.Wait()
	if err == nil && len(book.report.Records) < games {
		err = cmp.Or(ctx.Err(), noOpening)
	}
	return book.report, err
}

// opening returns that of a pair of games, counted from 0.
func (o Options) opening(ctx context.Context, pair int) (game.Game, error) {
	if o.NextOpening == nil {
		return o.Openings[pair%len(o.Openings)], nil
	}
	opening, err := o.NextOpening(ctx)
	if err == nil {
		_, err = game.InPlay[game.Game](opening)
	}
	if err != nil {
		return nil, fmt.Errorf("opening %d: %w", pair+1, err)
	}
	return opening, nil
}

func (o Options) check() error {
	if o.Games < 0 {
		return errors.New("the number of games is negative")
	}
	for i, opening := range o.Openings {
		if _, err := game.InPlay[game.Game](opening); err != nil {
			return fmt.Errorf("opening %d: %w", i+1, err)
		}
	}
	return nil
}

// scorebook puts games that end in any order back into the order of play.
type scorebook struct {
	mu       sync.Mutex
	report   Report
	early    map[int]Record
	finished func(Record) error
	err      error
}

func (s *scorebook) enter(record Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.early[record.Number] = record
	for s.err == nil {
		next, ended := s.early[len(s.report.Records)+1]
		if !ended {
			break
		}
		delete(s.early, next.Number)
		s.report.Records = append(s.report.Records, next)
		s.report.add(next.Outcome())
		if s.finished != nil {
			s.err = s.finished(next)
		}
	}
	return s.err
}
