package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/inarow/inarow/game"
)

// queuePerThread keeps the wait behind expert's searches to a few seconds.
const queuePerThread = 8

var errBusy = refusal(codeBusy, "every core is searching and the queue is full: try again shortly")

// admission lets one search run for each thread, and a few more wait in order.
// A value in a channel is a place taken.
type admission struct {
	running  chan struct{}
	admitted chan struct{} // running or waiting
}

func newAdmission(threads int) *admission {
	return &admission{
		running:  make(chan struct{}, threads),
		admitted: make(chan struct{}, threads*(1+queuePerThread)),
	}
}

func (a *admission) run(ctx context.Context, search func(context.Context) error) error {
	select {
	case a.admitted <- struct{}{}:
		defer func() { <-a.admitted }()
	default:
		return errBusy
	}
	select {
	case a.running <- struct{}{}:
		defer func() { <-a.running }()
		return search(ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *admission) waiting() int { return max(0, len(a.admitted)-len(a.running)) }

// search runs work when a core is free. Its context ends when the client goes
// or the time is up.
func (s *Server) search(r *http.Request, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(r.Context(), s.config.SearchTimeout)
	defer cancel()
	err := s.searches.run(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return &game.Error{
			Code:   codeTimeout,
			Detail: "the search took longer than the limit of " + s.config.SearchTimeout.String(),
			Params: map[string]string{"retry_after": "10"},
		}
	}
	return err
}
