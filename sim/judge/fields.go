package judge

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"unicode/utf8"
)

const (
	maxCount  = int64(1e18) - 1 // stands for no limit
	maxDigits = 4096
	maxShown  = 20 // characters of a wrong word
	notUTF8   = "the input is not UTF-8 text; save it as UTF-8"
)

// parseInteger reads an optional sign and digits. Values beyond maxCount stay beyond it.
func parseInteger(word []byte) (n int64, ok bool) {
	digits := word
	if len(word) > 1 && (word[0] == '-' || word[0] == '+') {
		digits = word[1:]
	}
	for _, c := range digits {
		if c-'0' > 9 {
			return 0, false
		}
		if n <= maxCount/10 {
			n = n*10 + int64(c-'0')
		} else {
			n = maxCount + 1
		}
	}
	if len(digits) < len(word) && word[0] == '-' {
		n = -n
	}
	return n, 0 < len(word) && len(word) <= maxDigits
}

// leadingDigits reads up to eight digits without a branch. The text has at least eight bytes.
func leadingDigits(text []byte) (value, digits int) {
	const eachByte = 0x0101010101010101
	v := binary.LittleEndian.Uint64(text) ^ '0'*eachByte
	digits = bits.TrailingZeros64((v+(0x80-10)*eachByte|v)&(0x80*eachByte)) >> 3
	v <<= uint(-8*digits) & 63
	v = (v*10 + v>>8) & 0x00ff00ff00ff00ff
	v = (v*100 + v>>16) & 0x0000ffff0000ffff
	return int(uint32(v*10000 + v>>32)), digits
}

// integer reads the next word, which must be an integer in that range.
func (s *scanner) integer(what string, least, most int) int {
	// The common case: one separator, a few digits and another separator, all in the buffer.
	if rest := s.rest; len(rest) > 9 && isGap[rest[0]] {
		n, digits := int(rest[1]-'0'), 1
		if most > 9 {
			n, digits = leadingDigits(rest[1:])
		}
		if digits > 0 && isGap[rest[1+digits]] && least <= n && n <= most {
			if s.take(1 + digits); rest[0] == '\n' {
				s.line++
			}
			return n
		}
	}
	return int(s.integerIn(s.nextWord(), what, int64(least), int64(most)))
}

// count reads the next word, which must be an integer and not negative.
func (s *scanner) count(what string) int64 {
	return s.integerIn(s.nextWord(), what, 0, maxCount)
}

func (s *scanner) integerIn(word []byte, what string, least, most int64) int64 {
	n, ok := parseInteger(word)
	if !ok || n < least || n > most {
		if most < maxCount {
			what = fmt.Sprintf("%s (%d to %d)", what, least, most)
		}
		s.reject(what, word)
	}
	return n
}

// end checks that nothing is left.
func (s *scanner) end() {
	if s.more() {
		s.reject("the end of the input", s.word())
	}
}

// reject stops the run: something else was expected than the text just read.
func (s *scanner) reject(expected string, found []byte) {
	shown := fmt.Sprintf("%.*q", maxShown, found)
	switch {
	case !utf8.Valid(found) || bytes.IndexByte(found, 0) >= 0: // UTF-16 is full of zero bytes
		s.failf(notUTF8)
	case utf8.RuneCount(found) > maxShown:
		shown += "..."
	case len(found) == 0 && len(s.rest) == 0:
		shown = "the end of the input"
	case len(found) == 0:
		shown = "the end of the line"
	}
	s.failf("expected %s, found %s", expected, shown)
}

func (s *scanner) failf(format string, args ...interface{}) {
	panic(failure{fmt.Errorf("line %d: %s", s.line, fmt.Sprintf(format, args...))})
}
