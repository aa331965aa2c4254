package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"sync"

	"github.com/inarow/inarow/internal/problem"
)

// encodeJSON writes v as one line, with the > of a fling left readable. No
// answer is ever served as HTML.
func encodeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// buffers spares the garbage collector, whose every cycle delays the moves of a
// server with thousands of streams.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func emptyBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// writeJSON answers 200 with v.
func writeJSON(w http.ResponseWriter, v any) error {
	return writeJSONAs(w, http.StatusOK, "application/json", v)
}

func writeJSONAs(w http.ResponseWriter, status int, contentType string, v any) error {
	body := emptyBuffer()
	defer buffers.Put(body)
	err := encodeJSON(body, v)
	if err == nil {
		writeBody(w, status, contentType, body.Bytes())
	}
	return err
}

func writeBody(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only when the client has gone
}

// refuse answers with err as a problem. The cause of a fault of our own goes to
// the log, and not to the client.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	p := problem.From(err)
	switch {
	case p.Code == problem.CodeInternal && r.Context().Err() != nil:
		w.WriteHeader(statusClientGone)
		return
	case p.Status == http.StatusInternalServerError:
		s.log.Error("request failed", "route", r.Pattern, "error", err)
		if p.Code == problem.CodeInternal {
			p.Detail = "the server failed; its log has the cause"
		}
	case p.Status == http.StatusServiceUnavailable || p.Status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", cmp.Or(p.Params["retry_after"], "1"))
	}
	_ = writeJSONAs(w, p.Status, "application/problem+json", p) // a Problem always encodes
}
