package sample

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/pipeline"
	"github.com/inarow/inarow/internal/progress"
)

// Games are played in rounds, which grow to a limit, and a thread takes a batch at a time.
const (
	gamesPerBatch = 16
	mostBatches   = 128
)

// Set is the positions of a request, in random order.
type Set struct {
	kind      *games.Kind
	threads   int
	positions []string
	// Loosened is set if plausible games gave too few, and more moves were made at random.
	Loosened bool
}

// Choose picks a request's positions, or refuses it with [CodeTooFew].
func Choose(ctx context.Context, r Request, meter *progress.Meter) (*Set, error) {
	c := newChooser(r, meter)
	wanted := c.quotas.missing
	if err := r.checkSupply(c.quotas); err != nil {
		return nil, err
	}
	if r.Count > MaxCount {
		return nil, tooFew("a data set can have at most %d positions, and %d were asked for", MaxCount, r.Count)
	}
	if err := r.checkReach(ctx); err != nil {
		return nil, err
	}
	meter.SetTotal(int64(wanted))
	if err := c.fill(ctx); err != nil {
		return nil, err
	}
	if missing := c.quotas.missing; missing > 0 {
		return nil, tooFew("found only %d of %d positions, counting mirror images once: %s", wanted-missing, wanted, c.shortage())
	}
	// The rare outcomes were found last, and a game's positions together.
	dice := rand.New(rand.NewPCG(r.Seed, math.MaxUint64))
	dice.Shuffle(len(c.chosen), func(i, j int) { c.chosen[i], c.chosen[j] = c.chosen[j], c.chosen[i] })
	return &Set{kind: r.Kind, threads: r.Threads, positions: c.chosen, Loosened: c.style > 0}, nil
}

// checkReach looks for a position of each kind under any hash. Where few hashes are
// admitted, it would take far longer to learn that a kind never turns up.
func (r Request) checkReach(ctx context.Context) error {
	if r.share() >= Test.share() {
		return nil
	}
	r.Count, r.Shard, r.Split = min(r.Count, outcomes*r.Plies.Len()), Shard{1, 1}, Whole
	c := newChooser(r, new(progress.Meter))
	if err := c.fill(ctx); err != nil || c.quotas.missing == 0 {
		return err
	}
	return tooFew("%s", c.shortage())
}

type chooser struct {
	Request
	meter  *progress.Meter
	quotas *quotas
	seen   map[hash]struct{}
	chosen []string
	// full tells the threads which plies need no more solving.
	full []atomic.Bool

	played uint64
	style  int
	trial  struct{ moves, offered, fresh, taken float64 }
}

func newChooser(r Request, meter *progress.Meter) *chooser {
	return &chooser{Request: r, meter: meter, quotas: newQuotas(r), seen: map[hash]struct{}{}, full: make([]atomic.Bool, r.Plies.Last+1)}
}

// fill takes positions until the quotas are met, or the last style is spent.
func (c *chooser) fill(ctx context.Context) error {
	for batches := 1; c.quotas.missing > 0; batches = min(2*batches, mostBatches) {
		if c.isSpent() {
			if c.style++; c.style == len(styles) {
				break
			}
		}
		candidates, err := c.playRound(ctx, batches)
		if err == nil {
			err = c.takeAll(ctx, candidates)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// playRound returns the positions of the next games that no earlier one offered.
func (c *chooser) playRound(ctx context.Context, batches int) (fresh []candidate, err error) {
	firsts := make([]uint64, batches)
	for i := range firsts {
		firsts[i], c.played = c.played, c.played+gamesPerBatch
	}
	r := &round{Request: c.Request, style: styles[c.style], open: c.quotas.open()}
	if c.Kind.Search == nil { // every move's value is then cheaper than another game
		r.steered = slices.DeleteFunc(slices.Clone(r.open), func(ply int) bool { return !c.quotas.wantsOnlyDraws(ply) })
	}
	playBatch := func(ctx context.Context, first uint64) (p playout) {
		for number := first; number < first+gamesPerBatch && p.err == nil; number++ {
			p.err = r.play(ctx, number, &p)
		}
		return p
	}
	for p := range pipeline.Map(ctx, slices.Values(firsts), c.Threads, playBatch, func() {}) {
		if p.err != nil {
			return nil, p.err
		}
		c.trial.moves += float64(p.moves)
		c.trial.offered += float64(len(p.candidates))
		for _, offer := range p.candidates {
			if _, seen := c.seen[offer.hash]; !seen {
				c.seen[offer.hash], fresh = struct{}{}, append(fresh, offer)
			}
		}
	}
	c.trial.fresh += float64(len(fresh))
	return fresh, ctx.Err()
}

// takeAll takes those candidates for which there is room, in order.
func (c *chooser) takeAll(ctx context.Context, candidates []candidate) error {
	if !c.Balance {
		for _, offer := range candidates {
			c.take(offer, game.Draw)
		}
		return nil
	}
	type solved struct {
		candidate
		game.Analysis
		err error
	}
	solve := func(ctx context.Context, offer candidate) (s solved) {
		// A full ply takes no position, whatever outcome it comes with.
		if s.candidate = offer; !c.full[offer.game.Len()].Load() {
			s.Analysis, s.err = c.Kind.Solve(ctx, offer.game, games.Query{OutcomeOnly: true})
		}
		return s
	}
	for s := range pipeline.Map(ctx, slices.Values(candidates), c.Threads, solve, func() {}) {
		if s.err != nil {
			return s.err
		}
		c.take(s.candidate, s.Value.Outcome)
	}
	return ctx.Err()
}

func (c *chooser) take(offer candidate, outcome game.Outcome) {
	ply := offer.game.Len()
	if !c.quotas.take(ply, outcome) {
		return
	}
	c.full[ply].Store(!c.quotas.wants(ply))
	c.trial.taken++
	c.meter.Add(1)
	if c.Shard.holds(offer.hash) {
		c.chosen = append(c.chosen, offer.game.String())
	}
}

// isSpent judges the style once it has had its trial, and begins the next trial. A
// style is spent if it found nothing, or if the end is far off and the games mostly
// repeat themselves or hardly ever serve. So every trial but a style's last takes a
// position, and choosing ends.
func (c *chooser) isSpent() bool {
	const (
		farOff     = 20     // trials
		leastFresh = 0.1    // of the positions offered
		mostMoves  = 20_000 // for each position taken
	)
	t := c.trial
	repeats := t.fresh < leastFresh*t.offered
	if !repeats { // few hashes may be admitted, which takes more games, but makes none repeat
		t.moves *= c.share()
	}
	if t.moves < styles[c.style].trial*c.trialShare() {
		return false
	}
	c.trial.moves, c.trial.offered, c.trial.fresh, c.trial.taken = 0, 0, 0, 0
	isPoor := repeats || t.moves > mostMoves*t.taken
	return t.taken == 0 || isPoor && float64(c.quotas.missing) > farOff*t.taken
}

// trialShare shortens the trials where the plies have few positions. The last style
// still plays a hundred games for each.
func (r Request) trialShare() float64 {
	const movesForFullTrial = 5000
	most, _ := r.Kind.Sampling.Most(r.Plies)
	return min(1, most*float64(r.Plies.Last+1)/movesForFullTrial)
}

// shortage words what games didn't give.
func (c *chooser) shortage() string {
	lacking := "positions at " + describe(c.Plies)
	if c.Balance {
		lacking = c.quotas.worstGap()
	}
	if c.NoImmediateWins {
		lacking += " with no immediate win"
	}
	return "even with random moves, games reach too few " + lacking + c.within()
}
