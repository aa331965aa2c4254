package notation

import (
	"strconv"
	"strings"
	"unicode"
)

// asJSON rewrites a value that Python, NumPy or PyTorch printed, such as
// array([[0. 1.]], dtype=float32) or {'mark': None}. What it doesn't know, it leaves
// for the JSON decoder to refuse.
func asJSON(text string) string {
	var out strings.Builder
	var calls []bool // for each open round bracket: is it a call's, or a tuple's?
	afterValue := false
	value := func(token string) {
		if afterValue {
			out.WriteByte(',')
		}
		out.WriteString(token)
		afterValue = token != "[" && token != "{"
	}
	for text != "" {
		token, rest := cutToken(text)
		switch number, err := strconv.ParseFloat(token, 64); {
		case token == "," || strings.TrimSpace(token) == "":
		case token == ":":
			out.WriteByte(':')
			afterValue = false
		case token == "(":
			calls = append(calls, false)
			value("[")
		case token == "]" || token == "}":
			out.WriteString(token)
			afterValue = true
		case token == ")" && len(calls) > 0:
			if !calls[len(calls)-1] {
				out.WriteByte(']')
			}
			calls, afterValue = calls[:len(calls)-1], true
		case token[0] == '\'' || token[0] == '"':
			value(strconv.Quote(strings.Trim(token, token[:1])))
		case strings.HasPrefix(rest, "(") && unicode.IsLetter(rune(token[0])):
			calls, rest = append(calls, true), rest[1:]
		case strings.HasPrefix(rest, "="): // dtype=int8
			_, rest = cutToken(rest[1:])
		case token == "None" || token == "nan":
			value("null")
		case token == "True" || token == "False":
			value(strings.ToLower(token))
		case err == nil:
			value(strconv.FormatFloat(number, 'g', -1, 64))
		default:
			value(token)
		}
		text = rest
	}
	return out.String()
}

// cutToken takes a string, a word or one other character off the front of text.
func cutToken(text string) (token, rest string) {
	end := strings.IndexAny(text, "[]{}():,= \t\r\n'\"")
	switch {
	case text == "" || end < 0:
		return text, ""
	case text[0] == '\'' || text[0] == '"':
		for end = 1; end < len(text) && text[end] != text[0]; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		end = min(end+1, len(text))
	case end == 0:
		end = 1
	}
	return text[:end], text[end:]
}

// OpensLiteral reports whether text begins as JSON does, or a printed array.
func OpensLiteral(text string) bool {
	for _, call := range [...]string{"array(", "np.array(", "tensor(", "("} {
		if rest, ok := strings.CutPrefix(text, call); ok {
			return strings.HasPrefix(rest, "[") || strings.HasPrefix(rest, "(") || call == "(" && strings.Contains(rest, ",")
		}
	}
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") && !strings.Contains(text, "](")
}

// DropName takes the "board =" of a program, or the "Out[3]:" of a notebook, off the
// front of a literal.
func DropName(text string) string {
	at := strings.IndexAny(text, "=:")
	if at < 0 || strings.ContainsAny(text[:at], `{,;|"'`+"\t\n") || !OpensLiteral(strings.TrimSpace(text[at+1:])) {
		return text
	}
	for _, part := range [...]string{"board", "grid", "state", "pos", "moves", "actions", "obs", "conf", "out["} {
		if strings.Contains(strings.ToLower(text[:at]), part) {
			return strings.TrimSpace(text[at+1:])
		}
	}
	return text
}

// Depth returns the number of brackets that a line leaves open.
func Depth(line string) (depth int) {
	for line != "" {
		var token string
		switch token, line = cutToken(line); token {
		case "[", "{", "(":
			depth++
		case "]", "}", ")":
			depth--
		}
	}
	return depth
}

// cutLiteral parts text where its first bracket closes.
func cutLiteral(text string) (literal, rest string) {
	depth := 0
	for rest = text; rest != ""; {
		var token string
		token, rest = cutToken(rest)
		if step := Depth(token); step != 0 {
			if depth += step; depth == 0 {
				break
			}
		}
	}
	return text[:len(text)-len(rest)], rest
}
