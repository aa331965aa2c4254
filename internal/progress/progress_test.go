package progress

import (
	"testing"
	"time"
)

func TestDescribeProgress(t *testing.T) {
	for _, c := range []struct {
		count, total, recent int64
		want                 string
	}{
		{0, 0, 0, "10s"},
		{7, 0, 7, "7 done  10s"},
		{0, 200, 0, "░░░░░░░░░░░░░░░░░░░░   0%  0/200"},
		{150, 200, 25, "███████████████░░░░░  75%  150/200  20s left"}, // resumed at 125
		{201, 200, 201, "████████████████████ 100%  200/200  0s left"},
	} {
		if got := describe(c.count, c.total, c.recent, 10*time.Second); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
