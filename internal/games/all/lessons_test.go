package all_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/study"
)

func TestEveryLessonEndsWithATaskAndHasDistinctIDs(t *testing.T) {
	for _, d := range all.Games {
		id, seen := d.ID, map[string]bool{}
		for _, l := range d.Lessons {
			for _, step := range l.Steps {
				if key := l.ID + "/" + step.ID; seen[key] {
					t.Errorf("%s has %s twice", id, key)
				} else {
					seen[key] = true
				}
				if _, _, err := study.FindTask(d.Lessons, l.ID, step.ID); (err == nil) != (step.Task != nil) {
					t.Errorf("FindTask(%s, %s, %s): %v", id, l.ID, step.ID, err)
				}
			}
			if l.Steps[len(l.Steps)-1].Task == nil {
				t.Errorf("%s lesson %s ends with no task", id, l.ID)
			}
		}
		if len(seen) == 0 {
			t.Errorf("%s has no lessons", id)
		}
	}
}

func TestEveryStepAgreesWithTheSolver(t *testing.T) {
	for _, kind := range gamestest.Catalog() {
		for _, l := range kind.Lessons {
			for _, step := range l.Steps {
				t.Run(kind.ID+"/"+l.ID+"/"+step.ID, func(t *testing.T) { checkStep(t, kind, step) })
			}
		}
	}
}

func checkStep(t *testing.T, kind *games.Kind, step study.Step) {
	g, err := kind.Parse(step.Pos)
	if err != nil || g.String() != step.Pos {
		t.Fatalf("the position reads as %v, %v", g, err)
	}
	if value, err := kind.Analyzer.Value(t.Context(), g); err != nil || value.String() != step.Worth {
		t.Errorf("worth %v, %v; the lesson says %s", value, err, step.Worth)
	}
	if step.Plan != "" {
		checkPlan(t, g, step)
	}
	var judged []coach.Judgement
	if step.Task != nil {
		judged = checkTask(t, kind, g, step)
	} else {
		judged, g = checkPlay(t, kind, g, step)
	}
	var ideas []coach.Code
	for _, j := range judged {
		for _, reason := range j.Reasons {
			ideas = append(ideas, reason.Code)
		}
	}
	if step.Idea != "" && !slices.Contains(ideas, step.Idea) {
		t.Errorf("the coach sees %v, and not %s", ideas, step.Idea)
	}
	// One side holds all of a marked line, or all but one cell.
	pieces := kind.View(g).Pieces
	for _, line := range step.Lines {
		held := map[game.Side]int{}
		for _, cell := range line {
			held[pieces[cell]]++
		}
		if max(held[game.First], held[game.Second]) < len(line)-1 {
			t.Errorf("nobody holds the marked line %v", line)
		}
	}
}

// checkPlan requires the plan that a step draws, and that its moves follow it.
func checkPlan(t *testing.T, start game.Game, step study.Step) {
	paths := [][]string{{}}
	if step.Task != nil {
		paths = slices.Collect(slices.Chunk(step.Answers, 1))
	}
	plans := coach.Plans(start)
	for _, path := range paths {
		found := slices.IndexFunc(plans, func(r coach.Reason) bool { return slices.Equal(r.Path, path) })
		if found < 0 || plans[found].Plan.Kind != step.Plan {
			t.Fatalf("no %s plan stands after %v", step.Plan, path)
		}
		stops := func(stop coach.Stop) bool { return slices.Equal(stop.Line, step.Stop) }
		if step.Stop != nil && !slices.ContainsFunc(plans[found].Plan.Stops, stops) {
			t.Errorf("the plan doesn't stop %v", step.Stop)
		}
	}
	g := start
	for _, move := range step.Play {
		g, _ = g.Play(move) // checkPlay reports an illegal one
		if now, err := coach.FollowPlan(start, g); err != nil || !now.Followed {
			t.Fatalf("%s leaves the plan: %v", g, err)
		}
	}
}

func TestTheCentreLessonCountsLines(t *testing.T) {
	touching := map[connect4.Column]int{}
	for _, line := range connect4.Lines() {
		for c := line[0].Column(); c <= line[3].Column(); c++ {
			touching[c]++
		}
	}
	lessons := all.Games[0].Lessons
	labels := lessons[slices.IndexFunc(lessons, func(l study.Lesson) bool { return l.ID == "centre" })].Steps[0].Labels
	if touching[3] != 51 || touching[0] != 15 || len(labels) != 42 || labels["a1"] != "3" || labels["d3"] != "13" {
		t.Errorf("lines by column: %v; by cell: %v", touching, labels)
	}
}

// checkPlay requires that a side shown winning makes no slip on the way.
func checkPlay(t *testing.T, kind *games.Kind, g game.Game, step study.Step) ([]coach.Judgement, game.Game) {
	given := g.Len()
	for _, move := range step.Play {
		var err error
		if g, err = g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	winner, won := g.Result().Winner()
	if !won && step.Idea == "" {
		return nil, g
	}
	var judged []coach.Judgement
	for n, move := range step.Play {
		j, err := coach.New(kind.Analyzer).Explain(t.Context(), g.Prefix(given+n), move)
		if err != nil || j.Move != move || j.Side == winner && j.Value.Outcome != game.Win {
			t.Errorf("%s is %s, worth %v; %v", move, j.Verdict, j.Value, err)
		}
		judged = append(judged, j)
	}
	return judged, g
}

// checkTask compares the answers with the solver's, and plays one to the end.
func checkTask(t *testing.T, kind *games.Kind, start game.Game, step study.Step) []coach.Judgement {
	a, err := kind.Analyzer.Analyze(t.Context(), start)
	if err != nil {
		t.Fatal(err)
	}
	answers := step.Task.Answers(a)
	var stems []string
	for _, move := range answers {
		stem, _, _ := strings.Cut(move, "(")
		stems = append(stems, stem)
	}
	slices.Sort(stems)
	if stems = slices.Compact(stems); !slices.Equal(stems, step.Answers) || len(answers) == len(a.Moves) || len(answers) == 0 {
		t.Fatalf("the solver's answers are %v of %d moves; the lesson says %v", stems, len(a.Moves), step.Answers)
	}
	if step.Task.Side != start.Turn() || len(step.Play) > 0 || step.Task.Goal == study.Win && a.Value.Plies != 2*step.Task.Moves-1 {
		t.Errorf("the task %+v doesn't fit a position worth %v", *step.Task, a.Value)
	}
	c := coach.New(kind.Analyzer)
	var judged []coach.Judgement
	for g, move := start, answers[0]; ; {
		attempt, err := step.Task.Try(t.Context(), c, start, g, move)
		judged = append(judged, attempt.Move)
		if attempt.Status == study.Solved {
			return judged
		}
		if err != nil || attempt.Status != study.Correct {
			t.Fatalf("%s in %s is %s, %v", move, g, attempt.Status, err)
		}
		if g, err = kind.Parse(attempt.Pos); err != nil {
			t.Fatal(err)
		}
		move = attempt.Move.Line[2]
	}
}
