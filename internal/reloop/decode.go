package reloop

import "errors"

// The opcodes that this package tells apart.
const (
	opUnreachable   = 0x00
	opBlock         = 0x02
	opLoop          = 0x03
	opIf            = 0x04
	opEnd           = 0x0b
	opBr            = 0x0c
	opBrIf          = 0x0d
	opBrTable       = 0x0e
	opReturn        = 0x0f
	opCall          = 0x10
	opCallIndirect  = 0x11
	opLocalGet      = 0x20
	opLocalSet      = 0x21
	opGlobalGet     = 0x23
	opGlobalSet     = 0x24
	opI32Const      = 0x41
	opI32Eqz        = 0x45
	opI64Eqz        = 0x50
	opI64ExtendI32U = 0xad
	opPrefixed      = 0xfc

	// noResult is the type of a block that leaves nothing on the stack.
	noResult = 0x40
)

var errMalformed = errors.New("not a WebAssembly module as Go writes them")

// reader takes bytes from the front of rest. After a read past the end, or of
// something unknown, failed is set and nothing is left.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number reads a LEB128 number. Those that are used fit in 31 bits, and the
// constants that don't are only skipped.
func (r *reader) number() int {
	n := 0
	for i, b := range r.rest {
		if n |= int(b&0x7f) << (7 * i); b < 0x80 {
			r.take(i + 1)
			return n & (1<<31 - 1)
		}
	}
	r.fail()
	return 0
}

// sized reads a length, and that many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

// instruction is an opcode, its first operand, and all its bytes.
type instruction struct {
	op      byte
	operand int
	bytes   []byte
}

// instruction reads any instruction that Go's assembler writes.
func (r *reader) instruction() instruction {
	from := r.rest
	if r.take(1) == nil {
		return instruction{}
	}
	in := instruction{op: from[0]}
	switch op := in.op; {
	case op <= 0x01, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
		// unreachable, nop, else, drop, select and arithmetic have no operand.
	case op <= opIf, op == opBr, op == opBrIf, op == opCall, opLocalGet <= op && op <= opGlobalSet, 0x3f <= op && op <= 0x42:
		in.operand = r.number()
	case op == opCallIndirect, 0x28 <= op && op <= 0x3e: // and loads and stores
		r.number()
		r.number()
	case op == opBrTable:
		for n := r.number(); n >= 0 && !r.failed; n-- {
			r.number()
		}
	case op == 0x43: // f32.const
		r.take(4)
	case op == 0x44: // f64.const
		r.take(8)
	case op == opPrefixed:
		switch sub := r.number(); {
		case sub == 10: // memory.copy
			r.take(2)
		case sub == 11: // memory.fill
			r.take(1)
		case sub > 7: // not a saturating conversion
			r.fail()
		}
	default:
		r.fail()
	}
	in.bytes = from[:len(from)-len(r.rest)]
	return in
}

// skip reads the next instruction only if it is op.
func (r *reader) skip(op byte) bool {
	if len(r.rest) == 0 || r.rest[0] != op {
		return false
	}
	r.instruction()
	return true
}
