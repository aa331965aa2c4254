package server

import (
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/coaching"
	"github.com/inarow/inarow/internal/lesson"
	"github.com/inarow/inarow/internal/problem"
	"github.com/inarow/inarow/internal/puzzle"
)

const closeGame = "6516164246641142355534145356132233"

func TestExplainGivesTheReasonAndTheScore(t *testing.T) {
	var got coaching.Explanation
	get(t, newServer(t), "/api/v1/connect4/explain?pos="+closeGame[:len(closeGame)-1]+"&move=g").decode(&got)
	if got.Move != "7" || got.Verdict == coach.Best || got.Reasons[0].Code != coach.CodeWin || got.BestValue.Plies != 1 || *got.BestValue.Score != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestHintHasBothSteps(t *testing.T) {
	var got coaching.Hint
	get(t, newServer(t), "/api/v1/simpei/hint?pos=kop/fg/2").decode(&got)
	if got.Pos != "KOP/FG/2" || got.Look.Code != "win" || got.Move.Move != "H" || got.Value.Plies != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewInRangesIsTheWholeReview(t *testing.T) {
	s, route := newServer(t), "/api/v1/simpei/review?pos="+url.QueryEscape("L I O Q M G(L>E) L H")
	var whole coaching.Review
	get(t, s, route).decode(&whole)
	if whole.Total != 8 || whole.Result != game.SecondWon || whole.Summary.Deciding != 3 {
		t.Fatalf("got %+v", whole)
	}
	var moves []coaching.Judgement
	for from := 1; from < 12; from += 3 {
		var part coaching.Review
		get(t, s, route+"&from="+strconv.Itoa(from)+"&to="+strconv.Itoa(from+2)).decode(&part)
		if moves = append(moves, part.Moves...); part.Summary != nil {
			t.Errorf("the moves from %d came with a summary", from)
		}
	}
	if !reflect.DeepEqual(moves, whole.Moves) {
		t.Errorf("in ranges: %+v\nwhole: %+v", moves, whole.Moves)
	}
}

func TestCoachRefusals(t *testing.T) {
	s := newServer(t)
	for route, code := range map[string]game.Code{
		"connect4/explain?pos=44":                             problem.CodeBadParameter,
		"connect4/explain?pos=111111&move=1":                  "column_full",
		"connect4/hint?pos=7171717":                           game.CodeGameOver,
		"connect4/review?pos=408":                             "no_such_column",
		"simpei/review?pos=L&from=0":                          problem.CodeBadParameter,
		"simpei/review?pos=L&from=3&to=2":                     problem.CodeBadParameter,
		"simpei/puzzles?grade=6":                              problem.CodeBadParameter,
		"simpei/puzzles?goal=keep":                            problem.CodeBadParameter,
		"simpei/puzzles/daily?date=2026-02-30":                problem.CodeBadParameter,
		"simpei/lessons/worlds/find/attempt?pos=start&move=L": puzzle.CodeNotThisPuzzle,
	} {
		get(t, s, "/api/v1/"+route).refused(http.StatusBadRequest, code)
	}
	for route, code := range map[string]game.Code{
		"chess/puzzles":                              catalog.CodeUnknownGame,
		"simpei/puzzles/nothing":                     puzzle.CodeUnknownPuzzle,
		"simpei/puzzles/nothing/attempt?move=L":      puzzle.CodeUnknownPuzzle,
		"simpei/lessons/worlds/upper/attempt?move=L": lesson.CodeUnknownLesson,
	} {
		get(t, s, "/api/v1/"+route).refused(http.StatusNotFound, code)
	}
}

func TestCoachWaitsForACoreOnlyToSearch(t *testing.T) {
	s := newServer(t)
	s.searches = newAdmission(0)
	for _, route := range []string{"hint?pos=44", "explain?pos=44&move=4", "review?pos=44", "lessons/centre/find/attempt?move=4"} {
		get(t, s, "/api/v1/connect4/"+route).refused(http.StatusServiceUnavailable, problem.CodeBusy)
	}
	get(t, s, "/api/v1/simpei/hint").decode(&coaching.Hint{})
	get(t, s, "/api/v1/connect4/puzzles/daily").decode(&puzzle.Puzzle{})
}

func TestReviewThatTakesTooLongTimesOut(t *testing.T) {
	s := newServer(t, func(c *Config) { c.SearchTimeout = time.Nanosecond })
	get(t, s, "/api/v1/connect4/review?pos="+closeGame).refused(http.StatusServiceUnavailable, problem.CodeTimeout)
}

func TestPuzzlesCanBeFilteredFoundAndSolved(t *testing.T) {
	s := newServer(t)
	for id, theme := range map[string]string{"connect4": "double_threat", "simpei": "hard_reach"} {
		var list struct{ Puzzles []puzzle.Puzzle }
		get(t, s, "/api/v1/"+id+"/puzzles?grade=3&goal=win&theme="+theme).decode(&list)
		if len(list.Puzzles) == 0 || slices.ContainsFunc(list.Puzzles, func(p puzzle.Puzzle) bool {
			return p.Grade != 3 || p.Goal != puzzle.Win || !slices.Contains(p.Themes, theme)
		}) {
			t.Fatalf("%s: got %+v", id, list)
		}
		var p puzzle.Puzzle
		route := "/api/v1/" + id + "/puzzles/" + list.Puzzles[0].ID
		get(t, s, route).decode(&p)
		solveTask(t, s, id, route, p.Pos, p.Moves)
	}
}

func TestALessonCanBeFinished(t *testing.T) {
	s := newServer(t)
	for _, id := range catalog.IDs() {
		var list struct{ Lessons []lesson.Lesson }
		get(t, s, "/api/v1/"+id+"/lessons").decode(&list)
		l := list.Lessons[len(list.Lessons)-2]
		last := l.Steps[len(l.Steps)-1]
		solveTask(t, s, id, "/api/v1/"+id+"/lessons/"+l.ID+"/"+last.ID, last.Pos, last.Task.Moves)
	}
}

// solveTask plays the hints, as a page would, and expects to need all of moves.
func solveTask(t *testing.T, s *Server, gameID, route, pos string, moves int) {
	t.Helper()
	for left := moves - 1; left >= 0; left-- {
		var hint coaching.Hint
		var attempt coaching.Attempt
		get(t, s, "/api/v1/"+gameID+"/hint?pos="+url.QueryEscape(pos)).decode(&hint)
		get(t, s, route+"/attempt?"+url.Values{"pos": {pos}, "move": {hint.Move.Move}}.Encode()).decode(&attempt)
		if attempt.MovesLeft != left || (attempt.Status == puzzle.Solved) != (left == 0) {
			t.Fatalf("%s in %s: got %+v", route, pos, attempt)
		}
		pos = attempt.Pos
	}
}

func TestDailyPuzzleFollowsTheDate(t *testing.T) {
	s := newServer(t)
	var days [3]puzzle.Puzzle
	for i, date := range [...]string{"2026-12-25", "2026-12-25", "2026-12-26"} {
		get(t, s, "/api/v1/simpei/puzzles/daily?date="+date).decode(&days[i])
	}
	if days[0].ID != days[1].ID || days[0].ID == days[2].ID {
		t.Errorf("got %+v", days)
	}
}
