package board_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/plain"
)

func bitOf(cell connect4.Cell) uint64 { return 1 << (8*int(cell.Column()) + cell.Row()) }

func TestNodesAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 2000 {
		p := plain.RandomPosition(random, random.IntN(40))
		n := board.NewNode(p.Bitboards())

		var threats uint64
		open := 0
		for _, line := range connect4.Lines() {
			cells := bitOf(line[0]) | bitOf(line[1]) | bitOf(line[2]) | bitOf(line[3])
			if cells&(n.Occupied^n.Mover) != 0 {
				continue
			}
			if line[0].Column() != line[1].Column() {
				open++
			}
			if bits.OnesCount64(cells&n.Mover) == 3 {
				threats |= cells &^ n.Mover
			}
		}
		if n.MoverThreats != threats || bits.OnesCount64(n.MoverLines) != open {
			t.Fatalf("%s has the threats %x and %d open lines, got %+v", p, threats, open, n)
		}

		var safe uint64
		for column := range connect4.Column(connect4.Columns) {
			if !p.CanPlay(column) {
				continue
			}
			want := board.NewNode(p.Play(column).Bitboards())
			move := want.Occupied ^ n.Occupied
			if want.MoverThreats&board.Playable(want.Occupied) == 0 {
				safe |= move
			}
			var got board.Node
			n.Play(&got, board.Lowest(move), want.OtherThreats)
			// Twos matter only on open lines.
			for _, node := range []*board.Node{&got, &want} {
				node.MoverTwos &= node.MoverLines
				node.OtherTwos &= node.OtherLines
			}
			if got != want {
				t.Fatalf("%v in %s gives %+v, want %+v", column, p, got, want)
			}
		}
		if got := board.Safe(n.Occupied, n.OtherThreats); got != safe {
			t.Fatalf("%s has the safe moves %x, got %x", p, safe, got)
		}
	}
}

func TestOnlyMirrorImagesShareAKey(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	seen := map[uint64]connect4.Position{}
	for range 20_000 {
		p := plain.RandomPosition(random, random.IntN(1+random.IntN(40)))
		key := board.Key(p.Bitboards())
		if key == 0 || key>>56 != 0 || key != board.Key(p.Mirror().Bitboards()) {
			t.Fatalf("%s has the key %x", p, key)
		}
		if other, ok := seen[key]; ok && other != p && other != p.Mirror() {
			t.Fatalf("%s and %s share a key", p, other)
		}
		seen[key] = p
	}
}
