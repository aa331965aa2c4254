package released

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var pinnedHeaders = []string{
	"Content-Type", "Cache-Control", "Allow", "Location", "X-Content-Type-Options", "X-Accel-Buffering",
	"Access-Control-Allow-Origin", "Access-Control-Allow-Methods", "Access-Control-Expose-Headers",
}

// server is a running inarow serve.
type server struct {
	t   *testing.T
	url string
}

func serve(t *testing.T) server {
	cmd := inarow(t, "", "serve", "--no-open", "--addr", "127.0.0.1:0", "--data", t.TempDir(),
		"--log", "off", "--cors", "https://friend.example")
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context kills it
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url := address.FindString(lines.Text()); url != "" {
			return server{t, url}
		}
	}
	t.Fatal("the server printed no address")
	return server{}
}

// open sends "METHOD PATH", and then any of " | Header: value" and " | BODY".
// It returns the answer's head, and its body to close.
func (s server) open(request string) (answer, io.ReadCloser) {
	parts := strings.Split(request, " | ")
	method, path, _ := strings.Cut(parts[0], " ")
	header, body := http.Header{}, ""
	for _, part := range parts[1:] {
		if name, value, isHeader := strings.Cut(part, ": "); isHeader {
			header.Set(name, value)
		} else {
			header.Set("Content-Type", "application/json")
			body = part
		}
	}
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	check(s.t, err)
	req.Header = header
	response, err := (&http.Client{Timeout: time.Minute}).Do(req)
	check(s.t, err)
	head := answer{fmt.Sprint("status ", response.StatusCode)}
	for _, name := range pinnedHeaders {
		if value := response.Header.Get(name); value != "" {
			head.add("header", name+": "+value)
		}
	}
	return head, response.Body
}

func (s server) ask(request string) (head answer, body string) {
	head, stream := s.open(request)
	defer stream.Close()
	content, err := io.ReadAll(stream)
	check(s.t, err)
	return head, string(content)
}

func decode[T any](t *testing.T, body string) (value T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(body), &value))
	return value
}

func TestRoutes(t *testing.T) {
	t.Parallel()
	r, s := openRecording(t), serve(t)
	for _, question := range questions(t, "routes.txt") {
		got, body := s.ask(question)
		got.add("body", body)
		r.expect(question, got)
	}

	// These answers are long or meant to grow, so only some facts of each are kept.
	summaries := map[string]func(*testing.T, string) []string{
		"GET /api/v1/openapi.json":     operations,
		"GET /api/v1/connect4/puzzles": puzzleIDs,
		"GET /api/v1/simpei/puzzles":   puzzleIDs,
		"GET /metrics":                 metrics,
	}
	for _, question := range slices.Sorted(maps.Keys(summaries)) {
		head, body := s.ask(question)
		r.expect(question, append(head, having(summaries[question](t, body))...))
	}
}

func operations(t *testing.T, body string) (facts []string) {
	type operation struct {
		OperationID string
		Responses   map[string]any
	}
	for path, item := range decode[struct {
		Paths map[string]map[string]json.RawMessage
	}](t, body).Paths {
		for method, text := range item {
			if method == "parameters" {
				continue
			}
			op := decode[operation](t, string(text))
			for status := range op.Responses {
				facts = append(facts, strings.Join([]string{path, method, op.OperationID, status}, " "))
			}
		}
	}
	return facts
}

// puzzleIDs are in links, and in the progress that browsers keep.
func puzzleIDs(t *testing.T, body string) (facts []string) {
	for _, puzzle := range decode[struct{ Puzzles []struct{ ID string } }](t, body).Puzzles {
		facts = append(facts, puzzle.ID)
	}
	return facts
}

func metrics(_ *testing.T, body string) []string {
	return regexp.MustCompile(`TYPE inarow_.*|inarow_http_requests_total\{route="GET /solve",status="200"\}`).FindAllString(body, -1)
}
