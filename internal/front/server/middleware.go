package server

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/lines"
)

const (
	// maxRequestBytes bounds a URL, and a body that is no file.
	maxRequestBytes = lines.MaxBytes
	// statusClientGone stands in logs and metrics for an abandoned request.
	statusClientGone = 499

	// contentSecurityPolicy is followed by who may frame the page.
	contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
		"img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors "
)

// ServeHTTP applies the limits and headers that every route shares, and records
// the request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	header := w.Header()
	header.Set("Content-Security-Policy", s.policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")

	if s.stripPrefix(w, r) {
		return
	}
	recorded := &recorder{ResponseWriter: w}
	mux, pattern := s.router.find(r, r.Method)
	bodyLimit := cmp.Or(s.router.bodyLimits[pattern], maxRequestBytes)
	r.Body = http.MaxBytesReader(w, r.Body, bodyLimit)
	defer func() {
		if fault := recover(); fault != nil {
			s.refuse(recorded, r, fmt.Errorf("panic: %v\n%s", fault, debug.Stack()))
		}
		s.record(r, pattern, recorded, time.Since(began))
	}()
	if s.shareWithOrigin(recorded, r) {
		return
	}
	err := s.screen(r, bodyLimit)
	if err == nil && mux == nil {
		err = s.router.miss(recorded, r)
	}
	if err != nil {
		s.refuse(recorded, r, err)
		return
	}
	mux.ServeHTTP(recorded, r)
}

// screen refuses what no route should see.
func (s *Server) screen(r *http.Request, bodyLimit int64) error {
	if err := s.checkHost(r); err != nil {
		return err
	}
	if len(r.RequestURI) > maxRequestBytes {
		return fmt.Errorf("the URL is %w", lines.ErrTooLong)
	}
	if r.ContentLength > bodyLimit {
		return bodyTooLarge(bodyLimit)
	}
	// URL.Query silently drops a pair that it can't read, which would turn
	// pos=4;4 or pos=4%4 into the empty board.
	r.URL.RawQuery = strings.ReplaceAll(r.URL.RawQuery, ";", "%3B")
	if _, err := url.ParseQuery(r.URL.RawQuery); err != nil {
		return refusal(api.CodeBadParameter, "the query can't be read: %v", err)
	}
	if s.guard.Check(r) != nil {
		return refusal(codeCrossSite, "a page on another site may not change anything here")
	}
	return nil
}

// record logs and counts a request. It leaves out headers, which may hold a
// seat's secret, and the query, which may be long.
func (s *Server) record(r *http.Request, pattern string, w *recorder, took time.Duration) {
	const longestPath = 200
	status := cmp.Or(w.status, http.StatusOK)
	s.metrics.observe(cmp.Or(pattern, "none"), status, took)
	s.log.LogAttrs(r.Context(), slog.LevelInfo, "request",
		slog.String("method", r.Method),
		slog.String("path", r.URL.Path[:min(len(r.URL.Path), longestPath)]),
		slog.Int("status", status),
		slog.Int64("bytes", w.bytes),
		slog.Float64("ms", float64(took.Microseconds())/1000),
		slog.String("client", s.client(r).String()),
	)
}

// recorder notes a response's status and size.
type recorder struct {
	http.ResponseWriter
	status int
	bytes  int64
}

func (r *recorder) WriteHeader(status int) {
	r.status = cmp.Or(r.status, status)
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Write(p []byte) (int, error) {
	n, err := r.ResponseWriter.Write(p)
	r.bytes += int64(n)
	return n, err
}

// Unwrap lets an http.ResponseController take over the connection.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
