// Package reloop gives real loops and branches to the functions of a
// WebAssembly module that Go has built.
//
// Go must be able to resume a function after any call, so it cuts each into
// pieces, and puts them in one loop that starts with a dispatch on local 0:
//
//	block                    ;; leave this to unwind the stack
//	  loop
//	    block … block        ;; one for each piece
//	      local.get 0  br_table …
//	    end  piece 0  end  piece 1  …
//
// Every jump, even that of an if, sets local 0 and goes round the loop. That is
// an indirect branch, and since any piece may follow any other, the browser's
// compiler can keep little in registers.
//
// Rewrite puts a second copy of the code first, in which each jump goes straight
// to its piece. A call enters that copy, and a function that is resumed runs the
// original. Both keep the same stack and return addresses, so the runtime can't
// tell them apart. The nesting comes from the dominator tree, as in Norman
// Ramsey's "Beyond Relooper".
package reloop

import (
	"bytes"
	"encoding/binary"
	"errors"
	"regexp"
)

const (
	header = "\x00asm\x01\x00\x00\x00"

	customSection = 0
	codeSection   = 10
	dataSection   = 11
	// functionNames is a subsection of the custom section "name".
	functionNames = 1
)

// Engines reports whether a function belongs to a game's rules, levels or solver.
// The copies cost size, so only they, which do all the searching, get one.
func Engines(name string) bool { return enginePackage.MatchString(name) }

// In a name, an underscore stands for a slash, and for most other punctuation.
var enginePackage = regexp.MustCompile(`_inarow_(connect4|simpei)[._]`)

// Rewrite returns module with the wanted functions restructured. The module must
// name its functions, so it can't be linked with -s. The result has no names,
// and its data is in one piece, which compresses better.
//
// A function that isn't laid out as expected stays as it is. If that is all of
// them, the compiler has changed, and Rewrite fails.
func Rewrite(module []byte, wanted func(name string) bool) ([]byte, error) {
	sections, err := split(module)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, s := range sections {
		if s.holdsNames() {
			names = s.names()
		}
	}
	out := []byte(header)
	for _, s := range sections {
		switch s.id {
		case codeSection:
			s.content, err = rewriteCode(s.content, names, wanted)
		case dataSection:
			s.content, err = joinData(s.content)
		}
		if err != nil {
			return nil, err
		}
		if !s.holdsNames() {
			out = appendSized(append(out, s.id), s.content)
		}
	}
	return out, nil
}

func rewriteCode(code []byte, names []string, wanted func(string) bool) ([]byte, error) {
	r := reader{rest: code}
	if r.number() != len(names) {
		return nil, errors.New("the module doesn't name its functions: link it without -s")
	}
	out, changed := binary.AppendUvarint(nil, uint64(len(names))), false
	for _, name := range names {
		body := r.sized()
		if wanted(name) {
			if structured := restructure(body); structured != nil {
				body, changed = structured, true
			}
		}
		out = appendSized(out, body)
	}
	switch {
	case r.failed:
		return nil, errMalformed
	case !changed:
		return nil, errors.New("none of the wanted functions has jumps of the kind that Go 1.26 writes")
	}
	return out, nil
}

type section struct {
	id      byte
	content []byte
}

func split(module []byte) ([]section, error) {
	rest, ok := bytes.CutPrefix(module, []byte(header))
	r := reader{rest: rest}
	var sections []section
	for ok && len(r.rest) > 0 {
		sections = append(sections, section{r.take(1)[0], r.sized()})
	}
	if !ok || r.failed {
		return nil, errMalformed
	}
	return sections, nil
}

func (s section) holdsNames() bool {
	r := reader{rest: s.content}
	return s.id == customSection && string(r.sized()) == "name"
}

// names lists the functions that have code, in order: Go names no others.
func (s section) names() []string {
	r := reader{rest: s.content}
	r.sized()
	if r.number() != functionNames {
		return nil
	}
	r = reader{rest: r.sized()}
	var names []string
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.number()
		names = append(names, string(r.sized()))
	}
	return names
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
