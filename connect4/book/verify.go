package book

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Verify checks every block's checksum, that every position is there, and that
// every score before the deepest layer follows from its successors'. Then it
// searches sample positions of the deepest layer again, chosen by seed, and
// returns how many that was.
func (b *Book) Verify(ctx context.Context, sample int, seed uint64, search Search) (searched int, err error) {
	if err := cmp.Or(b.opened(), search.complete()); err != nil {
		return 0, err
	}
	if sample < 0 {
		return 0, fmt.Errorf("can't search a sample of %d positions", sample)
	}
	for number := range len(b.blocks) / blockSize {
		if _, err := b.block(number); err != nil {
			return 0, err
		}
	}
	layers := b.index.layers(b.plies)
	for plies, layer := range layers {
		for _, p := range layer {
			want, err := b.required(p)
			if err == nil && plies < b.plies {
				want, err = minimax(p, b.required)
			}
			if err == nil {
				err = b.expect(p, want, "its successors give")
			}
			if err != nil {
				return 0, err
			}
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
	}

	deepest := layers[b.plies]
	if sample < len(deepest) {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(deepest), func(i, j int) { deepest[i], deepest[j] = deepest[j], deepest[i] })
		deepest = deepest[:sample]
	}
	return len(deepest), b.searchAgain(ctx, deepest, search)
}

func (b *Book) searchAgain(ctx context.Context, positions []connect4.Position, search Search) error {
	var done atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(search.Workers)
	for _, p := range positions {
		group.Go(func() error {
			score, err := search.Score(ctx, p)
			if err != nil {
				return err
			}
			search.Progress(int(done.Add(1)), len(positions))
			return b.expect(p, score, "a search gives")
		})
	}
	return group.Wait()
}

// required is Score for a position that the book must have.
func (b *Book) required(p connect4.Position) (int, error) {
	score, found, err := b.Score(p)
	if err == nil && !found {
		err = damaged("it lacks %s", p)
	}
	return score, err
}

func (b *Book) expect(p connect4.Position, want int, source string) error {
	score, err := b.required(p)
	if err == nil && score != want {
		err = damaged("it scores %s as %d, but %s %d", p, score, source, want)
	}
	return err
}

// Count is the positions at one ply, by their outcome for the first player.
// Mirror images count separately, and finished games are included.
type Count struct{ Won, Drawn, Lost int }

// Census returns the Count for each ply, from 0 to the book's depth.
func (b *Book) Census() ([]Count, error) {
	if err := b.opened(); err != nil {
		return nil, err
	}
	counts := make([]Count, b.plies+1)
	add := func(p connect4.Position, forMover int) {
		if p.Turn() == game.Second {
			forMover = -forMover
		}
		images := 2
		if p == p.Mirror() {
			images = 1
		}
		switch count := &counts[p.Plies()]; {
		case forMover > 0:
			count.Won += images
		case forMover < 0:
			count.Lost += images
		default:
			count.Drawn += images
		}
	}

	finished := make([]bool, b.index.layerStart[b.plies+1])
	for plies, layer := range b.index.layers(b.plies) {
		for _, p := range layer {
			score, err := b.required(p)
			if err != nil {
				return nil, err
			}
			add(p, score)
			for column := range connect4.Column(columns) {
				if plies == b.plies || !p.CanPlay(column) || !p.Wins(column) {
					continue
				}
				if end := p.Play(column); !finished[b.index.place(end)] {
					finished[b.index.place(end)] = true
					add(end, -1)
				}
			}
		}
	}
	return counts, nil
}
