package budget

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

func TestTheClockStopsWhileOthersHaveTheCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const step = time.Millisecond
		pool, thought := cores.NewPool(1), make(chan time.Duration)
		for client := range 3 {
			go pool.Run(t.Context(), client, func(ctx context.Context) {
				var worked time.Duration
				for allowed := New(ctx, game.Limits{}); !allowed.Spent(0); worked += step {
					time.Sleep(step)
				}
				thought <- worked
			})
		}
		for range 3 {
			if got := <-thought; (got - Usual).Abs() > step {
				t.Errorf("it thought for %v", got)
			}
		}
		time.Sleep(time.Second) // for the pool's last timer
	})
}
