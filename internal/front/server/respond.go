package server

import (
	"bytes"
	"net/http"
	"sync"

	"github.com/inarow/inarow/internal/api"
)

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
	err := api.Encode(body, v)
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
