package solver

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/huff0"

	"github.com/inarow/inarow/game"
)

// A packed table is, with numbers as little-endian uint32:
//
//	magic     "SIMPEITB"
//	version   formatVersion
//	checksum  CRC-32 (IEEE) of all that follows
//	ends      for each row, where its block ends, counted from the first block
//	blocks    for each row, its values
//
// A block leaves out the unused cells, and the wins in one, which the rules
// give. It is a Huffman table and stream (huff0, as in Zstandard), or the plain
// values when coding would not make them shorter.
const (
	magic         = "SIMPEITB"
	formatVersion = 1

	numberSize = 4
	versionAt  = len(magic)
	checksumAt = versionAt + numberSize
	headerSize = checksumAt + numberSize
)

func pack(ctx context.Context, c *crew, x *index, cells []plies) ([]byte, error) {
	blocks := make([][]byte, x.rowCount)
	for _, rows := range x.layers {
		err := c.eachRow(ctx, rows, func(r *row) (err error) {
			stored := make([]plies, 0, widestRow)
			for cell := range x.positions(r) {
				if cells[cell] != winsNow {
					stored = append(stored, cells[cell])
				}
			}
			blocks[r.number], err = encodeBlock(stored)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return assemble(blocks), nil
}

func assemble(blocks [][]byte) []byte {
	data, end := make([]byte, headerSize), 0
	for _, block := range blocks {
		end += len(block)
		data = binary.LittleEndian.AppendUint32(data, uint32(end))
	}
	data = append(data, bytes.Join(blocks, nil)...)
	copy(data, magic)
	binary.LittleEndian.PutUint32(data[versionAt:], formatVersion)
	binary.LittleEndian.PutUint32(data[checksumAt:], crc32.ChecksumIEEE(data[headerSize:]))
	return data
}

// split checks a packed table, and returns the block of each of its rows.
func split(data []byte, rows int) ([][]byte, error) {
	number := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	switch {
	case len(data) < headerSize || string(data[:versionAt]) != magic:
		return nil, damaged("it doesn't begin as a table does")
	case number(versionAt) != formatVersion:
		return nil, damaged("it has format version %d, and this program reads version %d", number(versionAt), formatVersion)
	case number(checksumAt) != crc32.ChecksumIEEE(data[headerSize:]):
		return nil, damaged("its checksum doesn't match its contents")
	case len(data) < headerSize+rows*numberSize:
		return nil, damaged("its list of blocks is cut short")
	}
	body, blocks := data[headerSize+rows*numberSize:], make([][]byte, rows)
	var start uint32
	for i := range blocks {
		end := number(headerSize + i*numberSize)
		if end < start || uint64(end) > uint64(len(body)) {
			return nil, damaged("block %d is out of place", i)
		}
		blocks[i], start = body[start:end], end
	}
	return blocks, nil
}

func encodeBlock(values []plies) ([]byte, error) {
	coded, _, err := huff0.Compress1X(values, nil)
	if errors.Is(err, huff0.ErrIncompressible) || errors.Is(err, huff0.ErrUseRLE) {
		return values, nil
	}
	if err != nil {
		return nil, fmt.Errorf("packing the Simpei table: %w", err)
	}
	return bytes.Clone(coded), nil
}

// decodeBlock fills values, whose length says how many the block holds.
func decodeBlock(values []plies, block []byte, scratch *huff0.Scratch) error {
	if len(block) == len(values) {
		copy(values, block)
		return nil
	}
	_, stream, err := huff0.ReadTable(block, scratch)
	if err != nil {
		return err
	}
	decoded, err := scratch.Decoder().Decompress1X(values[:0:len(values)], stream)
	if err == nil && len(decoded) != len(values) {
		return fmt.Errorf("it holds %d values, not %d", len(decoded), len(values))
	}
	return err
}

func damaged(format string, args ...any) error {
	return &game.Error{
		Code:   game.CodeDamagedData,
		Detail: "the Simpei table is damaged: " + fmt.Sprintf(format, args...),
	}
}
