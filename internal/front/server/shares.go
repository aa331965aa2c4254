package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

var errBusy = refusal(codeBusy, "every core is searching and the queue is full: try again shortly")

// onShare runs all of a handler, from reading the question to compressing the
// answer, on the client's share of the cores. The answer is sent afterwards, so
// a slow reader holds none.
func (s *Server) onShare(handler http.Handler) http.Handler {
	timeout := &game.Error{
		Code:   codeTimeout,
		Detail: "the search took longer than the limit of " + s.config.SearchTimeout.String(),
		Params: map[string]string{"retry_after": "10"},
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeoutCause(r.Context(), s.config.SearchTimeout, timeout)
		defer cancel()
		held := &heldAnswer{header: w.Header(), body: emptyBuffer()}
		defer buffers.Put(held.body)
		s.cores.Run(ctx, household(s.client(r)), func(ctx context.Context) {
			if err := ctx.Err(); err != nil {
				s.refuse(held, r.WithContext(ctx), err)
				return
			}
			handler.ServeHTTP(held, r.WithContext(ctx))
		})
		w.WriteHeader(cmp.Or(held.status, http.StatusOK))
		_, _ = w.Write(held.body.Bytes()) // it fails only when the client has gone
	})
}

// whyCutShort returns the refusal for work that the server itself ended, and
// otherwise err.
func whyCutShort(ctx context.Context, err error) error {
	if !errors.Is(err, context.Canceled) && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, cores.ErrBusy):
		return errBusy
	case game.CodeOf(cause) == codeTimeout:
		return cause
	}
	return err
}

// heldAnswer is a response that has yet to be sent.
type heldAnswer struct {
	header http.Header
	status int
	body   *bytes.Buffer
}

func (h *heldAnswer) Header() http.Header         { return h.header }
func (h *heldAnswer) WriteHeader(status int)      { h.status = cmp.Or(h.status, status) }
func (h *heldAnswer) Write(p []byte) (int, error) { return h.body.Write(p) }
