package engine

import "math/bits"

// A rowSet counts its members up to any row. Counts are brought up to date only when asked for.
type rowSet struct {
	words  []uint64
	before []int // the members in earlier words, for as many words as that is known
}

func (s *rowSet) reset() { s.words, s.before = s.words[:0], s.before[:0] }

// toggle adds a row, or takes it out.
func (s *rowSet) toggle(row int) {
	word := row >> 6
	for word >= len(s.words) {
		s.words = append(s.words, 0)
	}
	s.words[word] ^= 1 << uint(row&63)
	if word+1 < len(s.before) {
		s.before = s.before[:word+1]
	}
}

// upTo counts the members up to a row, which is no higher than one that has been toggled.
func (s *rowSet) upTo(row int) int {
	word := row >> 6
	if len(s.before) == 0 {
		s.before = append(s.before, 0)
	}
	for n := len(s.before); n <= word; n++ {
		s.before = append(s.before, s.before[n-1]+bits.OnesCount64(s.words[n-1]))
	}
	return s.before[word] + bits.OnesCount64(s.words[word]<<uint(63-row&63))
}
