package released

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"
)

// questions returns the lines of a file in testdata, without its comments.
func questions(t *testing.T, name string) []string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	check(t, err)
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, "#")
	})
}

func TestCommands(t *testing.T) { askCommands(t, "commands.txt") }

func TestSlowCommands(t *testing.T) {
	if os.Getenv("INAROW_SLOW_TESTS") == "" && !*record {
		t.Skip("INAROW_SLOW_TESTS is not set")
	}
	askCommands(t, "slow-commands.txt")
}

// askCommands runs each line of a file, in a copy of testdata/files. A line is
// ARGUMENTS, then perhaps "< INPUT" with | for a newline, or "> FILE" for a file
// that the command writes.
func askCommands(t *testing.T, name string) {
	t.Parallel()
	r, dir := openRecording(t), t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/files")))
	for _, question := range questions(t, name) {
		line, written, _ := strings.Cut(question, " > ")
		line, input, _ := strings.Cut(line, " < ")
		args, err := shellwords.Parse(line)
		check(t, err)
		status, stdout, stderr := run(t, dir, strings.ReplaceAll(input, "|", "\n"), args...)

		got := answer{"exit " + strconv.Itoa(status)}
		got.add("out", stdout)
		got.add("err", stderr)
		if written != "" {
			content, err := os.ReadFile(filepath.Join(dir, written))
			check(t, err)
			got.add("file", fmt.Sprintf("%d bytes, SHA-256 %x", len(content), sha256.Sum256(content)))
		}
		r.expect("inarow "+question, got)
	}
}

func run(t *testing.T, dir, input string, args ...string) (status int, stdout, stderr string) {
	var out, complaints strings.Builder
	cmd := inarow(t, dir, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(t, err)
	}
	return cmd.ProcessState.ExitCode(), out.String(), complaints.String()
}

var (
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)
	helpFlag    = regexp.MustCompile(`(?m)^  (?:(-\w),|   ) (--[\w-]+)( \S+)?  .*?(\(default [^ ]+\))?$`)
)

// TestHelp pins each command's subcommands, flags and defaults, but not its prose.
func TestHelp(t *testing.T) {
	t.Parallel()
	r := openRecording(t)
	for _, command := range []string{
		"", "bench", "book", "book build", "book stats", "book verify", "completion", "engine", "match", "move",
		"perft", "play", "puzzles", "puzzles build", "puzzles stats", "puzzles verify", "review", "serve", "show",
		"solve", "table", "table build", "table stats", "table verify",
	} {
		args := append(strings.Fields(command), "--help")
		status, help, _ := run(t, "", "", args...)
		var facts []string
		_, subcommands, _ := strings.Cut(help, "Commands:")
		for _, m := range helpCommand.FindAllStringSubmatch(subcommands, -1) {
			facts = append(facts, "command "+m[1])
		}
		for _, m := range helpFlag.FindAllStringSubmatch(help, -1) {
			short, long, value, preset := m[1], m[2], m[3], m[4]
			if value != "" {
				long += " VALUE"
			}
			facts = append(facts, long)
			for _, detail := range []string{short, preset} {
				if detail != "" {
					facts = append(facts, long+" "+detail)
				}
			}
		}
		r.expect("inarow "+strings.Join(args, " "), append(answer{"exit " + strconv.Itoa(status)}, having(facts)...))
	}
}

// having is an answer that is a set of facts, to which a later version may add.
func having(facts []string) (a answer) {
	a.add("has", strings.Join(slices.Sorted(slices.Values(facts)), "\n"))
	return a
}
