// Package progress shows how long work is getting on.
package progress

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
	interval  = 250 * time.Millisecond // quick work ends before the first drawing
	barCells  = 20
	eraseLine = "\r\x1b[K"
)

// Meter is a line on standard error that follows long work. It shows only
// on a terminal. Its methods are safe for concurrent use.
type Meter struct {
	label        string
	count, total atomic.Int64

	mu       sync.Mutex
	out      io.Writer
	timer    *time.Timer // nil when silent or done
	drawn    bool
	since    time.Time
	baseline int64 // the count at since: resumed work must not inflate the rate
}

// Start returns a meter. A total of 0 is unknown. Call Done at the end.
func Start(stderr io.Writer, label string, total int64) *Meter {
	p := &Meter{label: label, out: stderr}
	p.total.Store(total)
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.timer = time.AfterFunc(interval, p.draw)
	}
	return p
}

// Add counts n more things as done.
func (p *Meter) Add(n int64) { p.count.Add(n) }

// Set says how many things are done.
func (p *Meter) Set(n int64) { p.count.Store(n) }

// SetTotal says how many things there are.
func (p *Meter) SetTotal(n int64) { p.total.Store(n) }

// Write prints a message on standard error without garbling the progress line.
func (p *Meter) Write(message []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	return p.out.Write(message)
}

// Done removes the line.
func (p *Meter) Done() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	p.erase()
}

func (p *Meter) erase() {
	if p.drawn {
		fmt.Fprint(p.out, eraseLine)
		p.drawn = false
	}
}

func (p *Meter) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer == nil {
		return
	}
	count := p.count.Load()
	if p.since.IsZero() {
		p.since, p.baseline = time.Now(), count
	}
	line := []rune(p.label + "  " + describe(count, p.total.Load(), count-p.baseline, time.Since(p.since)))
	if width, _, err := term.GetSize(int(p.out.(*os.File).Fd())); err == nil && width > 1 {
		line = line[:min(len(line), width-1)] // a line that wraps can't be erased
	}
	fmt.Fprint(p.out, eraseLine, string(line))
	p.drawn = true
	p.timer.Reset(interval)
}

// describe words count of total, of which recent were done in elapsed.
func describe(count, total, recent int64, elapsed time.Duration) string {
	if total <= 0 && count == 0 {
		return elapsed.Round(time.Second).String()
	}
	if total <= 0 {
		return fmt.Sprintf("%d done  %s", count, elapsed.Round(time.Second))
	}
	count = min(max(count, 0), total)
	filled := int(count * barCells / total)
	text := fmt.Sprintf("%s%s %3d%%  %d/%d",
		strings.Repeat("█", filled), strings.Repeat("░", barCells-filled), count*100/total, count, total)
	if recent > 0 && elapsed >= time.Second {
		left := time.Duration(float64(elapsed) * float64(total-count) / float64(recent))
		text += fmt.Sprintf("  %s left", left.Round(time.Second))
	}
	return text
}
