package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/pipe"
)

// clientWord is the PLAYER that stands for the program at the other end of the pipe.
const clientWord = "client"

func newPipeCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pipe [COMMAND…]",
		Short: "Serve the Python package, on standard input and output",
		Long: `Answer the Python package's requests, or run one COMMAND for it. Either stops at
once when standard input ends. docs/pipe.md has the protocol.`,
		Hidden: true,
	}
	a.searchFlags(cmd)
	cmd.Flags().SetInterspersed(false)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return pipe.Tether(cmd.Context(), a.stdin, a.stdout, func(ctx context.Context, client game.Player) error {
				return a.runForClient(ctx, args, client)
			})
		}
		catalog, err := a.catalog()
		if err != nil { // which the client can show only if it comes down the pipe
			return pipe.Tether(cmd.Context(), a.stdin, a.stdout, func(context.Context, game.Player) error { return asBadParameter(err) })
		}
		env := api.Env{Games: catalog, Now: time.Now, Seed: api.RandomSeed}
		return pipe.Server{Env: env, Threads: a.threads(), Stderr: a.stderr}.Serve(cmd.Context(), a.stdin, a.stdout)
	}
	return cmd
}

// runForClient runs a command line, and gives wrong usage a code.
func (a *app) runForClient(ctx context.Context, args []string, client game.Player) error {
	inner := newApp(a.list, strings.NewReader(""), a.stdout, a.stderr)
	inner.client = client
	_, wrongUsage, err := inner.execute(ctx, args)
	if wrongUsage {
		return asBadParameter(err)
	}
	return err
}

func asBadParameter(err error) error {
	if game.CodeOf(err) != "" {
		return err
	}
	return &game.Error{Code: api.CodeBadParameter, Detail: err.Error()}
}
