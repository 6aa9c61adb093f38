package check

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

// A Verdict is a judge's word for a run.
type Verdict string

// The verdicts.
const (
	AC  Verdict = "AC"  // accepted
	WA  Verdict = "WA"  // wrong answer
	PE  Verdict = "PE"  // the same words in other white space
	RE  Verdict = "RE"  // a non-zero exit status, or a signal
	TLE Verdict = "TLE" // over the time limit
	OLE Verdict = "OLE" // over the output limit
)

// A Comparer judges runs and shows what was wrong with them.
type Comparer struct {
	Tokens  bool // white space does not matter
	Trim    bool // white space at the ends of lines and of the output does not
	Color   bool
	Context int // lines shown on either side of a difference
}

// Normalize takes out what never counts: a byte order mark, and the CR of each CRLF.
func Normalize(text []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\uFEFF")), []byte("\r\n"), []byte("\n"))
}

// Judge gives a run its verdict.
func (c Comparer) Judge(expected []byte, run Result) Verdict {
	if run.Fault != "" {
		return run.Fault
	}
	expected, actual := Normalize(expected), Normalize(run.Stdout)
	if bytes.Equal(expected, actual) {
		return AC
	}
	switch _, _, differ := firstOtherWord(expected, actual); {
	case differ:
		return WA
	case c.Tokens || c.Trim && bytes.Equal(trimmed(expected), trimmed(actual)):
		return AC
	}
	return PE
}

func trimmed(text []byte) []byte {
	lines := bytes.Split(bytes.TrimRightFunc(text, unicode.IsSpace), []byte("\n"))
	for i, line := range lines {
		lines[i] = bytes.TrimRightFunc(line, unicode.IsSpace)
	}
	return bytes.Join(lines, []byte("\n"))
}

// FirstDifference returns where two normalized texts part: at the first word that differs
// or, if none does, at the first byte.
func FirstDifference(expected, actual []byte) (inExpected, inActual int) {
	if i, j, differ := firstOtherWord(expected, actual); differ {
		n := commonPrefix(expected[i:], actual[j:])
		return i + n, j + n
	}
	n := commonPrefix(expected, actual)
	return n, n
}

// commonPrefix counts bytes, and stops between whole characters.
func commonPrefix(a, b []byte) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n > 0 && n < len(a) && a[n]&0xC0 == 0x80 {
		n--
	}
	return n
}

func firstOtherWord(a, b []byte) (inA, inB int, differ bool) {
	for restA, restB := a, b; len(restA) > 0 || len(restB) > 0; {
		restA, restB = bytes.TrimLeftFunc(restA, unicode.IsSpace), bytes.TrimLeftFunc(restB, unicode.IsSpace)
		word := firstWord(restA)
		if !bytes.Equal(word, firstWord(restB)) {
			return len(a) - len(restA), len(b) - len(restB), true
		}
		restA, restB = restA[len(word):], restB[len(word):]
	}
	return 0, 0, false
}

func firstWord(text []byte) []byte {
	if end := bytes.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end]
	}
	return text
}

// Explain shows, in indented lines, why a run failed.
func (c Comparer) Explain(expected []byte, run Result) string {
	errors := titled("standard error", run.Stderr)
	if run.Fault != "" {
		return fmt.Sprintf("%s%s\n%s%s", indent, run.Reason, titled("output so far", run.Stdout), errors)
	}
	expected, actual, cure := Normalize(expected), Normalize(run.Stdout), ""
	if c.Trim {
		if _, _, differ := firstOtherWord(expected, actual); !differ {
			expected, actual = trimmed(expected), trimmed(actual)
		}
	}
	if (Comparer{Trim: true}).Judge(expected, run) == AC {
		cure = indent + "Only the ends of lines or of the output differ: -trim forgives that.\n"
	} else if c.Judge(expected, run) == PE {
		cure = indent + "Only white space differs: -tokens forgives that.\n"
	}
	return c.difference(expected, actual) + cure + errors
}

// label is the verdict, padded to one width.
func (c Comparer) label(v Verdict) string {
	color := red
	if v == AC {
		color = green
	}
	return c.paint(color, string(v)) + strings.Repeat(" ", max(0, len(TLE)-len(v)))
}

const red, green = "31", "32"

func (c Comparer) paint(color, text string) string {
	if !c.Color {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[m"
}
