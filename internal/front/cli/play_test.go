//go:build unix

package cli

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// playTerminal is inarow play on a pseudo-terminal, and the screen that it draws.
type playTerminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	settings *term.State
	changed  chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	raw    []byte
}

func startPlay(t *testing.T, noColor string, args ...string) *playTerminal {
	t.Helper()
	p := &playTerminal{t: t, screen: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1)}
	var err error
	p.pty, p.tty, err = pty.Open()
	p.check(err)
	t.Cleanup(func() { p.tty.Close(); p.pty.Close() })
	p.check(pty.Setsize(p.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	p.settings, err = term.GetState(int(p.pty.Fd()))
	p.check(err)

	p.cmd = exec.CommandContext(t.Context(), "inarow", append([]string{"play", "--seed", "1"}, args...)...)
	p.cmd.Env = append(os.Environ(), "TERM=xterm-256color", "NO_COLOR="+noColor)
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = p.tty, p.tty, p.tty
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	p.check(p.cmd.Start())
	go func() { _, _ = io.Copy(p, p.pty) }()
	go func() { _, _ = io.Copy(io.Discard, p.screen) }() // its answers to queries
	return p
}

func (p *playTerminal) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *playTerminal) Write(output []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case p.changed <- struct{}{}:
	default:
	}
	p.raw = append(p.raw, output...)
	return p.screen.Write(output)
}

// await waits for a pattern to show, and returns the column and row where it starts.
func (p *playTerminal) await(pattern string) (x, y int) {
	p.t.Helper()
	for deadline := time.After(time.Minute); ; {
		p.mu.Lock()
		text := p.screen.String()
		p.mu.Unlock()
		if at := regexp.MustCompile(pattern).FindStringIndex(text); at != nil {
			rows := strings.Split(text[:at[0]], "\n")
			return len([]rune(rows[len(rows)-1])), len(rows) - 1
		}
		select {
		case <-p.changed:
		case <-deadline:
			p.t.Fatalf("no %q on the screen:\n%s", pattern, text)
		}
	}
}

func (p *playTerminal) press(keys string) {
	_, err := p.pty.WriteString(keys)
	p.check(err)
}

func (p *playTerminal) click(x, y int) {
	p.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// ends checks the exit status and that the terminal is as it was, and returns all
// that was written to it.
func (p *playTerminal) ends(status int, lastWords string) string {
	p.t.Helper()
	p.await(lastWords)
	_ = p.cmd.Wait()
	settings, err := term.GetState(int(p.pty.Fd()))
	p.check(err)
	p.mu.Lock()
	defer p.mu.Unlock()
	raw := string(p.raw)
	for what, wrong := range map[string]bool{
		"the exit status is wrong":     p.cmd.ProcessState.ExitCode() != status,
		"the terminal is still raw":    !reflect.DeepEqual(settings, p.settings),
		"the other screen still shows": p.screen.IsAltScreen(),
		"the cursor is hidden":         p.screen.CursorHidden(),
		"the mouse is still reported":  strings.LastIndex(raw, "?1003l") < strings.LastIndex(raw, "?1003h"),
	} {
		if wrong {
			p.t.Errorf("%s after %s", what, p.cmd.ProcessState)
		}
	}
	return raw
}

var colourCode = regexp.MustCompile(`\x1b\[([0-9]+;)*[34]8;`)

func TestPlayFourInARowOnATerminal(t *testing.T) {
	t.Parallel()
	p := startPlay(t, "", "--two-players")
	p.await("Blue to move")
	p.press("4455")
	p.await("4 4 5 5")

	p.mu.Lock()
	p.screen.Resize(40, 20)
	p.mu.Unlock()
	p.check(pty.Setsize(p.pty, &pty.Winsize{Cols: 40, Rows: 20}))
	x, y := p.await(`1  2  3  4`)
	p.await(`\(o\)`)
	p.click(x+6, y+1)
	p.await("Blue played 3")
	p.press("\x1b[D\r6") // left, Enter and 6
	p.await("Blue wins!")
	p.await(`\[x\]\[x\]\[x\]\[x\]`)
	p.press("q")
	if !colourCode.MatchString(p.ends(0, "Game: 4455326")) {
		t.Error("there was no colour")
	}
}

func TestPlaySimpeiOnATerminalWithoutColour(t *testing.T) {
	t.Parallel()
	p := startPlay(t, "1", "--game", "simpei", "--two-players")
	p.await("Red to move")
	p.click(p.await(" L "))
	p.await("Red played L")
	p.press("iom")
	p.await("Blue played M")
	p.press("\x7fqmg") // Backspace first
	p.await("Fling the piece on L")
	p.press("ebh")
	p.await("Blue wins!")
	p.press("\t")
	p.await(`decided the game|never in doubt`)
	p.press("\x03")
	if colourCode.MatchString(p.ends(0, `Game: L I O Q M G\(L>E\) B H`)) {
		t.Error("there was colour")
	}
}

func TestPlayRestoresTheTerminalAfterASignal(t *testing.T) {
	t.Parallel()
	p := startPlay(t, "", "4453")
	p.await("Your move")
	p.check(p.cmd.Process.Signal(syscall.SIGTERM))
	p.ends(exitSignal+int(syscall.SIGTERM), "Game: 4453")
}
