package child

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"

	"github.com/mattn/go-shellwords"
)

// Command is a program and its arguments.
type Command []string

// ParseCommand splits text into words as a shell would, with nothing expanded,
// and checks that the program exists. Errors call the program its role.
func ParseCommand(role, text string) (Command, error) {
	line, parser := text, shellwords.NewParser()
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, "/") // a path's, not an escape
	}
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the %s command %q has an unmatched quote or bracket", role, text)
	case parser.Position >= 0:
		return nil, fmt.Errorf("the %s command %q needs a shell: write sh -c '…'", role, text)
	case len(words) == 0:
		return nil, fmt.Errorf("the %s command is empty", role)
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("can't run the %s %q: %w", role, words[0], errors.Unwrap(err))
	}
	return words, nil
}
