package server

import (
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
)

// Only 5 wins here, by an odd threat on f3.
const beforeOddThreat = "44444345133153"

func TestAPlanCanBePlayedOutThroughTheRoutes(t *testing.T) {
	s := newServer(t)
	var found struct{ Plans []coach.Reason }
	get(t, s, "/api/v1/connect4/plan?pos="+beforeOddThreat).decode(&found)
	i := slices.IndexFunc(found.Plans, func(r coach.Reason) bool { return *r.Outcome == game.Win })
	if i < 0 || found.Plans[i].Move != "5" {
		t.Fatalf("got %+v", found)
	}
	start := found.Plans[i].Pos
	for pos := start; ; {
		var step struct {
			Result game.Result
			coach.PlanMove
		}
		get(t, s, "/api/v1/connect4/plan/move?start="+start+"&pos="+pos).decode(&step)
		if step.Result != game.Ongoing {
			if step.Result != game.FirstWon || !step.Followed {
				t.Errorf("%s: got %+v", pos, step)
			}
			return
		}
		if step.Move == "" {
			var view struct{ Legal []string }
			get(t, s, "/api/v1/connect4/position?pos="+pos).decode(&view)
			step.Move = view.Legal[0]
		}
		pos += step.Move
	}
}

func TestAnAnalysisHasOnlyAPlanThatGetsItsOutcome(t *testing.T) {
	s := newServer(t)
	for pos, want := range map[string]coach.PlanKind{
		beforeOddThreat:       coach.PlanOddThreat,
		beforeOddThreat + "5": coach.PlanOddThreat,
		"3534335547665":       coach.PlanFollowUp,
		"4455":                "",
	} {
		var got struct {
			Plan struct{ Plan struct{ Kind coach.PlanKind } }
		}
		if get(t, s, "/api/v1/connect4/analysis?pos="+pos).decode(&got); got.Plan.Plan.Kind != want {
			t.Errorf("%s: got %q, want %q", pos, got.Plan.Plan.Kind, want)
		}
	}
}

func TestAWholeReviewSaysWhatToLeadWith(t *testing.T) {
	var got api.Review
	get(t, newServer(t), "/api/v1/connect4/review?pos=4446345224641373751313").decode(&got)
	if len(got.Lead) != 2 || got.Lead[0].Side != game.First || !slices.Equal(got.Lead[0].Moves, []int{21, 7}) {
		t.Errorf("got %+v", got.Lead)
	}
}
