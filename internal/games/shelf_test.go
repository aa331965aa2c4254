package games

import (
	"fmt"
	"maps"
	"testing"
)

// counted is a solver that only notes the size of its table while it is open.
type counted struct {
	Search
	id   string
	open map[string]int
}

func (c counted) Close() { delete(c.open, c.id) }

func TestAShelfBoundsItsTables(t *testing.T) {
	open, made := map[string]int{}, 0
	s := &shelf{options: Options{TableMB: 64}}
	use := func(id string, meanwhile func()) {
		d := &Descriptor{ID: id, NewSolver: func(o Options) (Solver, error) {
			open[id], made = o.TableMB, made+1
			return Solver{Search: counted{id: id, open: open}}, nil
		}}
		if err := s.use(d, func(Solver) { meanwhile() }); err != nil {
			t.Fatal(err)
		}
	}
	want := func(tables map[string]int) func() {
		return func() {
			if !maps.Equal(open, tables) {
				t.Errorf("got the tables %v, want %v", open, tables)
			}
		}
	}
	for i := range 100 {
		use("often", func() {})
		use(fmt.Sprint(i), want(map[string]int{"often": 64, fmt.Sprint(i): 64}))
	}
	if made != 101 {
		t.Errorf("%d solvers were made for 101 games", made)
	}
	use("a", func() {
		use("b", func() {
			use("c", want(map[string]int{"a": 64, "b": 64, "c": leastTableMB}))
			want(map[string]int{"a": 64, "b": 64})()
		})
		s.close()
		want(map[string]int{"a": 64})()
	})
	want(nil)()
}
