package match

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"github.com/inarow/inarow/game"
)

// Random returns a player of any game that gives every legal move the same
// chance. It is for one goroutine at a time.
func Random(seed uint64) game.Player {
	state := rand.NewPCG(seed, 0)
	dice := rand.New(state)
	return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
		_, err := game.InPlay[game.Game](g)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return game.Choice{}, err
		}
		// The game is stirred in for callers who make a new player, with the
		// same seed, for each move: they would get the same draw all game.
		digest := fnv.New64a()
		digest.Write([]byte(g.String()))
		state.Seed(state.Uint64()^digest.Sum64(), state.Uint64())
		legal := g.Legal()
		if len(legal) == 0 {
			return game.Choice{}, fmt.Errorf("%s has no legal move, and is not over", g)
		}
		return game.Choice{Move: legal[dice.IntN(len(legal))]}, nil
	})
}
