package bot

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

func TestExpertsClockStopsWhileOthersHaveTheCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const step = time.Millisecond
		pool, thought := cores.NewPool(1), make(chan time.Duration)
		for client := range 3 {
			go pool.Run(t.Context(), client, func(ctx context.Context) {
				var worked time.Duration
				for allowed := newBudget(ctx, game.Limits{}); !allowed.spent(0); worked += step {
					time.Sleep(step)
				}
				thought <- worked
			})
		}
		for range 3 {
			if got := <-thought; (got - expertTime).Abs() > step {
				t.Errorf("it thought for %v", got)
			}
		}
		time.Sleep(time.Second) // for the pool's last timer
	})
}
