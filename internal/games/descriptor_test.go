package games_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/cli"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
)

var withToy = append(slices.Clone(all.Games), toy)

func TestOneDescriptorBringsAGameToEveryCommand(t *testing.T) {
	for _, c := range []struct{ command, input, want string }{
		{"show EAB", "", " o ---(x)--- +     A   B   C\n + --- x --- +     D   E   F\n + --- + --- +     G   H   I\nBlue (o) to move\n"},
		{"solve EA EB", "", "EA\tdraw\nEB\twin 5\n"},
		{"solve -aw EABHD", "", "EABHD\tF=draw; C=loss; G=loss; I=loss\n"},
		{"move --level perfect EAB", "", "EAB\tH\n"},
		{"perft --depth 6", "", "5 15120\n6 54720\n"},
		{"review EBAIC", "", "2  Blue  B  blunder     Red wins in 3 moves"},
		{"play --level perfect --second EA", "hint\nhint\nquit\n", "Hint: Play "},
		{"play --two-players", "A\nD\nB\nE\nC\n", "Red wins!"},
		{"engine", "position startpos moves E A B\ngo\n", "bestmove H\n"},
		{"match --games 2 --seed 1 --judge 0 perfect perfect", "", "2 games of Noughts and Crosses, seed 1\nScore       0 wins, 2 draws, 0 losses"},
	} {
		var out, errs strings.Builder
		status := cli.Run(t.Context(), withToy, strings.Fields(c.command+" --game noughts"), strings.NewReader(c.input), &out, &errs)
		if status != 0 || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: got status %d, and\n%s%s", c.command, status, &out, &errs)
		}
	}
}

func TestOneDescriptorBringsAGameToEveryQuestion(t *testing.T) {
	catalog, err := withToy.Open(games.Options{TableMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer catalog.Close()
	for question, want := range map[string]string{
		"games":                             `{"id":"noughts","name":"Noughts and Crosses","levels":["careless","perfect"],"rungs":[]}`,
		"{game}/position?pos=EA":            `"pieces":{"A":2,"E":1}`,
		"{game}/position?pos=EE":            "move 2: that is not a free point",
		"{game}/move?pos=EAB&level=perfect": `"move":"H"`,
		"{game}/analysis?pos=EB":            `"value":{"outcome":"win","plies":5}`,
		"{game}/explain?pos=EAB&move=C":     `"verdict":"blunder"`,
		"{game}/hint?pos=EAB":               `"move":"H"`,
		"{game}/review?pos=EBAIC&from=2":    `"verdict":"blunder"`,
		"{game}/picture?pos=EA":             `<title>Noughts and Crosses. Red to move. Red: E. Blue: A.</title>`,
		"{game}/task?pos=EB":                `"goal":"win","moves":3`,
		"{game}/puzzles":                    `{"puzzles":[]}`,
		"{game}/lessons":                    `{"lessons":[]}`,
	} {
		path, query, _ := strings.Cut(question, "?")
		params, _ := url.ParseQuery(query + "&game=noughts")
		operation := api.Operations[slices.IndexFunc(api.Operations, func(o api.Operation) bool { return o.Path == "/api/v1/"+path })]
		var answer any
		read, err := operation.Read(api.Env{Games: catalog, Now: time.Now, Seed: api.RandomSeed}, params.Get)
		if err == nil {
			answer, err = read.Answer(t.Context())
		}
		if err != nil {
			answer = api.ProblemOf(err)
		}
		var got strings.Builder
		if err := api.Encode(&got, answer); err != nil || !strings.Contains(got.String(), want) {
			t.Errorf("%s: got %s, %v", question, &got, err)
		}
	}
}
