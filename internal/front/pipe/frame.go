package pipe

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/inarow/inarow/internal/api"
)

// Version is that of the protocol.
const Version = 1

// greeting is the first line that a client reads.
type greeting struct {
	Protocol int `json:"protocol"`
}

// request is a line of JSON, and the Bytes that follow it.
type request struct {
	// Ask is a path in [api.Operations], or a name in extras.
	Ask    string            `json:"ask"`
	Params map[string]string `json:"params"`
	// Shape is set if the body is boards. It is one board's rows and columns, or
	// the number of its cells.
	Shape []int `json:"shape"`
	// Count is the number of positions in the body.
	Count int   `json:"count"`
	Bytes int64 `json:"bytes"`
	body  []byte
}

// reply is a line of JSON, and the Bytes that follow it.
type reply struct {
	Answer  any          `json:"answer,omitempty"`
	Problem *api.Problem `json:"problem,omitempty"`
	// Index is the place in a batch, from 0, of the position at fault.
	Index *int `json:"index,omitempty"`
	Bytes int  `json:"bytes,omitempty"`
	body  []byte
}

func refusal(err error) reply { return reply{Problem: new(api.ProblemOf(err))} }

func readRequest(in *bufio.Reader) (r request, err error) {
	line, err := in.ReadBytes('\n')
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(line, &r); err != nil {
		return r, fmt.Errorf("a request must be a line of JSON: %w", err)
	}
	var body bytes.Buffer // which grows with what arrives, and not with what is announced
	_, err = io.CopyN(&body, in, r.Bytes)
	r.body = body.Bytes()
	return r, err
}

func (r reply) write(out io.Writer) error {
	r.Bytes = len(r.body)
	buffered := bufio.NewWriter(out)
	err := api.Encode(buffered, r)
	_, _ = buffered.Write(r.body) // the error sticks
	return cmp.Or(err, buffered.Flush())
}
