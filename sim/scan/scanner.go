package scan

import (
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"
)

const (
	bufferSize = 256 << 10
	chunkSize  = 64 << 10 // is read or written at once; more would push the board out of the cache
	spareBytes = 16       // after a full buffer, to see whether a Ctrl-Z at its end is final
	ctrlZ      = 0x1a
)

// A Scanner streams UTF-8 text through a fixed buffer. Slices of it last until the next read.
type Scanner struct {
	Rest  []byte // the unread part of the buffer
	Ended bool   // nothing follows Rest
	Line  int64

	source     io.Reader
	beforeRead func() // so that answers are out before waiting for more input
	store      []byte
}

// IsSeparator reports whether a character may stand between fields: white space, a comma
// or a byte order mark.
func IsSeparator(c rune) bool { return c == ',' || c == '\uFEFF' || unicode.IsSpace(c) }

// An ASCII character is in a word or else a gap. Other bytes are neither.
var InWord, IsGap = func() (inWord, isGap [256]bool) {
	for c := rune(0); c < utf8.RuneSelf; c++ {
		inWord[c], isGap[c] = !IsSeparator(c), IsSeparator(c)
	}
	return inWord, isGap
}()

// Fill reads more input and reports whether there was any, and room for it.
func (s *Scanner) Fill() bool {
	if s.Ended || len(s.Rest) >= bufferSize {
		return false
	}
	s.beforeRead()
	kept := copy(s.store, s.Rest)
	s.Rest = s.store[:kept]
	if kept < chunkSize {
		s.read(chunkSize)
	} else {
		s.read(bufferSize)
	}
	for {
		text := bytes.TrimRight(s.Rest, " \r\n")
		if len(text) <= kept || text[len(text)-1] != ctrlZ || len(s.Rest) == len(s.store) {
			break
		}
		if s.Ended {
			s.Rest = text[:len(text)-1]
		} else {
			s.read(len(s.store))
		}
	}
	return len(s.Rest) > kept
}

// read adds to Rest, which starts the buffer, up to that length.
func (s *Scanner) read(limit int) {
	n, err := io.ReadAtLeast(s.source, s.store[len(s.Rest):limit], 1)
	s.Rest, s.Ended = s.store[:len(s.Rest)+n], err != nil
	if err != nil && err != io.EOF {
		Fail(err)
	}
}

// Peek decodes the character that many bytes ahead. Its size is 0 at the end of the input,
// or of a full buffer.
func (s *Scanner) Peek(ahead int) (c rune, size int) {
	for !utf8.FullRune(s.Rest[ahead:]) {
		if !s.Fill() {
			if !s.Ended {
				return 0, 0
			}
			break
		}
	}
	c, size = utf8.DecodeRune(s.Rest[ahead:])
	if c == utf8.RuneError && size == 1 {
		s.Failf(NotUTF8)
	}
	return c, size
}

// More skips separators and reports whether the input goes on.
func (s *Scanner) More() bool { return s.Skip(true) }

// MoreOnLine skips separators, but no line break, and reports whether the line goes on.
func (s *Scanner) MoreOnLine() bool { return (len(s.Rest) == 0 || s.Rest[0] != '\n') && s.Skip(false) }

// Skip is More or MoreOnLine.
func (s *Scanner) Skip(acrossLines bool) bool {
	for {
		rest, n := s.Rest, 0
		for ; n < len(rest) && rest[n] < utf8.RuneSelf; n++ {
			if c := rest[n]; InWord[c] || c == '\n' && !acrossLines {
				s.Rest = rest[n:]
				return c != '\n'
			} else if c == '\n' {
				s.Line++
			}
		}
		s.Take(n)
		c, size := s.Peek(0)
		if size == 0 || !IsSeparator(c) {
			return size > 0
		}
		if c != '\n' {
			s.Take(size)
		}
	}
}

// Word reads up to the next separator. A word longer than the buffer comes in parts.
func (s *Scanner) Word() []byte {
	n := 0
	for {
		rest := s.Rest
		for n < len(rest) && InWord[rest[n]] {
			n++
		}
		if n < len(rest) && IsGap[rest[n]] {
			break
		}
		c, size := s.Peek(n)
		if size == 0 || IsSeparator(c) {
			break
		}
		n += size
	}
	return s.Take(n)
}

// NextWord skips separators and reads a word, which is empty at the end of the input.
func (s *Scanner) NextWord() []byte { return s.next(true) }

// NextOnLine is NextWord, but gives an empty word at the end of the line.
func (s *Scanner) NextOnLine() []byte { return s.next(false) }

func (s *Scanner) next(acrossLines bool) []byte {
	// The common case: one separator, an ASCII word and another separator, all in the buffer.
	if rest := s.Rest; len(rest) > 0 && (rest[0] == ' ' || rest[0] == ',') {
		end := 1
		for end < len(rest) && InWord[rest[end]] {
			end++
		}
		if 1 < end && end < len(rest) && IsGap[rest[end]] {
			s.Rest = rest[end:]
			return rest[1:end]
		}
	}
	s.Skip(acrossLines)
	return s.Word()
}

// Take consumes that many bytes of Rest, none of them a line break.
func (s *Scanner) Take(n int) []byte {
	taken := s.Rest[:n]
	s.Rest = s.Rest[n:]
	return taken
}

// WordAhead returns up to n bytes of the word that starts that many bytes ahead, without taking them.
func (s *Scanner) WordAhead(ahead, n int) []byte {
	end := ahead
	for end < ahead+n {
		if end < len(s.Rest) && InWord[s.Rest[end]] {
			end++
			continue
		}
		c, size := s.Peek(end)
		if size == 0 || IsSeparator(c) {
			break
		}
		end += size
	}
	return s.Rest[ahead:end]
}

// StartLine passes the line break that ends the current line, of which only separators may be left.
func (s *Scanner) StartLine() {
	if s.MoreOnLine() {
		s.Reject("the end of the line", s.Word())
	}
	if len(s.Rest) > 0 {
		s.Rest = s.Rest[1:]
		s.Line++
	}
}
