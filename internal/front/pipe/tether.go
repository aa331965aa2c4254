package pipe

import (
	"bufio"
	"context"
	"io"
	"sync"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
)

// Tether runs a command for a client, and stops it when in ends. The command's lines
// come after the greeting, and before a reply that says how it ended. It may have the
// client as a player.
func Tether(ctx context.Context, in io.Reader, out io.Writer, command func(ctx context.Context, client game.Player) error) error {
	if err := api.Encode(out, greeting{Version}); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	moves := make(chan string)
	go func() {
		defer stop()
		for lines := bufio.NewScanner(in); ctx.Err() == nil && lines.Scan(); {
			select {
			case moves <- lines.Text():
			case <-ctx.Done():
			}
		}
	}()
	if err := command(ctx, &client{out: out, moves: moves}); err != nil {
		return refusal(err).write(out)
	}
	return reply{Answer: "done"}.write(out)
}

// client is a player with no clock, who is asked one question at a time.
type client struct {
	asking sync.Mutex
	out    io.Writer
	moves  <-chan string
}

// turn asks the client for a line with its move.
type turn struct {
	Ask string `json:"ask"`
	Pos string `json:"pos"`
}

func (c *client) Choose(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
	c.asking.Lock()
	defer c.asking.Unlock()
	if err := api.Encode(c.out, turn{"move", g.String()}); err != nil {
		return game.Choice{}, err
	}
	select {
	case move := <-c.moves:
		return game.Choice{Move: move}, nil
	case <-ctx.Done():
		return game.Choice{}, ctx.Err()
	}
}
