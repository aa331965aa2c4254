package game_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
)

var worstToBest = []game.Value{
	{Outcome: game.Loss, Plies: 2}, {Outcome: game.Loss, Plies: 20}, {Outcome: game.Draw},
	{Outcome: game.Win, Plies: 11}, {Outcome: game.Win, Plies: 1},
}

func TestValuesAreOrderedAndBeforeReversesTheOrder(t *testing.T) {
	for i, v := range worstToBest {
		for j, w := range worstToBest {
			if got, want := v.Compare(w), cmp.Compare(i, j); got != want {
				t.Errorf("%v against %v = %d, want %d", v, w, got, want)
			}
			if got, want := v.Before().Compare(w.Before()), cmp.Compare(j, i); got != want {
				t.Errorf("moves to %v against %v = %d, want %d", v, w, got, want)
			}
		}
	}
}

func TestValueJSON(t *testing.T) {
	const want = `[{"outcome":"loss","plies":20},{"outcome":"draw"},{"outcome":"win","plies":11}]`
	text, err := json.Marshal(worstToBest[1:4])
	if err != nil || string(text) != want {
		t.Fatalf("got %s, %v; want %s", text, err, want)
	}
	var back []game.Value
	if err := json.Unmarshal(text, &back); err != nil || !slices.Equal(back, worstToBest[1:4]) {
		t.Errorf("read back %v, %v", back, err)
	}
	if err := json.Unmarshal([]byte(`[{"outcome":"tie"}]`), &back); err == nil {
		t.Error("an unknown outcome was accepted")
	}
}

func TestAnalysisListsBestFirstThenAlphabetically(t *testing.T) {
	win := game.Value{Outcome: game.Win, Plies: 3}
	a := game.NewAnalysis([]game.MoveValue{{Move: "1"}, {Move: "7", Value: win}, {Move: "3", Value: win}})
	if a.Value != win || !slices.Equal(a.Best(), []string{"3", "7"}) || a.Moves[2].Move != "1" {
		t.Errorf("got %+v", a)
	}
}
