package games

import (
	"sync"

	"github.com/inarow/inarow/internal/notation"
)

// Family is the other sizes of a game. They are too many to list, and so are
// described on demand.
type Family struct {
	// Least and Most are the limits of a size.
	Least, Most notation.Size
	// Named are the ids of a few sizes to offer.
	Named []string
	// Member describes the game with an id, which may be the listed one. It returns
	// nil for an id that doesn't look like a size, and refuses one that only does.
	Member func(id string) (*Descriptor, error)
}

// members are the games of a family that have been asked for.
type members struct {
	*Family
	shelf *shelf
	mutex sync.Mutex
	kinds map[string]*Kind
}

func newMembers(listed *Kind, options Options) *members {
	return &members{Family: listed.Sizes, shelf: &shelf{options: options}, kinds: map[string]*Kind{listed.ID: listed}}
}

// find returns nil, and no error, for an id that is not the family's.
func (m *members) find(id string) (*Kind, error) {
	if m == nil {
		return nil, nil
	}
	d, err := m.Member(id)
	if d == nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.kinds[d.ID] == nil {
		solver := borrower{shelf: m.shelf, game: d}
		m.kinds[d.ID] = &Kind{Descriptor: d, Solver: Solver{Analyzer: solver, Search: solver}, members: m}
	}
	return m.kinds[d.ID], nil
}

// Sibling returns the game of k's family that has an id, with k's settings.
func (k *Kind) Sibling(id string) (*Kind, error) {
	if id == k.ID {
		return k, nil
	}
	found, err := k.members.find(id)
	if err != nil {
		return nil, err
	} else if found == nil {
		return nil, unknown(CodeUnknownGame, "game", id, []string{k.ID})
	}
	sibling := *found
	sibling.Settings = k.Settings
	return &sibling, nil
}
