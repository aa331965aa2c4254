package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const (
	progressInterval = 250 * time.Millisecond // quick work ends before the first drawing
	progressBarCells = 20
	eraseLine        = "\r\x1b[K"
)

// progress is a line on standard error that follows long work. It shows only
// on a terminal. Its methods are safe for concurrent use.
type progress struct {
	label        string
	count, total atomic.Int64

	mu       sync.Mutex
	out      io.Writer
	timer    *time.Timer // nil when silent or done
	drawn    bool
	since    time.Time
	baseline int64 // the count at since: resumed work must not inflate the rate
}

// progress starts a progress line. A total of 0 is unknown. Call Done at the end.
func (a *app) progress(label string, total int64) *progress {
	p := &progress{label: label, out: a.stderr}
	p.total.Store(total)
	if isTerminal(a.stderr) && os.Getenv("TERM") != "dumb" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(progressInterval, p.draw)
	}
	return p
}

// Add counts n more things as done.
func (p *progress) Add(n int64) { p.count.Add(n) }

// Set says how many things are done.
func (p *progress) Set(n int64) { p.count.Store(n) }

// SetTotal says how many things there are.
func (p *progress) SetTotal(n int64) { p.total.Store(n) }

// Write prints a message on standard error without garbling the progress line.
func (p *progress) Write(message []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	return p.out.Write(message)
}

// Done removes the line.
func (p *progress) Done() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	p.erase()
}

func (p *progress) erase() {
	if p.drawn {
		fmt.Fprint(p.out, eraseLine)
		p.drawn = false
	}
}

func (p *progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	count := p.count.Load()
	if p.since.IsZero() {
		p.since, p.baseline = time.Now(), count
	}
	line := []rune(p.label + "  " + describeProgress(count, p.total.Load(), count-p.baseline, time.Since(p.since)))
	if file, ok := p.out.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 1 {
			line = line[:min(len(line), width-1)] // a line that wraps can't be erased
		}
	}
	fmt.Fprint(p.out, eraseLine, string(line))
	p.drawn = true
	p.timer.Reset(progressInterval)
}

// describeProgress words count of total, of which recent were done in elapsed.
func describeProgress(count, total, recent int64, elapsed time.Duration) string {
	if total <= 0 && count == 0 {
		return elapsed.Round(time.Second).String()
	}
	if total <= 0 {
		return fmt.Sprintf("%d done  %s", count, elapsed.Round(time.Second))
	}
	count = min(max(count, 0), total)
	filled := int(count * progressBarCells / total)
	text := fmt.Sprintf("%s%s %3d%%  %d/%d",
		strings.Repeat("█", filled), strings.Repeat("░", progressBarCells-filled), count*100/total, count, total)
	if recent > 0 && elapsed >= time.Second {
		left := time.Duration(float64(elapsed) * float64(total-count) / float64(recent))
		text += fmt.Sprintf("  %s left", left.Round(time.Second))
	}
	return text
}
