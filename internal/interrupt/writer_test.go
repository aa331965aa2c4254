package interrupt

import (
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyAStuckWriteAfterTheEndFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, to := io.Pipe()
		defer from.Close()
		ctx, cancel := context.WithCancel(t.Context())
		w := &writer{ctx: ctx, to: to}
		write := func(readAfter time.Duration) error {
			time.AfterFunc(readAfter, func() { _, _ = from.Read(make([]byte, 1)) })
			_, err := w.Write([]byte("x"))
			return err
		}
		if err := write(time.Hour); err != nil {
			t.Errorf("before the end: %v", err)
		}
		cancel()
		if err := write(grace / 2); err != nil {
			t.Errorf("with a slow reader: %v", err)
		}
		for _, readAfter := range []time.Duration{time.Hour, 0} {
			if err := write(readAfter); !errors.Is(err, context.Canceled) {
				t.Errorf("with a stuck reader: %v", err)
			}
		}
	})
}
