package ugi

import (
	"bufio"
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func testConfig(level string) Config {
	return Config{Games: all.Games, Version: "test", Game: "connect4", Level: level, Seed: 1, Search: games.Options{TableMB: 1, Threads: 1}}
}

var searchInfo = regexp.MustCompile(`(?m)^info depth .*\n`)

// transcript returns the answers to commands that are separated by semicolons.
func transcript(t *testing.T, config Config, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.ReplaceAll(commands, ";", "\n")), &out, config); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.TrimSpace(searchInfo.ReplaceAllString(out.String(), "")), "\n", "; ")
}

func TestConversations(t *testing.T) {
	const (
		queries = "; query p1turn; query gameover; query result"
		simpei  = "setoption name Level value 2; setoption name game value simpei; "
		failure = "info string error: "
	)
	for commands, want := range map[string]string{
		"isready; quit; isready":                          "readyok",
		"position startpos" + queries:                     "response true; response false; response none",
		"position startpos moves 7 1 7 1 7 1 7" + queries: "response false; response true; response p1win",
		"position startpos moves 4; uginewgame" + queries: "response true; response false; response none",
		"position startpos moves 5 2 5 2 5; go depth 4":   "bestmove 5",
		"position startpos moves 5 2 5 2 5; go nodes 1":   "bestmove 5",
		"position startpos moves 5 2 5 2 5; go infinite":  "bestmove 5",

		"position fen ......./......./......./......./.ox..../.ox.... moves 3; go movetime 1": "bestmove 3",

		simpei + "position fen KOP/FG/2; go p1time 9000 p2time 9000":     "bestmove H",
		simpei + "position fen BCDS/GHRT/1; go depth 1":                  "bestmove pass",
		simpei + "position startpos moves L I O Q M G(L>E)" + queries:    "response true; response false; response none",
		simpei + "position fen KOP/FG/2 moves H" + queries:               "response true; response true; response p2win",
		simpei + "position fen BCLN/EIOQ/1 moves " + twiceOver + queries: "response true; response true; response draw",

		// Whoever makes an illegal move has lost, since the runner would play on.
		"position startpos moves 4 9" + queries: failure + "move 2: there is no column 9: columns count from 1 to 7; " +
			"response false; response true; response p1win",
		"position startpos moves 7 1 7 1 7 1 7; go": failure + "the game is over: the first player won; bestmove none",
		"position fen h; query gameover; query result": failure + `move 1: "h" is not a column: use 1 to 7, or a to g; ` +
			"response true; response none",

		"castle; isready":                       failure + `unknown command "castle"; readyok`,
		"query colour":                          failure + `expected "query p1turn|gameover|result"`,
		"setoption name Hash value 0":           failure + `the option Hash is from 1 to 65536, not "0"`,
		"setoption name Game value go":          failure + `unknown game "go": the games are connect4, simpei`,
		strings.Repeat("x", 70000) + ";isready": failure + "line 1: longer than the limit of 64 KiB; readyok",

		"position startpos moves 5 2 5 2 5; go depth x depth 2": failure + `depth must be a whole number, not "x"; bestmove 5`,
	} {
		got := transcript(t, testConfig("expert"), commands)
		// A stop that comes before the search has begun is no fault.
		if got = strings.TrimPrefix(got, cutShort+"; "); got != want {
			t.Errorf("%.80s:\n got %s\nwant %s", commands, got, want)
		}
	}
}

const twiceOver = "B-R Q-Z R-B Z-Q B-R Q-Z R-B Z-Q"

func TestALevelOfAnotherGameIsReportedAndPlaysNothing(t *testing.T) {
	got := transcript(t, testConfig("easy"), "setoption name Level value 4; go")
	if !strings.Contains(got, `unknown level "4"`) || !strings.HasSuffix(got, noMove) {
		t.Error(got)
	}
}

func TestASeedRepeatsASeriesOfDifferentGames(t *testing.T) {
	series := "setoption name Seed value 5" + strings.Repeat("; uginewgame; go", 20)
	first := transcript(t, testConfig("random"), series)
	if again := transcript(t, testConfig("random"), "go; "+series); !strings.HasSuffix(again, first) {
		t.Errorf("%s, and then %s", first, again)
	}
	if strings.Count(first, first[:len("bestmove 1")]) == 20 {
		t.Errorf("every game is the same: %s", first)
	}
}

func TestAnInfiniteSearchAnswersOnlyAfterStop(t *testing.T) {
	commands, in := io.Pipe()
	out, answers := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- Serve(ctx, commands, answers, testConfig("hard")) }()
	reader := bufio.NewScanner(out)
	for _, step := range [][2]string{{"go infinite\nisready", "readyok"}, {"query p1turn", "response true"}, {"stop", "bestmove 4"}} {
		go func() { _, _ = io.WriteString(in, step[0]+"\n") }()
		for reader.Scan() && strings.HasPrefix(reader.Text(), "info") {
			continue
		}
		if reader.Text() != step[1] {
			t.Fatalf("%q: got %q, want %q", step[0], reader.Text(), step[1])
		}
	}
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("with its input still open, it ended with %v", err)
	}
}

func TestAPlayerThatIsCutShortIsStoodInFor(t *testing.T) {
	slow := game.PlayerFunc(func(ctx context.Context, _ game.Game, _ game.Limits) (game.Choice, error) {
		<-ctx.Done()
		return game.Choice{}, ctx.Err()
	})
	for _, kind := range gamestest.Catalog() {
		s := &session{out: io.Discard}
		answer := s.think(t.Context(), kind, slow, kind.Start, order{cutoff: 1})
		if _, err := kind.Start.Play(strings.TrimPrefix(answer, "bestmove ")); err != nil {
			t.Errorf("%s: %s: %v", kind.ID, answer, err)
		}
	}
}

var answerLine = regexp.MustCompile(`^(id|option|ugiok|readyok|info|response|bestmove)\b`)

// FuzzSession checks that no line stops the engine, or makes it say what isn't UGI.
func FuzzSession(f *testing.F) {
	for _, seed := range []string{"ugi", "position startpos moves 4 x\ngo depth 2", "setoption name Game value simpei\nposition fen B/C/1\ngo", "go infinite"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, commands string) {
		if lower := strings.ToLower(commands); strings.Contains(lower, "expert") || strings.Contains(lower, "perfect") || strings.Contains(lower, "hash") {
			t.Skip("may be slow")
		}
		var out strings.Builder
		if err := Serve(t.Context(), strings.NewReader("isready\n"+commands), &out, testConfig("random")); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if !answerLine.MatchString(line) {
				t.Errorf("it said %q", line)
			}
		}
	})
}
