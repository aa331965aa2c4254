package bot

import "sync"

const tableBits = 17

// entry is what is known of a position.
type entry struct {
	key          uint64
	lower, upper int16 // bounds on the score, good at this depth only
	era          uint16
	depth        uint8
	column       int8 // the best that was found, or noColumn
}

const noColumn = -1

// table is the transposition table, of 2 MB.
type table struct {
	entries [1 << tableBits]entry
	era     uint16
}

var tables = sync.Pool{New: func() any { return new(table) }}

// borrowTable returns an empty table, so that no move depends on an earlier search.
func borrowTable() *table {
	t := tables.Get().(*table)
	if t.era++; t.era == 0 {
		clear(t.entries[:])
		t.era = 1
	}
	return t
}

// find returns the position's entry, with bounds only if they are for depth.
func (t *table) find(key uint64, depth int) entry {
	found := entry{key: key, lower: -winScore, upper: winScore, depth: uint8(depth), column: noColumn}
	if t == nil {
		return found
	}
	if e := t.entries[key>>(64-tableBits)]; e.key == key && e.era == t.era {
		if found.column = e.column; e.depth == found.depth {
			return e
		}
	}
	return found
}

func (t *table) keep(e entry) {
	if t != nil {
		e.era = t.era
		t.entries[e.key>>(64-tableBits)] = e
	}
}
