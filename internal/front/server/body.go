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

// readJSON reads a request's body into v. An empty body is an empty object.
func readJSON(r *http.Request, v any) error {
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errBodyTooLarge
	}
	if err == nil && len(bytes.TrimSpace(body)) > 0 {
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
