// Package pipe is the front end for the Python package, which runs the program as
// its child. docs/pipe.md has the protocol.
//
// The end of input means that the client has gone, and stops any work at once. So
// no child outlives its parent, however that ends, on any system.
package pipe

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
)

// Server answers one client's requests, one at a time.
type Server struct {
	api.Env
	// Threads is how many positions of a batch are solved at once.
	Threads int
	// Stderr gets a batch's progress, if it is a terminal.
	Stderr io.Writer
}

// extras are the questions that only this client has.
var extras = map[string]func(Server, context.Context, request) reply{
	"solve":  Server.solve,
	"scores": Server.scores,
	"boards": Server.boards,
	"state":  Server.state,
	"level":  Server.level,
}

// Serve answers requests until in ends.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	if err := api.Encode(out, greeting{Version}); err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	requests := make(chan request)
	go func() {
		for reader := bufio.NewReader(in); ctx.Err() == nil; {
			r, err := readRequest(reader)
			if err != nil {
				stop(err)
				return
			}
			select {
			case requests <- r:
			case <-ctx.Done():
			}
		}
	}()
	for ctx.Err() == nil {
		select {
		case r := <-requests:
			if answer := s.answer(ctx, r); ctx.Err() == nil {
				if err := answer.write(out); err != nil {
					return err
				}
			}
		case <-ctx.Done():
		}
	}
	if cause := context.Cause(ctx); !errors.Is(cause, io.EOF) {
		return cause
	}
	return nil
}

func (s Server) answer(ctx context.Context, r request) reply {
	if extra := extras[r.Ask]; extra != nil {
		return extra(s, ctx, r)
	}
	i := slices.IndexFunc(api.Operations, func(o api.Operation) bool { return o.Path == r.Ask })
	if i < 0 {
		return refusal(&game.Error{Code: api.CodeNotFound, Detail: "there is no such question"})
	}
	params := map[string]string{}
	if r.Count > 0 {
		_, g, err := s.onePosition(r)
		if err != nil {
			return refusal(err)
		}
		params["pos"] = g.String()
	}
	question, err := api.Operations[i].Read(s.Env, func(name string) string { return cmp.Or(params[name], r.Params[name]) })
	if err != nil {
		return refusal(err)
	}
	answer, err := question.Answer(ctx)
	if err != nil {
		return refusal(err)
	}
	return reply{Answer: answer}
}
