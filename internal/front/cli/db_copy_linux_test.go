package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

// says runs a command, which must end with a status and print some text, but no password.
func says(t *testing.T, status int, text string, args ...string) {
	t.Helper()
	stdout, stderr, got := runWithInput(t, nil, args...)
	if output := stdout + stderr; got != status || !strings.Contains(output, text) || strings.Contains(output, pgtest.Password) {
		t.Errorf("%q gave %d, %q; want %d, %q", args, got, output, status, text)
	}
}

// releasedGames returns a folder that the first release wrote, and a function that
// checks a server against what that release showed each seat.
func releasedGames(t *testing.T) (dir string, areAt func(base string)) {
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../room/sqlite/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	seats, err := os.ReadFile(filepath.Join(dir, "views.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	return dir, func(base string) {
		for line := range bytes.Lines(seats) {
			var seat struct {
				Secret string
				View   room.View
			}
			if err := json.Unmarshal(line, &seat); err != nil {
				t.Fatal(err)
			}
			if seat.View.Status == "waiting" { // it may have expired
				continue
			}
			v, want := newVisitor(t), seat.View
			v.secret = seat.Secret
			var got room.View
			if err := v.call(t.Context(), base+"/api/v1/rooms/"+want.ID, nil, &got); err != nil || got.Position.Pos != want.Position.Pos {
				t.Fatalf("got %v, %+v", err, got.Position)
			}
			if got.Position, got.Claim, got.Open = want.Position, nil, nil; !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
		}
	}
}

func TestTheReleasedGamesMoveToPostgreSQLAndBack(t *testing.T) {
	cluster := pgtest.Start(t, "fsync=off")
	database := cluster.NewDatabase(t)
	dir, areAt := releasedGames(t)
	file, backup := filepath.Join(dir, "games.db"), filepath.Join(t.TempDir(), "games.db")
	before, _ := os.ReadFile(file)

	says(t, exitFailure, "no inarow has used it", "db", "check", database.URL)
	says(t, exitFailure, "no inarow has used it", "db", "copy", database.URL, backup)
	says(t, 0, "Copied 11 rooms", "db", "copy", file, database.URL)
	says(t, 0, "had the other 11 already", "db", "copy", dir, database.URL)
	if after, _ := os.ReadFile(file); !bytes.Equal(before, after) {
		t.Error("the original has changed")
	}
	t.Setenv(databaseVariable, database.URL)
	says(t, 0, "/"+database.Name+" is sound: 11 rooms", "db", "check")
	says(t, 0, "games.db is sound", "db", "check", "--data", dir)
	says(t, 0, ": 11 rooms", "db", "backup", backup)
	says(t, 0, "Copied 11 rooms", "db", "copy", database.URL, cluster.NewDatabase(t).URL)

	server, base := startServer(t, "")
	areAt(base)
	server.stop(syscall.SIGTERM)
	_, base = startServer(t, filepath.Dir(backup))
	areAt(base)

	database.Exec(`UPDATE inarow.rooms SET version = version + 1; UPDATE inarow.rounds SET pos = '8'`)
	says(t, exitFailure, "is in both databases", "db", "copy", file, database.URL)
	says(t, exitFailure, "can't be played through", "db", "check")
	database.Exec(`DELETE FROM inarow.rounds`)
	says(t, exitFailure, "rows are missing", "db", "backup", filepath.Join(dir, "later.db"))
	cluster.Stop()
	says(t, exitFailure, "connection refused", "db", "check")
}

func TestRoomsCopyBetweenFiles(t *testing.T) {
	dir, areAt := releasedGames(t)
	other := filepath.Join(t.TempDir(), "new") + "/"
	says(t, exitFailure, "there is no database", "db", "copy", other, dir)
	says(t, exitFailure, "views.jsonl", "db", "copy", dir, filepath.Join(dir, "views.jsonl"))
	says(t, 0, "Copied 11 rooms", "db", "copy", dir, other)
	_, base := startServer(t, other)
	areAt(base)
}

// None of these gets as far as connecting.
func TestAMisplacedURLKeepsItsPassword(t *testing.T) {
	url := "postgres://ann:" + pgtest.Password + "@127.0.0.1:1/games"
	for text, args := range map[string][]string{
		"unknown command":  {"serve", url},
		"with --database":  {"serve", "--data", url},
		"not both":         {"serve", "--data", t.TempDir(), "--database", url},
		"--addr must be":   {"serve", "--addr", url},
		"needs escapes":    {"serve", "--database", strings.Replace(url, "@", "/@", 1)},
		"sslmode":          {"db", "check", "--database", url + "?sslmode=maybe"},
		"TO: it must be":   {"db", "copy", "games.db", strings.Replace(url, "postgres", "postgress", 1)},
		"FROM: it must be": {"db", "copy", "host=127.0.0.1 port=1 password=" + pgtest.Password, "games.db"},
		"must name a file": {"db", "backup", "--data", t.TempDir(), url},
	} {
		says(t, exitUsage, text, args...)
	}
	for _, scheme := range []string{"", "pg://", "postgresql+psycopg://", "jdbc:postgresql://"} {
		mistyped := strings.Replace(url, "postgres://", scheme, 1)
		says(t, exitUsage, "ann:xxxxx@127.0.0.1", "serve", mistyped)
		says(t, exitUsage, "TO: it must be", "db", "copy", "games.db", mistyped)
	}
}
