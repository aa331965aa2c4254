package catalog

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/game"
)

// Perft counts the paths of exactly depth moves from g, on every core. A won
// game has no further moves. Like exact values, the count ignores repetition.
func (k *Game) Perft(ctx context.Context, g game.Game, depth int) (uint64, error) {
	var total atomic.Uint64
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, move := range g.Legal() {
		group.Go(func() error {
			next, err := g.Play(move)
			if err == nil {
				total.Add(k.rules.perft(ctx, next, depth-1))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	return total.Load(), ctx.Err()
}
