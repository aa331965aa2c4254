package pipe

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
)

// The Python package's tests cover what each answer holds.

func newServer(t testing.TB) Server {
	catalog, err := all.Games.Open(games.Options{TableMB: 1, Threads: 2})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(catalog.Close)
	return Server{Env: api.Env{Games: catalog, Now: time.Now, Seed: api.RandomSeed}, Threads: 2, Stderr: io.Discard}
}

// conversation is a client's ends of the pipes.
type conversation struct {
	*testing.T
	in    io.WriteCloser
	out   *bufio.Reader
	ended chan error
}

func converse(t *testing.T, serve func(in io.Reader, out io.Writer) error) conversation {
	requests, in := io.Pipe()
	out, replies := io.Pipe()
	c := conversation{t, in, bufio.NewReader(out), make(chan error, 1)}
	go func() { c.ended <- serve(requests, replies) }()
	t.Cleanup(func() { in.Close() })
	c.expect(`{"protocol":1}` + "\n")
	return c
}

func (c conversation) say(text string) { fmt.Fprint(c.in, text) }

func (c conversation) expect(part string) {
	c.Helper()
	if line, _ := c.out.ReadString('\n'); !strings.Contains(line, part) {
		c.Fatalf("got %q, want %q in it", line, part)
	}
}

func TestEveryOperationIsServed(t *testing.T) {
	s := newServer(t)
	for _, operation := range api.Operations {
		r := s.answer(t.Context(), request{Ask: operation.Path, Params: map[string]string{"game": "simpei"}})
		if r.Problem != nil && r.Problem.Code == api.CodeNotFound {
			t.Errorf("%s: %s", operation.Path, r.Problem.Detail)
		}
	}
	if r := s.answer(t.Context(), request{Ask: "nothing"}); r.Problem == nil || r.Problem.Code != api.CodeNotFound {
		t.Errorf("an unknown question got %+v", r)
	}
}

func TestTheEndOfInputStopsASearch(t *testing.T) {
	s := newServer(t)
	c := converse(t, func(in io.Reader, out io.Writer) error { return s.Serve(t.Context(), in, out) })
	c.say(`{"ask":"/solve","count":1,"bytes":5,"params":{"game":"connect4"}}` + "\n4453\x00")
	c.expect(`{"answer":{"pos":"4453","score":[`)
	c.say(`{"ask":"/api/v1/{game}/move","params":{"game":"connect4","level":"expert","depth":"42"}}` + "\n")
	c.in.Close()
	if err := <-c.ended; err != nil {
		t.Fatal(err)
	}
}

func TestABrokenRequestEndsTheConversation(t *testing.T) {
	err := newServer(t).Serve(t.Context(), strings.NewReader("solve 4453\n"), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "a line of JSON") {
		t.Fatal(err)
	}
}

func TestATetheredCommandAsksTheClientAndEndsWithIt(t *testing.T) {
	c := converse(t, func(in io.Reader, out io.Writer) error {
		return Tether(t.Context(), in, out, func(ctx context.Context, client game.Player) error {
			for g := all.Games[0].Start; ; {
				choice, err := client.Choose(ctx, g, game.Limits{})
				if err == nil {
					g, err = g.Play(choice.Move)
				}
				if err != nil {
					return err
				}
			}
		})
	})
	c.expect(`{"ask":"move","pos":"start"}`)
	c.say("4\n")
	c.expect(`{"ask":"move","pos":"4"}`)
	c.in.Close()
	c.expect(`"detail":"context canceled"`)
}

func TestABatchRefusesItsFirstBadPosition(t *testing.T) {
	s := newServer(t)
	s.Threads = 8
	for range 50 {
		b := batch{kind: s.Games[0], count: 64, texts: make([]string, 64)}
		failure := s.each(t.Context(), b, func(i int, _ game.Game) error {
			if i < 20 {
				return nil
			}
			time.Sleep(time.Duration(30-i) * time.Microsecond)
			return errors.New("bad")
		})
		if failure.Index == nil || *failure.Index != 20 {
			t.Fatalf("%+v", failure)
		}
	}
}

func FuzzRequests(f *testing.F) {
	board := strings.Repeat("\x00", 38) + "\x01\xff\x00\x00"
	for _, ask := range []string{"solve", "scores", "boards", "state", "level", "/api/v1/{game}/position"} {
		for _, id := range all.Games.IDs() {
			f.Add(fmt.Sprintf(`{"ask":%q,"params":{"game":%q},"count":1,"bytes":42,"shape":[6,7]}`+"\n%s", ask, id, board))
			f.Add(fmt.Sprintf(`{"ask":%q,"params":{"game":%q,"all":"true"},"count":2,"bytes":4}`+"\n4\x00L\x00", ask, id))
			f.Add(fmt.Sprintf(`{"ask":%q,"params":{"game":%q},"count":-1,"bytes":-1,"shape":[]}`+"\n", ask, id))
		}
	}
	s := newServer(f)
	f.Fuzz(func(t *testing.T, input string) {
		r, err := readRequest(bufio.NewReader(strings.NewReader(input)))
		if err != nil {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		var out strings.Builder
		if err := s.answer(ctx, r).write(&out); err != nil {
			t.Fatal(err)
		}
		line, body, _ := strings.Cut(out.String(), "\n")
		var got reply
		if err := json.Unmarshal([]byte(line), &got); err != nil || got.Bytes != len(body) || (got.Answer == nil) == (got.Problem == nil) {
			t.Fatalf("%q, %v", out.String(), err)
		}
	})
}
