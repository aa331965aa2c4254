package book

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/connect4"
)

// Search is a solver that uses no book, and how to drive it.
type Search struct {
	// Score is called from Workers goroutines at once, or from one if that is 0.
	Score   func(context.Context, connect4.Position) (int, error)
	Workers int
	// Progress, if not nil, is told the positions done so far, and their total.
	// It too is called from several goroutines.
	Progress func(done, total int)
}

// complete fills in the defaults.
func (s *Search) complete() error {
	if s.Score == nil {
		return errors.New("the search has no Score")
	}
	if s.Progress == nil {
		s.Progress = func(int, int) {}
	}
	s.Workers = max(s.Workers, 1)
	return nil
}

// Build returns the file of a book that is complete to the given plies. Only
// the deepest layer is searched; the rest follows by minimax. Finished work
// goes to the file at journalPath as it comes, and a later Build resumes from
// there. The result depends on plies alone.
func Build(ctx context.Context, plies int, journalPath string, search Search) (string, error) {
	if plies < 0 || plies > MaxPlies {
		return "", fmt.Errorf("a book can have from 0 to %d plies, not %d", MaxPlies, plies)
	}
	if err := search.complete(); err != nil {
		return "", err
	}
	x := sharedIndex()
	layers := x.layers(plies)
	scores, err := searchLayer(ctx, layers[plies], journalPath, search)
	if err != nil {
		return "", err
	}

	places := make([]byte, x.layerStart[plies+1])
	for i, p := range layers[plies] {
		places[x.place(p)] = scores[i]
	}
	stored := func(p connect4.Position) (int, error) { return int(places[x.place(p)]) - scoreOffset, nil } //nolint:unparam // Verify's look-ups can fail.
	for _, layer := range slices.Backward(layers[:plies]) {
		for _, p := range layer {
			score, _ := minimax(p, stored) // stored never fails.
			places[x.place(p)] = byte(score + scoreOffset)
		}
	}
	return encode(plies, places), nil
}

// searchLayer returns the stored form of each position's score.
func searchLayer(ctx context.Context, layer []connect4.Position, journalPath string, search Search) ([]byte, error) {
	j, err := openJournal(journalPath, len(layer))
	if err != nil {
		return nil, err
	}
	defer j.file.Close()
	search.Progress(j.done, len(layer))

	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(search.Workers)
	for _, start := range j.missing() {
		group.Go(func() error {
			var scores [batchSize]byte
			for i, p := range layer[start:min(start+batchSize, len(layer))] {
				score, err := search.Score(groupCtx, p)
				if err != nil {
					return err
				}
				scores[i] = byte(score + scoreOffset)
			}
			done, err := j.record(start, scores)
			search.Progress(done, len(layer))
			return err
		})
	}
	return j.scores, group.Wait()
}
