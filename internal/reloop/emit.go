package reloop

import (
	"encoding/binary"
	"slices"
)

// restructure returns a function's body with a structured copy of its code in
// front, or nil if it has no jumps or they can't be structured.
func restructure(body []byte) []byte {
	r := reader{rest: body}
	for n := r.number(); n > 0 && !r.failed; n-- { // the locals
		r.number()
		r.take(1)
	}
	if !r.skip(opGlobalGet) || !r.skip(opLocalSet) { // the stack pointer
		return nil
	}
	entry := parse(r)
	if entry == nil || !analyse(entry) {
		return nil
	}
	e := emitter{out: slices.Clone(body[:len(body)-len(r.rest)]), labels: []*piece{nil}}
	// A resumed function leaves the outer block, and one that unwinds the inner.
	e.out = append(e.out, opBlock, noResult, opLocalGet, 0, opBrIf, 0, opBlock, noResult)
	e.tree(entry)
	e.out = append(e.out, opEnd, opI32Const, 1, opReturn, opEnd)
	return append(e.out, r.rest...)
}

// emitter writes structured code.
type emitter struct {
	out []byte
	// labels says where a branch to each open block or loop goes, outermost first.
	labels []*piece
}

// tree writes p, and all that it dominates. Each of those follows the end of a
// block that holds every piece that can jump forwards to it.
func (e *emitter) tree(p *piece) {
	if p.isLoop {
		e.open(opLoop, p)
	}
	for _, next := range slices.Backward(p.dominated) {
		e.open(opBlock, next)
	}
	for _, s := range p.steps {
		e.out = append(e.out, s.code...)
		if s.branch != 0 {
			label := s.depth + len(e.labels) - 1 - slices.Index(e.labels, s.to)
			e.out = binary.AppendUvarint(append(e.out, s.branch), uint64(label))
		}
	}
	for _, next := range p.dominated {
		e.close()
		e.tree(next)
	}
	if p.isLoop {
		e.close()
	}
}

func (e *emitter) open(op byte, target *piece) {
	e.out, e.labels = append(e.out, op, noResult), append(e.labels, target)
}

func (e *emitter) close() {
	e.out, e.labels = append(e.out, opEnd), e.labels[:len(e.labels)-1]
}
