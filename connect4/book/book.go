// Package book holds the exact score of every early Four in a Row position,
// and builds and checks that data.
//
// A book's file is an 8-byte magic, a byte for the format version, a byte for
// the number of plies, and then blocks. A block is 1,024 places of a byte each,
// and a CRC-32 of those bytes that starts from the block's number. A look-up
// checks only the block that it reads, so opening a book costs nothing, and
// damage is an error rather than a wrong score.
package book

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/shipped"
)

const (
	magic         = "inarowB4"
	formatVersion = 1
	headerSize    = len(magic) + 2
	blockPlaces   = 1024
	blockSize     = blockPlaces + crc32.Size

	// A place holds its score plus scoreOffset, or absent.
	scoreOffset = 32
	absent      = 0
)

// Book is a book that is open for look-ups.
type Book struct {
	plies  int
	blocks string
	index  *index
}

//go:embed book.bin
var embedded string

// Embedded returns the book that comes with the package.
func Embedded() (*Book, error) {
	if shipped.Apart {
		return Open(string(shipped.Fetch("connect4/book/book.bin")))
	}
	return Open(embedded)
}

func damaged(format string, args ...any) error {
	return &game.Error{Code: game.CodeDamagedData, Detail: "the book is damaged: " + fmt.Sprintf(format, args...)}
}

// Open checks the header and the length of a book's file.
func Open(file string) (*Book, error) {
	if len(file) < headerSize || !strings.HasPrefix(file, magic) {
		return nil, damaged("it doesn't begin as a book does")
	}
	if version := file[len(magic)]; version != formatVersion {
		return nil, damaged("its format version is %d, and this program reads version %d", version, formatVersion)
	}
	b := &Book{plies: int(file[len(magic)+1]), blocks: file[headerSize:], index: sharedIndex()}
	if b.plies > MaxPlies {
		return nil, damaged("it claims %d plies, and the most is %d", b.plies, MaxPlies)
	}
	blocks := (b.index.layerStart[b.plies+1] + blockPlaces - 1) / blockPlaces
	if want := headerSize + blocks*blockSize; len(file) != want {
		return nil, damaged("it has %d bytes, and a book of %d plies has %d", len(file), b.plies, want)
	}
	return b, nil
}

// encode returns the file for the places of a book of the given depth.
func encode(plies int, places []byte) string {
	file := append([]byte(magic), formatVersion, byte(plies))
	for number := 0; number*blockPlaces < len(places); number++ {
		var block [blockPlaces]byte
		copy(block[:], places[number*blockPlaces:])
		file = append(file, block[:]...)
		file = binary.LittleEndian.AppendUint32(file, checksum(number, block[:]))
	}
	return string(file)
}

func checksum(number int, block []byte) uint32 {
	return crc32.Update(uint32(number), crc32.IEEETable, block)
}

func (b *Book) opened() error {
	if b.index == nil {
		return errors.New("the book has no data: make it with Open or Embedded")
	}
	return nil
}

// Plies returns the number of discs up to which the book is complete.
func (b *Book) Plies() int { return b.plies }

// Score returns the score of p for the side to move. It finds every unfinished
// position that a game reaches within the book's plies.
func (b *Book) Score(p connect4.Position) (score int, found bool, err error) {
	if err := cmp.Or(b.opened(), p.Validate()); err != nil || p.Plies() > b.plies {
		return 0, false, err
	}
	place := b.index.place(p)
	block, err := b.block(place / blockPlaces)
	if err != nil {
		return 0, false, err
	}
	stored := block[place%blockPlaces]
	return int(stored) - scoreOffset, stored != absent, nil
}

func (b *Book) block(number int) ([]byte, error) {
	block := []byte(b.blocks[number*blockSize:][:blockSize])
	if checksum(number, block[:blockPlaces]) != binary.LittleEndian.Uint32(block[blockPlaces:]) {
		return nil, damaged("block %d fails its checksum", number)
	}
	return block[:blockPlaces], nil
}
