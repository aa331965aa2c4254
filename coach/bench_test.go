package coach_test

import (
	"slices"
	"testing"
	"time"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// BenchmarkPlans looks for plans in every position of the close games.
func BenchmarkPlans(b *testing.B) {
	games := readGames(b, "connect4", closeGames)
	var worst time.Duration
	positions := 0
	for b.Loop() {
		for _, g := range games {
			for n := range g.Len() {
				start := time.Now()
				coach.Plans(g.Prefix(n))
				worst, positions = max(worst, time.Since(start)), positions+1
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(positions), "mean-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkReview reviews each close game from an empty table, and compares the
// median with the time that expert takes over a move.
func BenchmarkReview(b *testing.B) {
	kind, games := kindOf(b, "connect4"), readGames(b, "connect4", closeGames)
	expert := must[game.Player](b)(kind.Player("expert", 1))
	move := must[game.Choice](b)(expert.Choose(b.Context(), kind.Start, game.Limits{})).Time
	var times []time.Duration
	for b.Loop() {
		for _, g := range games {
			kind.Search.Clear()
			start := time.Now()
			review(b, g, 0, 0)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	median := times[len(times)/2]
	b.ReportMetric(median.Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(median.Seconds()/move.Seconds(), "expert-moves")
}
