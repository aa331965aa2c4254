package server

import (
	"encoding/xml"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/study"
)

func TestFrameAncestors(t *testing.T) {
	for want, ancestors := range map[string][]string{
		"'none'":                                nil,
		"*":                                     {"*"},
		"https://a.example https://*.b.example": {"https://a.example", "https://*.b.example"},
	} {
		got := get(t, newServer(t, func(c *Config) { c.FrameAncestors = ancestors }), "/api/v1/hosting")
		var hosting struct {
			FrameAncestors []string `json:"frame_ancestors"`
		}
		got.decode(&hosting)
		policy := got.Header().Get("Content-Security-Policy")
		if !strings.HasSuffix(policy, "; frame-ancestors "+want) || !slices.Equal(hosting.FrameAncestors, ancestors) {
			t.Errorf("%q: got %q and %s", ancestors, hosting.FrameAncestors, policy)
		}
	}
}

func FuzzAPicturesTitleStaysText(f *testing.F) {
	for _, title := range []string{`</title><g id="x"/>`, "&amp; %d", "Ход синих", "a\nb", "\x00", "\xff", "\uffff"} {
		f.Add(title)
	}
	s := newServer(f)
	f.Fuzz(func(t *testing.T, title string) {
		if title == "" || len(title) > 1000 {
			return
		}
		got := get(t, s, "/api/v1/simpei/picture?pos=L&coordinates=true&title="+url.QueryEscape(title))
		if got.Code != 200 {
			got.refused(400, api.CodeBadParameter)
			if strings.ToValidUTF8(title, "") == title && !strings.ContainsFunc(title, func(c rune) bool { return c < ' ' || 0x7f <= c && c < 0xa0 || c|1 == 0xffff }) {
				t.Errorf("%q was refused", title)
			}
			return
		}
		var picture api.Picture
		got.decode(&picture)
		var svg struct {
			Title string `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(picture.SVG), &svg); err != nil || svg.Title != title {
			t.Errorf("%q became %q, %v", title, svg.Title, err)
		}
	})
}

func TestAnyPositionGetsATask(t *testing.T) {
	s := newServer(t)
	for route, want := range map[string]study.Task{
		"connect4/task?pos=4455":                    {Side: game.First, Goal: study.Win, Moves: 2},
		"connect4/task":                             {Side: game.First, Goal: study.Keep, Moves: 1},
		"connect4/task?pos=3":                       {Side: game.Second, Goal: study.Hold, Moves: 1},
		"simpei/task?pos=L+I+O":                     {Side: game.Second, Goal: study.Win, Moves: 2},
		"simpei/task?pos=" + url.QueryEscape("L I"): {Side: game.First, Goal: study.Win, Moves: 6},
	} {
		var got study.Task
		if get(t, s, "/api/v1/"+route).decode(&got); got != want {
			t.Errorf("%s: got %+v", route, got)
		}
	}
	for pos, code := range map[string]game.Code{
		"4":       study.CodePositionLost,
		"1212121": game.CodeGameOver,
		"54712566226127126621574377157631535333444": study.CodeNothingToFind,
	} {
		get(t, s, "/api/v1/connect4/task?pos="+pos).refused(400, code)
	}
}

func TestAttemptsAtAnyTask(t *testing.T) {
	const route = "/api/v1/connect4/task/attempt?"
	s := newServer(t)
	for query, want := range map[string]study.Status{
		"start=4455&goal=win&moves=2&move=3":            study.Correct,
		"start=4455&goal=win&moves=2&pos=445532&move=6": study.Solved,
		"start=4455&goal=win&moves=2&move=4":            study.Slower,
		"goal=keep&move=4":                              study.Solved,
		"goal=keep&move=3":                              study.Wrong,
		"goal=hold&move=3":                              study.Solved,
	} {
		var got struct{ Status study.Status }
		if get(t, s, route+query).decode(&got); got.Status != want {
			t.Errorf("%s: got %s", query, got.Status)
		}
	}
	for query, code := range map[string]game.Code{
		"start=4455&move=3":                   api.CodeBadParameter,
		"start=4455&goal=win&moves=0&move=3":  api.CodeBadParameter,
		"start=4455&goal=win&pos=4456&move=3": study.CodeNotThisPuzzle,
		"start=9&goal=win&move=3":             "no_such_column",
	} {
		get(t, s, route+query).refused(400, code)
	}
}
