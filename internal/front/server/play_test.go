package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func TestGames(t *testing.T) {
	got := get(t, newServer(t), "/api/v1/games").Body.String()
	for _, want := range []string{
		`{"games":[{"id":"connect4","name":"Four in a Row","levels":["easy","hard","expert","perfect"],"rungs":["rung-1","rung-2",`,
		`{"id":"simpei","name":"Simpei","levels":["1","2","3","4","perfect"],"rungs":["rung-1","rung-2",`,
		`"ratings":{"version":1,"first_move":`,
		`"random":{"rating":0,"error":0,"first_move":`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

// A client with no rules of its own plays whole games, as the page does.
func TestWholeGamesOverTheRoutes(t *testing.T) {
	s := newServer(t)
	for _, id := range all.Games.IDs() {
		for _, seed := range []string{"1", "2", "3"} {
			var view games.View
			get(t, s, "/api/v1/"+id+"/position").decode(&view)
			for view.Result == game.Ongoing {
				var reply api.Reply
				get(t, s, "/api/v1/"+id+"/move?level=random&seed="+seed+"&pos="+url.QueryEscape(view.Pos)).decode(&reply)
				if !slices.Contains(view.Legal, reply.Move) {
					t.Fatalf("%s is not legal in %s", reply.Move, view.Pos)
				}
				next := strings.TrimPrefix(view.Pos+" "+reply.Move, "start ")
				view = games.View{}
				get(t, s, "/api/v1/"+id+"/position?pos="+url.QueryEscape(next)).decode(&view)
				if view.Last.Move != reply.Move {
					t.Fatalf("the last move of %s is given as %s", next, view.Last.Move)
				}
			}
			if view.Ending == "" || len(view.Legal)+len(view.Options) > 0 {
				t.Errorf("a finished game is given as %+v", view)
			}
		}
	}
}

func TestEveryLevelTakesAWin(t *testing.T) {
	s := newServer(t)
	for _, c := range []struct{ id, pos, win string }{{"connect4", "121212", "1"}, {"simpei", "KOP/FG/2", "H"}} {
		kind, _ := gamestest.Catalog().Game(c.id)
		for _, level := range kind.Levels() {
			var reply api.Reply
			get(t, s, "/api/v1/"+c.id+"/move?pos="+c.pos+"&level="+level).decode(&reply)
			if reply.Move != c.win || reply.Level != level || reply.Pos != c.pos {
				t.Errorf("%s %s: got %+v", c.id, level, reply)
			}
		}
	}
}

func TestMoveRepeatsWithItsSeed(t *testing.T) {
	s := newServer(t)
	var first, second api.Reply
	get(t, s, "/api/v1/connect4/move?pos=44&level=expert&depth=7").decode(&first)
	get(t, s, fmt.Sprint("/api/v1/connect4/move?pos=44&level=expert&depth=7&seed=", first.Seed)).decode(&second)
	if first.Depth != 7 || first.Nodes == 0 || first.Move != second.Move || first.Nodes != second.Nodes {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	s := newServer(t)
	for _, c := range []struct {
		url    string
		status int
		code   game.Code
		move   int
		detail string
	}{
		{"connect4/position?pos=1111111", 400, "column_full", 7, "column 1 is full"},
		{"connect4/position?pos=408", 400, "no_such_column", 2, "1 to 7"},
		{"connect4/position?pos=71717171", 400, "game_over", 8, "first player won"},
		{"connect4/position?pos=4%4", 400, "bad_parameter", 0, "escape"},
		{"simpei/position?pos=GH/F/2+I", 400, "fling_missing", 1, "G"},
		{"simpei/position?pos=GH/F/2+I(G>F,H>B)", 400, "landing_taken", 1, "F"},
		{"chess/position", 404, "unknown_game", 0, "connect4, simpei"},
		{"connect4/move", 400, "unknown_level", 0, "no level was given"},
		{"connect4/move?level=4", 400, "unknown_level", 0, "easy, hard, expert"},
		{"connect4/move?level=expert&pos=7171717", 400, "game_over", 0, "first player won"},
		{"connect4/move?level=easy&seed=-1", 400, "bad_parameter", 0, "seed"},
		{"connect4/move?level=easy&depth=0", 400, "bad_parameter", 0, "depth"},
		{"connect4/move?level=easy&movetime=60000", 400, "bad_parameter", 0, "29000"},
		{"connect4/nothing", 404, "not_found", 0, "openapi.json"},
		{"connect4/position?pos=" + strings.Repeat("4", maxRequestBytes), http.StatusRequestURITooLong, "too_long", 0, "64 KiB"},
	} {
		p := get(t, s, "/api/v1/"+c.url).refused(c.status, c.code)
		if p.Move != c.move || !strings.Contains(p.Detail, c.detail) {
			t.Errorf("%.40s: got %+v", c.url, p)
		}
	}
}

func TestSemicolonsInAQueryAreText(t *testing.T) {
	var view games.View
	get(t, newServer(t), "/api/v1/connect4/position?pos=4;4;5").decode(&view)
	if view.Pos != "445" {
		t.Errorf("got %s", view.Pos)
	}
}

func FuzzQuery(f *testing.F) {
	for _, query := range []string{"pos=4453", "pos=L+I&seed=1", "pos=GH/F/2+I(G>B,H>C)", "pos=%", "depth=1;pos={"} {
		f.Add(query)
	}
	s := newServer(f)
	f.Fuzz(func(t *testing.T, query string) {
		for _, path := range []string{"connect4/position", "connect4/move", "simpei/position", "simpei/move"} {
			r := httptest.NewRequest(http.MethodGet, "/api/v1/"+path, nil)
			r.URL.RawQuery = "level=random&" + query
			if got := do(t, s, r); got.Code != http.StatusOK && got.Code != http.StatusBadRequest {
				t.Errorf("%s: %d %s", path, got.Code, got.Body)
			}
		}
	})
}
