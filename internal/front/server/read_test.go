package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
)

const (
	fourEmptyRows = "......./......./......./......./"
	equalColours  = ".......\n.......\n.......\n.......\n...R...\n..RYY.."
)

func upload(t *testing.T, s *Server, target, file string) response {
	t.Helper()
	return do(t, s, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/v1/"+target, strings.NewReader(file)))
}

func TestRoutesTakeTheChoicesThatSettleAPosition(t *testing.T) {
	s := newServer(t)
	for pos, c := range map[string]struct{ choice, want string }{
		"[3,3,4,2]":  {"zero_based=true", "3342"},
		"[4,4]":      {"zero_based=false", "44"},
		"1,4455":     {"column=2", "4455"},
		equalColours: {"first=yellow", fourEmptyRows + "...o.../..oxx.."},
	} {
		target := "/api/v1/connect4/position?pos=" + url.QueryEscape(pos)
		if problem := get(t, s, target).refused(http.StatusBadRequest, notation.CodeAmbiguous); !strings.Contains(problem.Detail, c.choice) {
			t.Errorf("%s doesn't offer %s", problem.Detail, c.choice)
		}
		var got struct{ Pos string }
		if get(t, s, target+"&"+c.choice).decode(&got); got.Pos != c.want {
			t.Errorf("%q with %s: got %s", pos, c.choice, got.Pos)
		}
	}
	for _, target := range []string{"connect4/position?zero_based=maybe", "connect4/move?first=me", "connect4/hint?column=0", "simpei/position?zero_based=true"} {
		get(t, s, "/api/v1/"+target).refused(http.StatusBadRequest, api.CodeBadParameter)
	}
}

// A move that stayed as it was would differ from the first answer, and so would a
// count that was taken for a move.
func TestEveryAnswerCountsFromZeroWhenAsked(t *testing.T) {
	s := newServer(t)
	shift := func(digits string) string {
		return strings.Map(func(r rune) rune {
			if '1' <= r && r <= '7' {
				return r - 1
			}
			return r
		}, digits)
	}
	moves := regexp.MustCompile(`"[1-7]+"`)
	inProse := regexp.MustCompile(`(was|allows|with|goes|as in|after|than|columns?)(( |, | or | and )[1-7]\b)+`)
	timing := regexp.MustCompile(`"time_ms":[^,}]+`)
	for _, pos := range []string{"44444345133153", "475772722323", "4455"} {
		for _, route := range []string{"position", "move", "analysis", "explain", "hint", "review", "task", "plan"} {
			if pos == "4455" && route == "review" || pos == "475772722323" && route == "task" {
				continue
			}
			ask := func(query string) string {
				return timing.ReplaceAllString(get(t, s, fmt.Sprintf("/api/v1/connect4/%s?level=hard&seed=1&from=11&%s", route, query)).Body.String(), "")
			}
			want := inProse.ReplaceAllStringFunc(moves.ReplaceAllStringFunc(ask("move=5&pos="+pos), shift), shift)
			if got := ask("zero_based=true&move=4&pos=" + shift(pos)); got != want {
				t.Errorf("%s of %s:\n got %s\nwant %s", route, pos, got, want)
			}
		}
	}
}

func TestReadFindsThePositionsInAFile(t *testing.T) {
	s := newServer(t)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	fmt.Fprint(packer, strings.Repeat("4453\n", 1_000_000))
	packer.Close()
	padded := "{\n" + strings.Repeat(strings.Repeat(" ", 100)+"\n", 1000) + `"pos": "44"}`
	for _, c := range []struct{ target, file, want string }{
		{"connect4/read", padded, `{"positions":[{"pos":"44","line":1}]}`},
		{"connect4/read", "", `{"positions":[{"pos":"start","line":1}]}`},
		{"connect4/read", "\xff\xfe4\x004\x00", `{"positions":[{"pos":"44","line":1}]}`},
		{"connect4/read", "[3, 3]", `{"positions":[{"pos":"44","line":1,"choice":"true"},{"pos":"33","line":1,"choice":"false"}],"open":"zero_based"}`},
		{"connect4/read?zero_based=true", "[3, 0]", `{"positions":[{"pos":"41","line":1}]}`},
		{"connect4/read", "33\n30", `{"positions":[{"pos":"41","line":2,"choice":"true"}],"open":"zero_based"}`},
		{"connect4/read", "1,445\n2,44", `{"positions":[{"pos":"1","line":1,"choice":"1"},{"pos":"445","line":1,"choice":"2"}],"open":"column"}`},
		{"connect4/read?first=Y", equalColours, `"order":"4453"}]}`},
		{"connect4/read", equalColours, `"choice":"red","order":"3445"},{"pos":"` + fourEmptyRows + `...o.../..oxx..","line":1,"choice":"yellow"`},
		{"connect4/read", fourEmptyRows + "...x.../...o...", `"unreachable":true}]}`},
		{"connect4/read", "44\n53", `{"pos":"53","line":2},{"pos":"4453","line":0}]}`},
		{"connect4/read", "44\n48", `"refused":[{"line":2,"problem":{`},
		{"connect4/read", packed.String(), `{"pos":"4453","line":24}],"more":true}`},
		{"simpei/read", "L I\nO Q", `{"positions":[{"pos":"L I O Q","line":1}]}`},
	} {
		var got json.RawMessage
		if upload(t, s, c.target, c.file).decode(&got); !strings.Contains(string(got), c.want) {
			t.Errorf("%.40q: got %.300s, want %s", c.file, got, c.want)
		}
	}
	upload(t, s, "connect4/read", "PK\x03\x04\x14\x00").refused(http.StatusBadRequest, lines.CodeNotText)
	upload(t, s, "connect4/read", strings.Repeat("4\n", api.MaxBodyBytes)).refused(http.StatusRequestEntityTooLarge, codeBodyTooLarge)
	get(t, s, "/api/v1/connect4/read?text=d1+d3").refused(http.StatusBadRequest, notation.CodeWrongCell)
}

func TestSetupSaysAllThatIsWrong(t *testing.T) {
	s := newServer(t)
	for query, want := range map[string]string{
		"connect4/setup?":                            `{"pos":"start","turn":1,"result":"ongoing","faults":[]}`,
		"connect4/setup?x=d1,E1&o=d2+c1":             `{"pos":"` + fourEmptyRows + `...o.../..oxx..","turn":1,"result":"ongoing","faults":[],"order":"4453"}`,
		"connect4/setup?x=d2&o=d1":                   `"faults":[],"unreachable":true}`,
		"connect4/setup?x=d2+d3+a1":                  `{"faults":[{"code":"floating_disc","cells":["d2","d3"]},{"code":"too_few","side":2,"count":2}]}`,
		"connect4/setup?o=d1":                        `{"swappable":true,"faults":[{"code":"too_few","side":1,"count":1}]}`,
		"connect4/setup?x=a1+b1+c1+d1&o=a2+b2+c2+g1": `{"faults":[{"code":"play_after_win"}]}`,
		"simpei/setup?x=K+O+P&o=F+G":                 `{"pos":"KOP/FG/2","turn":2,"result":"ongoing","faults":[]}`,
		"simpei/setup?x=L+M+N+S&o=I+J+K+U&turn=2":    `{"pos":"LMNS/IJKU/2","turn":2,"result":"ongoing","either_turn":true,"faults":[]}`,
		"simpei/setup?x=B+C+E+F+H":                   `{"faults":[{"code":"too_many","side":1,"count":1}]}`,
	} {
		var got json.RawMessage
		if get(t, s, "/api/v1/"+query).decode(&got); !strings.Contains(string(got), want) {
			t.Errorf("%s: got %s, want %s", query, got, want)
		}
	}
	for _, query := range []string{"x=h1", "x=d1&o=d1", "turn=3"} {
		get(t, s, "/api/v1/connect4/setup?"+query).refused(http.StatusBadRequest, api.CodeBadParameter)
	}
}
