package solver

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/huff0"

	"github.com/inarow/inarow/simpei/internal/board"
)

// table is a packed table that unpacks each row when it is first needed.
type table struct {
	*index
	data   []byte
	blocks [][]byte
	// cells is reserved whole, but the system backs only the pages written.
	cells    []plies
	unpacked []atomic.Bool

	// mu is held while a row is unpacked, and guards the buffers for that.
	mu      sync.Mutex
	scratch huff0.Scratch
	targets []int32
	values  []plies
}

func openTable(data []byte) (*table, error) {
	x := sharedIndex()
	blocks, err := split(data, x.rowCount)
	if err != nil {
		return nil, err
	}
	return &table{
		index: x, data: data, blocks: blocks,
		cells: make([]plies, x.cellCount), unpacked: make([]atomic.Bool, x.rowCount),
		targets: make([]int32, widestRow), values: make([]plies, widestRow),
	}, nil
}

func (t *table) lookup(p board.Position) (plies, error) {
	r, cell := t.locate(p)
	if !t.unpacked[r.number].Load() {
		if err := t.unpack(r); err != nil {
			return drawn, err
		}
	}
	return t.cells[cell], nil
}

func (t *table) unpack(r *row) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.unpacked[r.number].Load() {
		return nil
	}
	targets := t.targets[:0]
	for cell, p := range t.positions(r) {
		if p.Wins() != 0 {
			t.cells[cell] = winsNow
		} else {
			targets = append(targets, int32(cell))
		}
	}
	if err := decodeBlock(t.values[:len(targets)], t.blocks[r.number], &t.scratch); err != nil {
		return damaged("block %d can't be unpacked: %v", r.number, err)
	}
	for i, cell := range targets {
		t.cells[cell] = t.values[i]
	}
	t.unpacked[r.number].Store(true)
	return nil
}

// unpackAll makes cells safe to read directly.
func (t *table) unpackAll(ctx context.Context) error {
	for _, rows := range t.layers {
		for i := range rows {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := t.unpack(&rows[i]); err != nil {
				return err
			}
		}
	}
	return nil
}
