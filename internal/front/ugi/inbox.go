package ugi

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/inarow/inarow/internal/datafile"
)

// lookahead bounds the commands that are read while an earlier one waits.
const lookahead = 1024

// command is a line of input, or why there is none.
type command struct {
	line  int
	name  string
	words []string
	err   error
}

// inbox holds the commands that have arrived and not been obeyed, so that one
// that waits for a search can see what has come behind it.
type inbox struct {
	arriving <-chan command // nil once the input has ended
	queued   []command
}

func openInbox(ctx context.Context, in io.Reader) *inbox {
	arriving := make(chan command)
	// Nothing waits for the reader, which a silent pipe may hold for ever.
	go func() {
		defer close(arriving)
		for line, err := range datafile.Read(in) {
			c := command{line: line.Number, err: err}
			if words := strings.Fields(line.Text); len(words) > 0 {
				c.name, c.words = words[0], words[1:]
			}
			select {
			case arriving <- c:
			case <-ctx.Done():
				return
			}
		}
	}()
	return &inbox{arriving: arriving}
}

// next returns the oldest command, or false at the end of the input or of ctx.
func (b *inbox) next(ctx context.Context) (command, bool) {
	if len(b.queued) == 0 && b.arriving != nil {
		select {
		case c, open := <-b.arriving:
			b.add(c, open)
		case <-ctx.Done():
		}
	}
	if len(b.queued) == 0 || ctx.Err() != nil {
		return command{}, false
	}
	c := b.queued[0]
	b.queued = b.queued[1:]
	return c, true
}

// arrivals is where to receive what add takes. It is nil when the inbox is full.
func (b *inbox) arrivals() <-chan command {
	if len(b.queued) >= lookahead {
		return nil
	}
	return b.arriving
}

func (b *inbox) add(c command, open bool) {
	if open {
		b.queued = append(b.queued, c)
	} else {
		b.arriving = nil
	}
}

// first returns the earliest of these names in the queue, or "".
func (b *inbox) first(names ...string) string {
	if i := slices.IndexFunc(b.queued, func(c command) bool { return slices.Contains(names, c.name) }); i >= 0 {
		return b.queued[i].name
	}
	return ""
}

// takeLast removes the newest command, if it has this name.
func (b *inbox) takeLast(name string) bool {
	last := len(b.queued) - 1
	if last < 0 || b.queued[last].name != name {
		return false
	}
	b.queued = b.queued[:last]
	return true
}
