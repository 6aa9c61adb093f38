package judge

import (
	"io"
	"unicode"
	"unicode/utf8"
)

const bufferSize = 256 << 10

// A scanner streams UTF-8 text through a fixed buffer. Slices of it last until the next read.
type scanner struct {
	source     io.Reader
	beforeRead func() // so that answers are out before waiting for more input
	store      []byte
	rest       []byte // the unread part of store
	ended      bool
	line       int64
}

// IsSeparator reports whether a character may stand between fields: white space, a comma
// or a byte order mark.
func IsSeparator(c rune) bool { return c == ',' || c == '\uFEFF' || unicode.IsSpace(c) }

// An ASCII character is in a word or else a gap. Other bytes are neither.
var inWord, isGap = func() (inWord, isGap [256]bool) {
	for c := rune(0); c < utf8.RuneSelf; c++ {
		inWord[c], isGap[c] = !IsSeparator(c), IsSeparator(c)
	}
	return inWord, isGap
}()

// fill reads more input and reports whether there was any, and room for it.
func (s *scanner) fill() bool {
	if s.ended || len(s.rest) == len(s.store) {
		return false
	}
	s.beforeRead()
	kept := copy(s.store, s.rest)
	n, err := io.ReadAtLeast(s.source, s.store[kept:], 1)
	s.rest, s.ended = s.store[:kept+n], err != nil
	if err != nil && err != io.EOF {
		panic(failure{err})
	}
	return n > 0
}

// peek decodes the character that many bytes ahead. Its size is 0 at the end of the input,
// or of a full buffer.
func (s *scanner) peek(ahead int) (c rune, size int) {
	for !utf8.FullRune(s.rest[ahead:]) {
		if !s.fill() {
			if !s.ended {
				return 0, 0
			}
			break
		}
	}
	c, size = utf8.DecodeRune(s.rest[ahead:])
	if c == utf8.RuneError && size == 1 {
		s.failf(notUTF8)
	}
	return c, size
}

// more skips separators and reports whether the input goes on.
func (s *scanner) more() bool { return s.skip(true) }

// moreOnLine skips separators, but no line break, and reports whether the line goes on.
func (s *scanner) moreOnLine() bool { return (len(s.rest) == 0 || s.rest[0] != '\n') && s.skip(false) }

func (s *scanner) skip(acrossLines bool) bool {
	for {
		rest, n := s.rest, 0
		for ; n < len(rest) && rest[n] < utf8.RuneSelf; n++ {
			if c := rest[n]; inWord[c] || c == '\n' && !acrossLines {
				s.rest = rest[n:]
				return c != '\n'
			} else if c == '\n' {
				s.line++
			}
		}
		s.take(n)
		c, size := s.peek(0)
		if size == 0 || !IsSeparator(c) {
			return size > 0
		}
		if c != '\n' {
			s.take(size)
		}
	}
}

// word reads up to the next separator. A word longer than the buffer comes in parts.
func (s *scanner) word() []byte {
	n := 0
	for {
		rest := s.rest
		for n < len(rest) && inWord[rest[n]] {
			n++
		}
		if n < len(rest) && isGap[rest[n]] {
			break
		}
		c, size := s.peek(n)
		if size == 0 || IsSeparator(c) {
			break
		}
		n += size
	}
	return s.take(n)
}

// nextWord skips separators and reads a word, which is empty at the end of the input.
func (s *scanner) nextWord() []byte { return s.next(true) }

// nextOnLine is nextWord, but gives an empty word at the end of the line.
func (s *scanner) nextOnLine() []byte { return s.next(false) }

func (s *scanner) next(acrossLines bool) []byte {
	// The common case: one separator, an ASCII word and another separator, all in the buffer.
	if rest := s.rest; len(rest) > 0 && (rest[0] == ' ' || rest[0] == ',') {
		end := 1
		for end < len(rest) && inWord[rest[end]] {
			end++
		}
		if 1 < end && end < len(rest) && isGap[rest[end]] {
			s.rest = rest[end:]
			return rest[1:end]
		}
	}
	s.skip(acrossLines)
	return s.word()
}

func (s *scanner) take(n int) []byte {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	return taken
}
