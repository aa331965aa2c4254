package reloop

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func everything(string) bool { return true }

func output(tb testing.TB, cmd *exec.Cmd) string {
	tb.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func buildAwkward(t *testing.T, ldflags string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "awkward.wasm")
	cmd := exec.Command("go", "build", "-ldflags="+ldflags, "-o", path, "./testdata/awkward")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, cmd)
	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func runInNode(t *testing.T, module []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(path, module, 0o600); err != nil {
		t.Fatal(err)
	}
	root := strings.TrimSpace(output(t, exec.Command("go", "env", "GOROOT")))
	return output(t, exec.Command("node", "--stack-size=8192", filepath.Join(root, "lib/wasm/wasm_exec_node.js"), path))
}

// The runtime and the collector are rewritten too, which is thousands of functions.
func TestAProgramDoesTheSameAfterwards(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node")
	}
	module := buildAwkward(t, "")
	rewritten, err := Rewrite(module, everything)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := runInNode(t, rewritten), runInNode(t, module); got != want || !strings.Contains(got, "nil pointer") {
		t.Errorf("it printed\n%swant\n%s", got, want)
	}
}

func TestOnlyALoopWithTwoWaysInIsLeftAlone(t *testing.T) {
	module := buildAwkward(t, "")
	for function, structured := range map[string]bool{"collatz": true, "deep": true, "recovered": true, "tangled": false} {
		_, err := Rewrite(module, func(name string) bool { return name == "main."+function })
		if (err == nil) != structured {
			t.Errorf("%s: %v", function, err)
		}
	}
}

func TestNamesAreNeededAndDropped(t *testing.T) {
	stripped := buildAwkward(t, "-s")
	if _, err := Rewrite(stripped, everything); err == nil || !strings.Contains(err.Error(), "without -s") {
		t.Errorf("with no names: %v", err)
	}
	rewritten, err := Rewrite(buildAwkward(t, ""), everything)
	if name := []byte("internal_runtime_atomic"); err != nil || bytes.Contains(rewritten, name) {
		t.Errorf("names are left, or: %v", err)
	}
}

func TestDataIsJoinedInPlace(t *testing.T) {
	got, err := joinData([]byte("\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"))
	if want := "\x01" + "\x00\x41\x00\x0b\x07\x00ab\x00\x00cd"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinData([]byte("\x01\x00\x41\x05\x0b\x02c")); err == nil {
		t.Error("a segment that is cut short was taken")
	}
}

func TestEnginesAreKnownByName(t *testing.T) {
	for name, want := range map[string]bool{
		"connect4_internal_proof.NewShape": true,
		"simpei.Position.Play":             true,
		"internal_games_connect4.init":     false,
	} {
		if got := Engines("github.com_inarow_inarow_" + name); got != want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	// Two pieces, of which the second jumps to itself.
	body := "\x01\x01\x7f\x23\x00\x21\x01\x03\x40\x02\x40\x02\x40\x20\x00\x0e\x01\x00\x01\x0b" +
		"\x01\x0b" + "\x41\x01\x21\x00\x0c\x00\x0b" + "\x00\x0b"
	module := appendSized(append([]byte(header), codeSection), appendSized([]byte{1}, []byte(body)))
	module = appendSized(append(module, customSection), []byte("\x04name\x01\x04\x01\x00\x01f"))
	if _, err := Rewrite(module, everything); err != nil {
		f.Fatal(err)
	}
	f.Add(module)
	f.Fuzz(func(t *testing.T, module []byte) {
		if rewritten, err := Rewrite(module, everything); err == nil {
			if _, err := split(rewritten); err != nil {
				t.Error(err)
			}
		}
	})
}
