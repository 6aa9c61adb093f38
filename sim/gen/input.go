package gen

import (
	"fmt"
	"slices"
)

// A testCase is one case of any problem. It is never changed.
type testCase interface {
	appendTo(text []byte) []byte
	// smaller offers valid cases that are simpler, the boldest first, until one is taken.
	smaller(take func(testCase) bool) (taken bool)
}

// A frame is what stands around the cases.
type frame struct {
	counted bool // their number comes first
	single  bool // there is always one
	closing string
}

// An Input is a valid input, kept as a structure so that it can be made smaller.
type Input struct {
	frame *frame
	cases []testCase
}

// Bytes is the input's text.
func (in Input) Bytes() []byte {
	var text []byte
	if in.frame.counted {
		text = fmt.Appendln(text, len(in.cases))
	}
	for _, c := range in.cases {
		text = c.appendTo(text)
	}
	return append(text, in.frame.closing...)
}

// Cases is the number of cases.
func (in Input) Cases() int { return len(in.cases) }

// Join puts the cases of several inputs into one, if the problem allows that.
func Join(inputs []Input) (joined Input, ok bool) {
	joined.frame = inputs[0].frame
	for _, in := range inputs {
		joined.cases = append(joined.cases, in.cases...)
	}
	return joined, !joined.frame.single
}

// Smaller offers valid inputs that are simpler, the boldest first, until one is taken.
// No chain of them is endless.
func (in Input) Smaller(take func(Input) bool) (taken bool) {
	if without(in.cases, 1, func(cases []testCase, _, _ int) bool { return take(Input{in.frame, cases}) }) {
		return true
	}
	for i, c := range in.cases {
		if c.smaller(func(simpler testCase) bool { return take(Input{in.frame, replaced(in.cases, i, simpler)}) }) {
			return true
		}
	}
	return false
}

// without offers copies of a list that lack a half, a quarter and so on down to each single
// item, but keep at least so many. It tells which items are gone.
func without[T any](items []T, least int, take func(rest []T, from, to int) bool) (taken bool) {
	for size := len(items) - least; size > 0; size /= 2 {
		for to := len(items); to > 0; to -= size {
			from := max(0, to-size)
			if take(slices.Concat(items[:from], items[to:]), from, to) {
				return true
			}
		}
	}
	return false
}

func replaced[T any](items []T, i int, item T) []T {
	items = slices.Clone(items)
	items[i] = item
	return items
}
