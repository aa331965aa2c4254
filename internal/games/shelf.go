package games

import (
	"context"
	"slices"
	"sync"

	"github.com/inarow/inarow/game"
)

const (
	// shelfRoom is how many of a family's games keep a solver with a full table.
	shelfRoom = 2
	// leastTableMB is the table of a game that is asked about while those are busy.
	leastTableMB = 2
)

// shelf lends out solvers, and bounds the memory that a family's games take.
type shelf struct {
	options Options
	mutex   sync.Mutex
	// solvers have the one that was lent last at the end.
	solvers []*shelved
}

type shelved struct {
	Solver
	id    string
	users int
	// spare marks a solver that found no room, and goes when its users have.
	spare bool
}

// use runs work with a game's solver.
func (s *shelf) use(d *Descriptor, work func(Solver)) error {
	lent, err := s.take(d)
	if err != nil {
		return err
	}
	defer s.give(lent)
	work(lent.Solver)
	return nil
}

func (s *shelf) take(d *Descriptor) (lent *shelved, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.solvers, func(other *shelved) bool { return other.id == d.ID }); i >= 0 {
		lent = s.solvers[i]
		s.solvers = slices.Delete(s.solvers, i, i+1)
	} else {
		lent = &shelved{id: d.ID, spare: !s.makeRoom()}
		options := s.options
		if lent.spare || 0 < options.TableMB && options.TableMB < leastTableMB {
			options.TableMB = leastTableMB
		}
		if lent.Solver, err = d.NewSolver(options); err != nil {
			return nil, err
		}
	}
	lent.users++
	s.solvers = append(s.solvers, lent)
	return lent, nil
}

// makeRoom drops the solver that has been idle longest, if it must and can.
func (s *shelf) makeRoom() bool {
	kept := slices.DeleteFunc(slices.Clone(s.solvers), func(other *shelved) bool { return other.spare })
	if len(kept) < shelfRoom {
		return true
	}
	idle := slices.IndexFunc(kept, func(other *shelved) bool { return other.users == 0 })
	if idle >= 0 {
		s.drop(kept[idle])
	}
	return idle >= 0
}

func (s *shelf) give(lent *shelved) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if lent.users--; lent.users == 0 && lent.spare {
		s.drop(lent)
	}
}

func (s *shelf) drop(idle *shelved) {
	s.solvers = slices.DeleteFunc(s.solvers, func(other *shelved) bool { return other == idle })
	idle.Search.Close()
}

// close drops each solver as soon as it is idle.
func (s *shelf) close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, solver := range slices.Clone(s.solvers) {
		if solver.spare = true; solver.users == 0 {
			s.drop(solver)
		}
	}
}

// borrower stands in for a game's solver, which it borrows for each question.
type borrower struct {
	shelf *shelf
	game  *Descriptor
	weak  bool
}

// Borrow asks the solver that exact stands in for, which is good only during the
// question. It is for the levels of a [Family]'s members.
func Borrow[Answer any](exact game.Analyzer, ask func(game.Analyzer) (Answer, error)) (answer Answer, err error) {
	b, standsIn := exact.(borrower)
	if !standsIn {
		return ask(exact)
	}
	if failure := b.shelf.use(b.game, func(s Solver) {
		if b.weak {
			s.Analyzer = s.Search.Weak()
		}
		answer, err = ask(s.Analyzer)
	}); failure != nil {
		return answer, failure
	}
	return answer, err
}

func (b borrower) Value(ctx context.Context, g game.Game) (game.Value, error) {
	return Borrow(b, func(a game.Analyzer) (game.Value, error) { return a.Value(ctx, g) })
}

func (b borrower) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	return Borrow(b, func(a game.Analyzer) (game.Analysis, error) { return a.Analyze(ctx, g) })
}

func (b borrower) Weak() game.Analyzer { return borrower{b.shelf, b.game, true} }

// Nodes and Clear leave it to the next question to say that no solver can be had.
func (b borrower) Nodes() (nodes uint64) {
	_ = b.shelf.use(b.game, func(s Solver) { nodes = s.Search.Nodes() })
	return nodes
}

func (b borrower) Clear() { _ = b.shelf.use(b.game, func(s Solver) { s.Search.Clear() }) }

func (b borrower) Close() { b.shelf.close() }
