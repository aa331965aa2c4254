package api

import (
	"cmp"
	"context"
	"slices"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// plans is the plans at hand in a position.
type plans struct {
	Pos   string         `json:"pos"`
	Plans []coach.Reason `json:"plans"`
}

func listPlans(_ context.Context, p Position) (plans, error) {
	return plans{p.Game.String(), coach.Plans(p.Game)}, nil
}

// planMoveRequest is a game that goes on from the board of a plan.
type planMoveRequest struct{ start, now game.Game }

func readPlanMove(p *params) planMoveRequest {
	kind := readKind(p)
	p.need(p.text("start") != "", "start", "the position in which the plan stands")
	return planMoveRequest{p.position(kind, p.text("start")).Game, p.position(kind, cmp.Or(p.text("pos"), p.text("start"))).Game}
}

type planMove struct {
	Pos    string      `json:"pos"`
	Result game.Result `json:"result"`
	coach.PlanMove
}

func followPlan(_ context.Context, r planMoveRequest) (planMove, error) {
	move, err := coach.FollowPlan(r.start, r.now)
	return planMove{r.now.String(), r.now.Result(), move}, err
}

// plannedAnalysis is an analysis, with a plan that gets the position's outcome.
type plannedAnalysis struct {
	Analysis
	Plan *coach.Reason `json:"plan,omitempty"`
}

func analyzeWithPlan(ctx context.Context, r AnalysisRequest) (any, error) {
	analysis, answered, err := games.InTime(ctx, r.Kind, func(ctx context.Context) (Analysis, error) { return Analyze(ctx, r) })
	if err != nil {
		return nil, err
	} else if !answered {
		return estimate(ctx, r.Position)
	}
	found := coach.Plans(r.Game)
	i := slices.IndexFunc(found, func(plan coach.Reason) bool {
		if plan.Side == r.Game.Turn() {
			return *plan.Outcome == analysis.Value.Outcome
		}
		return *plan.Outcome == -analysis.Value.Outcome
	})
	if i < 0 {
		return plannedAnalysis{Analysis: analysis}, nil
	}
	return plannedAnalysis{analysis, &found[i]}, nil
}
