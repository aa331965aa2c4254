package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/front/scorecard"
)

// rateFiles are the paths that rate writes to. Any may be empty.
type rateFiles struct{ mistakes, page, games string }

// check finds a bad path before the games rather than after, and changes no file.
func (f rateFiles) check() error {
	opened := map[string]os.FileInfo{}
	for _, target := range [][2]string{{"--mistakes", f.mistakes}, {"--html", f.page}, {"--save", f.games}} {
		flag, path := target[0], target[1]
		if path == "" {
			continue
		}
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
			continue // a pipe's reader would take the trial for the whole of it
		}
		_, missing := os.Lstat(path)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
		if err != nil {
			return fmt.Errorf("%s: %w", flag, err)
		}
		if missing != nil {
			defer os.Remove(path)
		}
		info, _ := file.Stat()
		file.Close()
		for other, theirs := range opened {
			if os.SameFile(info, theirs) {
				return usagef("%s and %s are the same file, %s", other, flag, path)
			}
		}
		opened[flag] = info
	}
	return nil
}

// write leaves an earlier file of mistakes alone if no game was judged.
func (f rateFiles) write(card scorecard.Card) (err error) {
	if f.mistakes != "" && card.Mistakes.Games > 0 {
		err = datafile.Replace(f.mistakes, card.MistakesFile())
	}
	if f.page != "" {
		page, failure := card.Page()
		if failure == nil {
			failure = datafile.Replace(f.page, page)
		}
		err = errors.Join(err, failure)
	}
	return err
}
