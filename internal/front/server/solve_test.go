package server

import (
	"net/http"
	"strings"
	"testing"
)

func TestSolveRoutes(t *testing.T) {
	s := newServer(t)
	// Only column 4 has room.
	const late = "547125662261271266215743771576315353334"
	for url, want := range map[string]string{
		"/solve?pos=445566":           `{"pos":"445566","score":[17,17,18,17,17,17,18]}`,
		"/solve?pos=" + late:          `{"pos":"` + late + `","score":[100,100,100,0,100,100,100]}`,
		"/solve?pos=" + late + "444":  `{"pos":"` + late + `444","score":[100,100,100,100,100,100,100]}`,
		"/solve?pos=7171717":          `{"pos":"7171717","score":[100,100,100,100,100,100,100]}`,
		"/solve?pos=445566&weak=true": `{"pos":"445566","score":[17,17,18,17,17,17,18]}`, // It has no such parameter.
		"/api/v1/connect4/analysis?pos=445566": `{"pos":"445566","value":{"outcome":"win","plies":1,"score":18},"moves":[` +
			`{"move":"3","value":{"outcome":"win","plies":1,"score":18}},{"move":"7","value":{"outcome":"win","plies":1,"score":18}},` +
			`{"move":"1","value":{"outcome":"win","plies":3,"score":17}},`,
		"/api/v1/connect4/analysis?pos=" + late:       `{"pos":"` + late + `","value":{"outcome":"draw","score":0},`,
		"/api/v1/connect4/analysis?pos=445566&weak=1": `{"pos":"445566","value":{"outcome":"win"},"moves":[{"move":"1","value":{"outcome":"win"}},`,
		"/api/v1/simpei/analysis":                     `{"pos":"start","value":{"outcome":"loss","plies":22},`,
		"/api/v1/simpei/analysis?pos=l,i": `{"pos":"L I","value":{"outcome":"win","plies":11},"moves":[` +
			`{"move":"G","value":{"outcome":"win","plies":11}},{"move":"D","value":{"outcome":"loss","plies":20}},`,
	} {
		if got := get(t, s, url).Body.String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s:\ngot  %s\nwant %s", url, got, want)
		}
	}
	get(t, s, "/solve?pos=71717171").refused(http.StatusBadRequest, "game_over")
	get(t, s, "/api/v1/simpei/analysis?weak=maybe").refused(http.StatusBadRequest, "bad_parameter")
}
