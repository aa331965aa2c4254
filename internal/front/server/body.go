package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"

	"github.com/inarow/inarow/internal/api"
)

func bodyTooLarge(limit int64) error {
	return refusal(codeBodyTooLarge, "the request's body is longer than the limit of %d KiB", limit>>10)
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, bodyTooLarge(tooLarge.Limit)
	}
	if err != nil {
		return nil, refusal(api.CodeBadParameter, "the body can't be read: %v", err)
	}
	return body, nil
}

// onceUploaded keeps a slow upload from holding a core.
func (s *Server) onceUploaded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := readBody(r)
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

// readJSON reads a request's body into v. An empty body is an empty object.
func readJSON(r *http.Request, v any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(body)) > 0 {
		err = json.Unmarshal(body, v)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{reflect.String: "a string", reflect.Struct: "a JSON object"}[mismatch.Type.Kind()]
		return api.BadParameter(cmp.Or(mismatch.Field, "the body"), cmp.Or(wanted, "a small whole number"))
	}
	if err != nil {
		return refusal(api.CodeBadParameter, "the body can't be read as JSON: %v", err)
	}
	return nil
}
