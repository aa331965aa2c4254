package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
)

const journalVersion = 1

// Journal is a file of finished matches, one a line. A tournament that has one
// resumes after a kill, and plays again only the matches of a rung that has
// changed. It doesn't notice a change in any other player.
type Journal struct {
	file    *os.File
	matches map[string]Pairing
}

type journalEntry struct {
	Version int     `json:"version"`
	Key     string  `json:"key"`
	Match   Pairing `json:"match"`
}

// OpenJournal reads a journal, or starts one.
func OpenJournal(path string) (*Journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	j := &Journal{file, map[string]Pairing{}}
	for decoder := json.NewDecoder(file); ; {
		var entry journalEntry
		err := decoder.Decode(&entry)
		if errors.Is(err, io.EOF) {
			return j, nil
		}
		if err == nil && entry.Version != journalVersion {
			err = fmt.Errorf("it has an entry of version %d", entry.Version)
		}
		if err != nil {
			file.Close()
			return nil, fmt.Errorf("%s is not a tournament's journal of version %d: %w", path, journalVersion, err)
		}
		j.matches[entry.Key] = entry.Match
	}
}

// Close closes the file.
func (j *Journal) Close() error { return j.file.Close() }

func (j *Journal) find(key string) (Pairing, bool) {
	if j == nil {
		return Pairing{}, false
	}
	met, ok := j.matches[key]
	return met, ok
}

func (j *Journal) keep(key string, met Pairing) error {
	if j == nil {
		return nil
	}
	return json.NewEncoder(j.file).Encode(journalEntry{journalVersion, key, met})
}
