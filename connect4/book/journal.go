package book

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"sync"
)

// A journal is a line that names its format and the size of the layer, and then
// a record for each finished batch of the layer, in any order: the number of
// the batch's first position, the scores, and a CRC-32 of both. A record that
// is cut short or damaged is skipped, and its batch is searched again.
const (
	batchSize  = 256
	recordSize = 4 + batchSize + crc32.Size
)

type journal struct {
	mu   sync.Mutex
	file *os.File
	end  int64
	// scores has a byte for each position of the layer, absent until searched.
	scores []byte
	done   int
}

func openJournal(path string, positions int) (*journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	j := &journal{file: file, scores: make([]byte, positions)}
	if err := j.load(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return j, nil
}

func (j *journal) load() error {
	content, err := io.ReadAll(j.file)
	if err != nil {
		return err
	}
	header := fmt.Appendf(nil, "inarow book journal 1, of %d positions\n", len(j.scores))
	j.end = int64(len(header))
	if bytes.HasPrefix(header, content) {
		_, err := j.file.WriteAt(header, 0)
		return err
	}
	records, ours := bytes.CutPrefix(content, header)
	if !ours {
		return fmt.Errorf("%s is not the journal of a book of this depth: move it away, or name another file", j.file.Name())
	}
	for ; len(records) >= recordSize; records = records[recordSize:] {
		body, sum := records[:recordSize-crc32.Size], records[recordSize-crc32.Size:]
		start := int64(binary.LittleEndian.Uint32(body))
		if crc32.ChecksumIEEE(body) == binary.LittleEndian.Uint32(sum) && start < int64(len(j.scores)) && j.scores[start] == absent {
			j.done += copy(j.scores[start:], body[4:])
		}
		j.end += recordSize
	}
	return nil
}

// missing returns the first position of each batch that is still to search.
func (j *journal) missing() (starts []int) {
	for start := 0; start < len(j.scores); start += batchSize {
		if slices.Contains(j.scores[start:min(start+batchSize, len(j.scores))], absent) {
			starts = append(starts, start)
		}
	}
	return starts
}

// record saves a batch, and returns how many positions are now done.
func (j *journal) record(start int, scores [batchSize]byte) (int, error) {
	record := append(binary.LittleEndian.AppendUint32(nil, uint32(start)), scores[:]...)
	record = binary.LittleEndian.AppendUint32(record, crc32.ChecksumIEEE(record))

	j.mu.Lock()
	defer j.mu.Unlock()
	if _, err := j.file.WriteAt(record, j.end); err != nil {
		return j.done, err
	}
	j.end += recordSize
	j.done += copy(j.scores[start:], scores[:])
	return j.done, nil
}
