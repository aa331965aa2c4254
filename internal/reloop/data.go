package reloop

// mostData is far more than any program here starts with.
const mostData = 1 << 26

// joinData makes one segment of the data section. Go's linker cuts it at every short
// run of zeros, and once gzipped, the pieces' addresses take more room than the zeros.
func joinData(data []byte) ([]byte, error) {
	r := reader{rest: data}
	var memory []byte
	for n := r.number(); n > 0 && !r.failed; n-- {
		kind, address, end, content := r.number(), r.instruction(), r.instruction(), r.sized()
		top := address.operand + len(content)
		if kind != 0 || address.op != opI32Const || end.op != opEnd || top < 0 || top > mostData {
			return nil, errMalformed
		}
		memory = append(memory, make([]byte, max(0, top-len(memory)))...)
		copy(memory[address.operand:], content)
	}
	if r.failed {
		return nil, errMalformed
	}
	// Memory starts as zeros, so the segment may begin at address 0.
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory), nil
}
