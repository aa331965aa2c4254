package games

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/game"
)

// Perft counts the paths of exactly depth moves from g, on every core. A won
// game has no further moves. Like exact values, the count ignores repetition.
func (d *Descriptor) Perft(ctx context.Context, g game.Game, depth int) (uint64, error) {
	paths := d.Paths
	if paths == nil {
		paths = plainPaths
	}
	var total atomic.Uint64
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, move := range g.Legal() {
		group.Go(func() error {
			next, err := g.Play(move)
			if err == nil {
				total.Add(paths(ctx, next, depth-1))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	return total.Load(), ctx.Err()
}

func plainPaths(ctx context.Context, g game.Game, depth int) (paths uint64) {
	if depth == 0 || ctx.Err() != nil {
		return 1
	}
	for _, move := range g.Legal() {
		next, _ := g.Play(move) // it is legal
		paths += plainPaths(ctx, next, depth-1)
	}
	return paths
}
