package explain

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// An answer is what we print for one case, with its score taken out.
type answer struct {
	texts []string // the score stands between each two
	score int64
}

// solve returns nothing for bad input.
func solve(format judge.Format, input []byte) (answers []answer) {
	// A flag cannot hold a zero byte. One marks each end of a score, and two the end of a case.
	const mark = "\x00"
	var parts []judge.Part
	for _, part := range format.Print {
		if part.Field == judge.FieldScore {
			parts = append(parts, judge.Part{Text: part.Text + mark, Field: part.Field})
			part = judge.Part{Text: mark}
		}
		parts = append(parts, part)
	}
	format.Print = append(parts, judge.Part{Text: mark + mark})
	var out strings.Builder
	if judge.Standard(format).Solve(bytes.NewReader(input), &out) != nil {
		return nil
	}
	var a answer
	for fields := strings.Split(out.String(), mark); len(fields) > 1; fields = fields[2:] {
		if a.texts = append(a.texts, fields[0]); fields[1] == "" {
			answers, a = append(answers, a), answer{}
		} else {
			a.score, _ = strconv.ParseInt(fields[1], 10, 64)
		}
	}
	return answers
}

// fingerprint is a scoring under which games that differ in their clears or drops differ in score.
var fingerprint = sim.Scoring{
	Rows: []int64{100003, 200909, 301703, 405689, 507347, 611953, 713939, 819187}, DropPoints: 1, Combo: 10007, LinesPerLevel: 1,
}

// A reading is what the samples' outputs say, once all but their scores agrees with ours.
type reading struct {
	printed      [][]int64 // by sample and case
	fingerprints []int64
	habits       []habit
}

func (r reading) key() string { return fmt.Sprint(r.printed, r.fingerprints) }

// scores is what each case earned, for a program with those habits.
func (r reading) scores(habits []habit) (earned [][]int64) {
	for _, scores := range r.printed {
		scores = slices.Clone(scores)
		for i := len(scores) - 1; i > 0 && slices.Contains(habits, carriedScore); i-- {
			scores[i] -= scores[i-1]
		}
		earned = append(earned, scores)
	}
	return earned
}

// read reports whether every output is ours under that format, but for scores and habits.
func (s *search) read(format judge.Format) (r reading, ok bool) {
	format.Rules.Scoring = fingerprint
	var whole, cut, respaced bool // seen among inputs of several cases; seen at all
	for _, sample := range s.samples {
		answers := solve(format, sample.Input)
		scores, exact, ok := match(answers, string(sample.Output))
		if several := len(answers) > 1; ok {
			whole = whole || several
		} else if several && s.ofProgram {
			scores, exact, ok = match(answers[:1], string(sample.Output))
			cut = true
		}
		if !ok || answers == nil || whole && cut {
			return r, false
		}
		r.printed, respaced = append(r.printed, scores), respaced || !exact
		for _, a := range answers {
			r.fingerprints = append(r.fingerprints, a.score)
		}
	}
	if cut {
		r.habits = append(r.habits, firstCaseOnly)
	}
	if respaced && !s.ignoreSpacing {
		r.habits = append(r.habits, otherSpacing)
	}
	return r, true
}

// match reads the scores from an output that has the answers' text, exactly or but for white space.
func match(answers []answer, output string) (scores []int64, exact, ok bool) {
	var rebuilt strings.Builder
	rest := output
	for _, a := range answers {
		for i, text := range a.texts {
			if i > 0 {
				rest = trimSpace(rest)
				digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
				score, err := strconv.ParseInt(digits, 10, 64)
				if i == 1 {
					scores = append(scores, score)
				}
				if err != nil || digits != strconv.FormatInt(scores[len(scores)-1], 10) {
					return nil, false, false
				}
				rebuilt.WriteString(digits)
				rest = rest[len(digits):]
			}
			if rest, ok = cutLoosely(rest, text); !ok {
				return nil, false, false
			}
			rebuilt.WriteString(text)
		}
	}
	return scores, rebuilt.String() == output, trimSpace(rest) == ""
}

// cutLoosely is strings.CutPrefix with white space ignored on both sides.
func cutLoosely(text, prefix string) (rest string, ok bool) {
	for prefix = trimSpace(prefix); prefix != ""; prefix = trimSpace(prefix) {
		_, size := utf8.DecodeRuneInString(prefix)
		if text, ok = strings.CutPrefix(trimSpace(text), prefix[:size]); !ok {
			return "", false
		}
		prefix = prefix[size:]
	}
	return text, true
}

func trimSpace(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }
