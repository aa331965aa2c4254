package reloop

import "slices"

// piece is the code from one case of the dispatch to the next.
type piece struct {
	steps []step
	// order is the piece's place in reverse postorder, from 1.
	order        int
	predecessors []*piece
	dominator    *piece
	// dominated are the pieces whose dominator this is, in order.
	dominated []*piece
	isLoop    bool
}

// step is code to copy, and then perhaps a branch out of the piece, from within
// depth blocks of the piece's own.
type step struct {
	code   []byte
	branch byte // opBr, opBrIf, or 0 for none
	depth  int
	to     *piece // nil for the exit that unwinds the stack
}

// parse reads a function's code from its dispatch on, and returns its first
// piece, or nil if it has no jumps or isn't laid out as the package describes.
func parse(r reader) *piece {
	unwinds := r.skip(opBlock)
	if !r.skip(opLoop) {
		return nil
	}
	var pieces []*piece
	for r.skip(opBlock) {
		pieces = append(pieces, new(piece))
	}
	if in := r.instruction(); in.op != opLocalGet || in.operand != 0 {
		return nil
	}
	dispatch := r.instruction()
	if dispatch.op != opBrTable || !r.skip(opEnd) {
		return nil
	}
	labels := reader{rest: dispatch.bytes[1:]}
	var cases []*piece
	for range labels.number() + 1 {
		label := labels.number()
		if label >= len(pieces) {
			return nil
		}
		cases = append(cases, pieces[label])
	}
	if cases[0] != pieces[0] {
		return nil
	}
	for i, p := range pieces {
		if !p.read(&r, pieces[i+1:], cases, unwinds) {
			return nil
		}
	}
	return pieces[0]
}

// read fills in the piece's steps. Each later piece has a block open around it,
// and outside those come the dispatch's loop and the exit that unwinds.
func (p *piece) read(r *reader, later, cases []*piece, unwinds bool) bool {
	var code []byte
	var last, secondLast instruction
	for depth := 0; ; {
		in := r.instruction()
		leaves := (in.op == opBr || in.op == opBrIf) && in.operand >= depth
		switch outwards := in.operand - depth - len(later); {
		case r.failed, in.op == opBrTable:
			return false
		case in.op == opEnd && depth == 0:
			if last.op == opBr || last.op == opReturn || len(later) == 0 {
				p.steps = append(p.steps, step{code: append(code, opUnreachable)})
			} else {
				p.steps = append(p.steps, step{code: code, branch: opBr, to: later[0]})
			}
			return true
		case leaves && outwards == 1 && unwinds:
			p.steps, code = append(p.steps, step{code, in.op, depth, nil}), nil
		case leaves:
			isJump := outwards == 0 && in.op == opBr && last.op == opLocalSet && last.operand == 0 && secondLast.op == opI32Const
			if !isJump || secondLast.operand >= len(cases) {
				return false
			}
			code = code[:len(code)-len(last.bytes)-len(secondLast.bytes)]
			p.steps, code = append(p.steps, step{code, opBr, depth, cases[secondLast.operand]}), nil
		case in.op == opI64Eqz && last.op == opI64ExtendI32U:
			// Go widens a comparison to negate it, and V8 doesn't see through that.
			code[len(code)-1] = opI32Eqz
		default:
			code = append(code, in.bytes...)
			switch in.op {
			case opBlock, opLoop, opIf:
				depth++
			case opEnd:
				depth--
			}
		}
		secondLast, last = last, in
	}
}

// analyse finds the loops and the dominator tree of the pieces that entry
// reaches. It reports whether every loop has only one way in.
func analyse(entry *piece) (reducible bool) {
	pieces := entry.postorder(nil)
	slices.Reverse(pieces)
	for i, p := range pieces {
		p.order = i + 1
	}
	// If the graph is reducible, its back edges change no dominator, so one
	// pass in order is enough.
	for _, p := range pieces[1:] {
		for _, from := range p.predecessors {
			if from.order < p.order {
				p.dominator = commonDominator(p.dominator, from)
			}
		}
		p.dominator.dominated = append(p.dominator.dominated, p)
	}
	for _, p := range pieces {
		for _, from := range p.predecessors {
			if from.order >= p.order {
				if p.isLoop = true; commonDominator(p, from) != p {
					return false
				}
			}
		}
	}
	return true
}

// postorder visits a piece's last successor last, so that the reverse keeps
// the compiler's choice of what falls through.
func (p *piece) postorder(done []*piece) []*piece {
	p.order = -1
	for _, s := range p.steps {
		if s.to != nil {
			if s.to.predecessors = append(s.to.predecessors, p); s.to.order == 0 {
				done = s.to.postorder(done)
			}
		}
	}
	return append(done, p)
}

func commonDominator(a, b *piece) *piece {
	for a != nil && a != b {
		if a.order > b.order {
			a = a.dominator
		} else {
			b = b.dominator
		}
	}
	return b
}
