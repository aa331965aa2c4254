package solver

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/klauspost/compress/huff0"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

func wantDamaged(t *testing.T, err error, mention string) {
	t.Helper()
	if game.CodeOf(err) != game.CodeDamagedData || !strings.Contains(err.Error(), mention) {
		t.Errorf("got %v, want a damaged table with %q", err, mention)
	}
}

func TestTableFitsItsBudget(t *testing.T) {
	if info, err := New().Info(); err != nil || info.Bytes > 8e6 {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestDamageIsRefused(t *testing.T) {
	flipped := func(at int) []byte {
		data := bytes.Clone(embedded)
		data[at] ^= 2
		return data
	}
	refused := func(data []byte, mention string) {
		t.Helper()
		_, err := Load(data)
		wantDamaged(t, err, mention)
	}
	refused(nil, "doesn't begin")
	refused(flipped(0), "doesn't begin")
	refused(flipped(versionAt), "format version 3")
	refused(flipped(checksumAt), "checksum")
	refused(embedded[:len(embedded)-1], "checksum")
	refused(append(bytes.Clone(embedded), 0), "checksum")
	refused(assemble(make([][]byte, 3)), "cut short")
	random := rand.New(rand.NewPCG(1, 0))
	for range 20 {
		refused(flipped(headerSize+random.IntN(len(embedded)-headerSize)), "checksum")
	}
}

// withFirstBlock returns a table with a right checksum, in which the block of
// the empty board is replaced.
func withFirstBlock(t *testing.T, block []byte) *Solver {
	t.Helper()
	blocks, err := split(embedded, sharedIndex().rowCount)
	if err != nil {
		t.Fatal(err)
	}
	blocks[0] = block
	return load(t, assemble(blocks))
}

func TestABadBlockGivesNoValue(t *testing.T) {
	_, err := withFirstBlock(t, []byte{1, 2, 3}).Lookup(simpei.Position{})
	wantDamaged(t, err, "block 0")
}

func TestVerifyFindsAWrongValue(t *testing.T) {
	err := withFirstBlock(t, []byte{20}).Verify(t.Context(), Options{})
	wantDamaged(t, err, "it gives loss 20 for //1, but the moves from there give loss 22")
}

func FuzzBlocks(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{3, 3, 3, 3})
	f.Add(bytes.Repeat([]byte{3, 3, 3, 2, 5, 0}, 50))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = data[:min(len(data), widestRow)]
		_ = decodeBlock(make([]plies, 300), data, new(huff0.Scratch)) // any error will do, but no panic

		block, err := encodeBlock(data)
		if err != nil {
			t.Fatal(err)
		}
		values := make([]plies, len(data))
		if err := decodeBlock(values, block, new(huff0.Scratch)); err != nil || !bytes.Equal(values, data) {
			t.Fatalf("%v comes back as %v, %v", data, values, err)
		}
	})
}
