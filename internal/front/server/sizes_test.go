package server

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/internal/games"
)

func TestASizeSaysWhatItOffers(t *testing.T) {
	s := newServer(t)
	for id, want := range map[string]string{
		"connect4-7x6": `{"id":"connect4","name":"Four in a Row",`,
		"connect4-5x4": `"levels":["easy","hard","expert","perfect"],"rungs":[],"size":{"columns":5,"rows":4,"inarow":4}}`,
		"connect5-9x6": `"name":"Five in a Row, 9×6","levels":["easy","hard","expert"],"rungs":[],"estimates":true,`,
	} {
		if got := get(t, s, "/api/v1/"+id+"/about").Body.String(); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	get(t, s, "/api/v1/connect4-10x7/position").refused(http.StatusNotFound, games.CodeBadSize)
	get(t, s, "/api/v1/connect4-9x10/move?level=perfect").refused(http.StatusBadRequest, games.CodeUnknownLevel)
	other := get(t, s, "/api/v1/connect4/position?pos="+url.QueryEscape(`{"configuration":{"columns":8},"board":[]}`))
	if problem := other.refused(http.StatusBadRequest, "other_game"); problem.Params["game"] != "connect4-8x6" {
		t.Errorf("got %+v", problem)
	}
	for _, question := range []string{"position?pos=99", "picture?pos=99", "move?level=hard", "plan", "lessons", "puzzles", "setup?x=i1"} {
		get(t, s, "/api/v1/connect5-9x10/"+question).decode(new(any))
	}
}

func TestAnEstimateHasNoFieldOfAnExactAnswer(t *testing.T) {
	s := newServer(t)
	for _, question := range []string{"analysis?", "analysis?weak=true", "hint?", "explain?move=1"} {
		var exact, estimated map[string]any
		get(t, s, "/api/v1/connect4-4x4/"+question+"&patience=1&pos=12121").decode(&exact)
		get(t, s, "/api/v1/connect4-9x10/"+question+"&patience=1&pos=12121").decode(&estimated)
		if exact["value"] == nil || exact["estimate"] != nil || !slices.Equal(slices.Sorted(maps.Keys(estimated)), []string{"estimate", "pos"}) {
			t.Errorf("%s gave %v and %v", question, exact, estimated)
		}
	}
}

func TestAReviewIsExactFromAMoveOn(t *testing.T) {
	type numbered []struct{ Number int }
	type review struct {
		Moves     numbered
		ExactFrom int `json:"exact_from"`
		Summary   any
		Estimate  struct {
			Moves   numbered
			Summary any
		}
	}
	s := newServer(t)
	var early, late review
	get(t, s, "/api/v1/connect4-9x10/review?patience=1&from=2&to=3&pos=445562").decode(&early)
	if len(early.Moves) != 0 || early.ExactFrom != 4 || !slices.Equal(early.Estimate.Moves, numbered{{2}, {3}}) || early.Estimate.Summary != nil {
		t.Errorf("got %+v", early)
	}
	// Whatever is played as move 6 loses at once.
	get(t, s, "/api/v1/connect4-9x10/review?patience=5000&exact_from=6&pos=445562").decode(&late)
	if !slices.Equal(late.Moves, numbered{{6}}) || late.ExactFrom != 6 || len(late.Estimate.Moves) != 5 || late.Summary != nil || late.Estimate.Summary == nil {
		t.Errorf("got %+v", late)
	}
}
