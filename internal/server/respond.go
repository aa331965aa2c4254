package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"

	"github.com/inarow/inarow/internal/problem"
)

// encodeJSON returns v on one line, with the > of a fling left readable. No
// answer is ever served as HTML.
func encodeJSON(v any) ([]byte, error) {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return body.Bytes(), err
}

// writeJSON answers 200 with v.
func writeJSON(w http.ResponseWriter, v any) error {
	return writeJSONAs(w, http.StatusOK, "application/json", v)
}

func writeJSONAs(w http.ResponseWriter, status int, contentType string, v any) error {
	body, err := encodeJSON(v)
	if err == nil {
		writeBody(w, status, contentType, body)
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
