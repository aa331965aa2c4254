package lines

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	bufferSize = 32 << 10
	gzipMagic  = "\x1f\x8b"
)

// decode returns r's content as UTF-8. A byte-order mark stays in it, for
// the reader to drop along with those in the middle of joined files.
func decode(r io.Reader) (*bufio.Reader, error) {
	text, head, err := sniff(r)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(head, []byte(gzipMagic)) {
		unpacked, err := gzip.NewReader(text)
		if err != nil {
			return nil, fmt.Errorf("unpacking gzip: %w", err)
		}
		if text, head, err = sniff(unpacked); err != nil {
			return nil, fmt.Errorf("unpacking gzip: %w", err)
		}
	}
	if wide := wideEncoding(head); wide != nil {
		return bufio.NewReaderSize(wide.NewDecoder().Reader(text), bufferSize), nil
	}
	return text, nil
}

// sniff returns a reader of all of r, and its first four bytes. It settles for
// fewer when they end a line, as the writer may be waiting for an answer.
func sniff(r io.Reader) (*bufio.Reader, []byte, error) {
	const wanted = 4
	text := bufio.NewReaderSize(r, bufferSize)
	for n := 1; ; n++ {
		head, err := text.Peek(max(n, min(wanted, text.Buffered())))
		if errors.Is(err, io.EOF) {
			return bufio.NewReader(bytes.NewReader(head)), head, nil
		}
		if err != nil {
			return nil, nil, err
		}
		if len(head) == wanted || bytes.ContainsAny(head, "\r\n") && len(head) == text.Buffered() {
			return text, head, nil
		}
	}
}

// wideEncoding recognises UTF-16 and UTF-32 by a byte-order mark, or by the
// zero bytes of a first character in ASCII. It returns nil for UTF-8.
func wideEncoding(head []byte) encoding.Encoding {
	if len(head) < 2 {
		return nil
	}
	littleEndian := head[1] == 0 && head[0] != 0 || string(head[:2]) == "\xff\xfe"
	switch {
	case littleEndian && string(head[2:]) == "\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case littleEndian:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case string(head) == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case head[0] == 0 && head[1] != 0 || string(head[:2]) == "\xfe\xff":
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
