package wasm_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/server"
	"github.com/inarow/inarow/internal/front/wasm"
	"github.com/inarow/inarow/internal/games/gamestest"
)

// questions returns seeded questions of every operation, some of them wrong.
func questions(t *testing.T) (targets []string) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, kind := range gamestest.Catalog() {
		set, err := kind.Workshop().Embedded()
		if err != nil {
			t.Fatal(err)
		}
		for range 5 {
			puzzle, lesson := set.Puzzles[dice.IntN(len(set.Puzzles))], kind.Lessons[dice.IntN(len(kind.Lessons))]
			g, _ := kind.Parse(puzzle.Pos)
			query := url.Values{
				"pos": {puzzle.Pos}, "move": {g.Legal()[0]}, "level": {kind.Levels()[0]}, "seed": {"3"},
				"date": {"2027-01-31"}, "from": {strconv.Itoa(g.Len())},
			}
			for _, operation := range api.Operations {
				id := puzzle.ID
				if strings.Contains(operation.Path, "lessons") {
					id = lesson.ID
				}
				path := strings.NewReplacer("{game}", kind.ID, "{id}", id, "{step}", "find").Replace(operation.Path)
				targets = append(targets, path+"?"+query.Encode(), path+"?pos=%23&date=never")
			}
		}
	}
	return append(targets, "/api/v1/chess/position", "/api/v1/simpei/puzzles/a%2Fb")
}

func TestAnswersAreTheServers(t *testing.T) {
	s, err := server.New(server.Config{Catalog: gamestest.Catalog()})
	if err != nil {
		t.Fatal(err)
	}
	env, timing := api.Env{Games: gamestest.Catalog(), Now: time.Now, Seed: api.RandomSeed}, regexp.MustCompile(`"time_ms":[^}]*`)
	for _, target := range questions(t) {
		want := httptest.NewRecorder()
		s.ServeHTTP(want, httptest.NewRequestWithContext(t.Context(), http.MethodGet, target, nil))
		status, body := wasm.Answer(t.Context(), env, target)
		if status != want.Code || timing.ReplaceAllString(body, "") != timing.ReplaceAllString(want.Body.String(), "") {
			t.Errorf("%s: got %d %.200s, want %d %.200s", target, status, body, want.Code, want.Body)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, target := range []string{"/api/v1/games", "/api/v1/simpei/puzzles/%zz", "/api/v1//move", "/api/v1/simpei/hint?pos=L+I&%"} {
		f.Add(target)
	}
	f.Fuzz(func(t *testing.T, target string) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		status, body := wasm.Answer(ctx, api.Env{Games: gamestest.Catalog(), Now: time.Now, Seed: api.RandomSeed}, target)
		if !json.Valid([]byte(body)) || status == 500 && ctx.Err() == nil {
			t.Errorf("got %d %s", status, body)
		}
	})
}
