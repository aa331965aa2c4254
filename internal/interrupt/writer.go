// Package interrupt lets a program stop although nobody reads its output.
package interrupt

import (
	"bytes"
	"context"
	"io"
	"os"
	"sync"
	"time"
)

// grace is how long a write may take once the context has ended. A reader that
// is merely behind still gets the work that was finished.
const grace = 250 * time.Millisecond

// Writer returns a writer to file that gives up on a full pipe or socket after
// ctx ends, and from then on fails with ctx's cause. A terminal or a regular
// file is returned as it is.
//
// A write deadline can't do this: it needs a non-blocking descriptor, and that
// mode would be shared with every other process that holds the pipe.
func Writer(ctx context.Context, file *os.File) io.Writer {
	if info, err := file.Stat(); err != nil || info.Mode()&(os.ModeNamedPipe|os.ModeSocket) == 0 {
		return file
	}
	return &writer{ctx: ctx, to: file}
}

type writer struct {
	ctx context.Context
	to  io.Writer

	mu     sync.Mutex
	gaveUp error
}

func (w *writer) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.gaveUp != nil {
		return 0, w.gaveUp
	}
	var n int
	done, own := make(chan error, 1), bytes.Clone(p) // the write may outlive this call
	go func() {
		var err error
		n, err = w.to.Write(own)
		done <- err
	}()
	select {
	case err := <-done:
		return n, err
	case <-w.ctx.Done():
	}
	select {
	case err := <-done:
		return n, err
	case <-time.After(grace):
		w.gaveUp = context.Cause(w.ctx)
		return 0, w.gaveUp
	}
}
