package server

import (
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/study"
)

const closeGame = "6516164246641142355534145356132233"

func TestExplainGivesTheReasonAndTheScore(t *testing.T) {
	var got api.Explanation
	get(t, newServer(t), "/api/v1/connect4/explain?pos="+closeGame[:len(closeGame)-1]+"&move=g").decode(&got)
	if got.Move != "7" || got.Verdict == coach.Best || got.Reasons[0].Code != coach.CodeWin || got.BestValue.Plies != 1 || *got.BestValue.Score != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestHintHasBothSteps(t *testing.T) {
	var got api.Hint
	get(t, newServer(t), "/api/v1/simpei/hint?pos=kop/fg/2").decode(&got)
	if got.Pos != "KOP/FG/2" || got.Look.Code != "win" || got.Move.Move != "H" || got.Value.Plies != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewInRangesIsTheWholeReview(t *testing.T) {
	s, route := newServer(t), "/api/v1/simpei/review?pos="+url.QueryEscape("L I O Q M G(L>E) L H")
	var whole api.Review
	get(t, s, route).decode(&whole)
	if whole.Total != 8 || whole.Result != game.SecondWon || whole.Summary.Deciding != 3 {
		t.Fatalf("got %+v", whole)
	}
	var moves []api.Judgement
	for from := 1; from < 12; from += 3 {
		var part api.Review
		get(t, s, route+"&from="+strconv.Itoa(from)+"&to="+strconv.Itoa(from+2)).decode(&part)
		if moves = append(moves, part.Moves...); part.Summary != nil {
			t.Errorf("the moves from %d came with a summary", from)
		}
	}
	if !reflect.DeepEqual(moves, whole.Moves) {
		t.Errorf("in ranges: %+v\nwhole: %+v", moves, whole.Moves)
	}
}

func TestACompactReviewLeavesOutOnlyWhatItsPathsImply(t *testing.T) {
	played := strings.Fields("L I O Q M G(L>E) L H")
	s, route := newServer(t), "/api/v1/simpei/review?pos="+url.QueryEscape(strings.Join(played, " "))
	var whole, compact api.Review
	get(t, s, route).decode(&whole)
	get(t, s, route+"&compact=true").decode(&compact)
	restored := 0
	for n, j := range compact.Moves {
		for i, r := range j.Reasons {
			if r.Pos == "" {
				j.Reasons[i].Pos = strings.Join(slices.Concat(played[:n], r.Path), " ")
				restored++
			} else {
				t.Errorf("move %d has a reason with the pos %q", j.Number, r.Pos)
			}
		}
	}
	if restored == 0 || !reflect.DeepEqual(compact, whole) {
		t.Errorf("with %d positions restored: %+v\nwhole: %+v", restored, compact, whole)
	}
}

func TestCoachRefusals(t *testing.T) {
	s := newServer(t)
	for route, code := range map[string]game.Code{
		"connect4/explain?pos=44":                             api.CodeBadParameter,
		"connect4/explain?pos=111111&move=1":                  "column_full",
		"connect4/hint?pos=7171717":                           game.CodeGameOver,
		"connect4/review?pos=408":                             "no_such_column",
		"connect4/plan/move?pos=44":                           api.CodeBadParameter,
		"connect4/plan/move?start=4":                          coach.ErrorNoPlan,
		"connect4/plan/move?start=444443451331535&pos=44":     coach.ErrorNotThisPlan,
		"simpei/review?pos=L&from=0":                          api.CodeBadParameter,
		"simpei/review?pos=L&from=3&to=2":                     api.CodeBadParameter,
		"simpei/review?pos=L&compact=very":                    api.CodeBadParameter,
		"simpei/puzzles?grade=6":                              api.CodeBadParameter,
		"simpei/puzzles?goal=keep":                            api.CodeBadParameter,
		"simpei/puzzles/daily?date=2026-02-30":                api.CodeBadParameter,
		"simpei/lessons/worlds/find/attempt?pos=start&move=L": study.CodeNotThisPuzzle,
	} {
		get(t, s, "/api/v1/"+route).refused(http.StatusBadRequest, code)
	}
	for route, code := range map[string]game.Code{
		"chess/puzzles":                              games.CodeUnknownGame,
		"simpei/puzzles/nothing":                     study.CodeUnknownPuzzle,
		"simpei/puzzles/nothing/attempt?move=L":      study.CodeUnknownPuzzle,
		"simpei/lessons/worlds/upper/attempt?move=L": study.CodeUnknownLesson,
	} {
		get(t, s, "/api/v1/"+route).refused(http.StatusNotFound, code)
	}
}

func TestReviewThatTakesTooLongTimesOut(t *testing.T) {
	s := newServer(t, func(c *Config) { c.SearchTimeout = time.Nanosecond })
	get(t, s, "/api/v1/connect4/review?pos="+closeGame).refused(http.StatusServiceUnavailable, codeTimeout)
}

func TestPuzzlesCanBeFilteredFoundAndSolved(t *testing.T) {
	s := newServer(t)
	for id, theme := range map[string]string{"connect4": "double_threat", "simpei": "hard_reach"} {
		var list struct{ Puzzles []study.Puzzle }
		get(t, s, "/api/v1/"+id+"/puzzles?grade=3&goal=win&theme="+theme).decode(&list)
		if len(list.Puzzles) == 0 || slices.ContainsFunc(list.Puzzles, func(p study.Puzzle) bool {
			return p.Grade != 3 || p.Goal != study.Win || !slices.Contains(p.Themes, theme)
		}) {
			t.Fatalf("%s: got %+v", id, list)
		}
		var p study.Puzzle
		route := "/api/v1/" + id + "/puzzles/" + list.Puzzles[0].ID
		get(t, s, route).decode(&p)
		solveTask(t, s, id, route, p.Pos, p.Moves)
	}
}

func TestALessonCanBeFinished(t *testing.T) {
	s := newServer(t)
	for _, id := range all.Games.IDs() {
		var list struct{ Lessons []study.Lesson }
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
		var hint api.Hint
		var attempt api.Attempt
		get(t, s, "/api/v1/"+gameID+"/hint?pos="+url.QueryEscape(pos)).decode(&hint)
		get(t, s, route+"/attempt?"+url.Values{"pos": {pos}, "move": {hint.Move.Move}}.Encode()).decode(&attempt)
		if attempt.MovesLeft != left || (attempt.Status == study.Solved) != (left == 0) {
			t.Fatalf("%s in %s: got %+v", route, pos, attempt)
		}
		pos = attempt.Pos
	}
}

func TestDailyPuzzleFollowsTheDate(t *testing.T) {
	s := newServer(t)
	var days [3]study.Puzzle
	for i, date := range [...]string{"2026-12-25", "2026-12-25", "2026-12-26"} {
		get(t, s, "/api/v1/simpei/puzzles/daily?date="+date).decode(&days[i])
	}
	if days[0].ID != days[1].ID || days[0].ID == days[2].ID {
		t.Errorf("got %+v", days)
	}
}
