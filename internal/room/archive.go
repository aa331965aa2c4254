package room

import (
	"context"
	"fmt"
	"iter"
)

// Records is a series of rooms, each with all of its History. It ends at its first error.
type Records = iter.Seq2[Record, error]

// Archive is a whole database of rooms.
type Archive interface {
	// Rooms yields every room, as they all stood at one moment.
	Rooms(context.Context) Records
	// Add stores rooms that are new to it, all of them or none.
	Add(context.Context, Records) error
	Close() error
}

// Copy adds one archive's rooms to another, and counts those that it added and
// those that were there already. If any differs between the two it adds none,
// as either could be the one to keep.
func Copy(ctx context.Context, from, to Archive) (added, present int, err error) {
	type stamp struct{ version, updated int64 }
	stampOf := func(r Record) stamp { return stamp{int64(r.Version), r.Updated.UnixMilli()} }
	stamps := map[string]stamp{}
	for r, err := range to.Rooms(ctx) {
		if err != nil {
			return 0, 0, err
		}
		stamps[r.ID] = stampOf(r)
	}
	err = to.Add(ctx, func(yield func(Record, error) bool) {
		for r, err := range from.Rooms(ctx) {
			if there, ok := stamps[r.ID]; ok && err == nil {
				if there == stampOf(r) {
					present++
					continue
				}
				err = fmt.Errorf("room %s is in both databases, and has changed in one: copy to an empty database", r.ID)
			}
			if added++; !yield(r, err) || err != nil {
				return
			}
		}
	})
	if err != nil {
		return 0, 0, err
	}
	return added, present, nil
}
