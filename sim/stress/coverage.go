package stress

import (
	"fmt"
	"slices"
	"strings"

	"tetrisim/sim"
)

// A survey is a judge.Watcher that sums up what the inputs have tested.
type survey struct {
	cases, number           int64
	rows, cols, steps, most int64 // most is the highest score
	step, score             int64 // in this case
	cleared                 []int64
	clears                  [5]int64 // by their rows; the last is for any more too
	apart                   int64
}

// add takes in the survey of another input.
func (s *survey) add(other survey) {
	s.cases, s.apart = s.cases+other.cases, s.apart+other.apart
	s.rows, s.cols, s.steps, s.most = max(s.rows, other.rows), max(s.cols, other.cols), max(s.steps, other.steps), max(s.most, other.most)
	for i, clears := range other.clears {
		s.clears[i] += clears
	}
}

func (s *survey) Case(number int64, board *sim.Board) {
	rows, cols := board.Size()
	s.OpenCase(number, cols)
	s.rows = max(s.rows, int64(rows))
}

func (s *survey) OpenCase(number int64, width int) {
	s.cols = max(s.cols, int64(width))
	if number != s.number {
		s.cases, s.number, s.step, s.score = s.cases+number-s.number, number, 0, 0
	}
}

func (s *survey) Observe(e sim.Event) {
	switch e.Kind {
	case sim.Cleared:
		s.cleared = append(s.cleared, e.N)
	case sim.Scored:
		s.score += e.N
		s.most = max(s.most, s.score)
	}
}

func (s *survey) Step(command ...any) {
	if len(command) > 0 {
		s.step++
		s.steps = max(s.steps, s.step)
	}
	if n := len(s.cleared); n > 0 {
		s.clears[min(n, 4)]++
		if slices.Max(s.cleared)-slices.Min(s.cleared) >= int64(n) {
			s.apart++
		}
	}
	s.cleared = s.cleared[:0]
}

func (s *survey) largest() string {
	all := []string{count(s.rows, "row"), count(s.cols, "column"), count(s.steps, "step") + " in a case", fmt.Sprint("a score of ", s.most)}
	return strings.Join(slices.DeleteFunc(all, func(text string) bool { return strings.HasPrefix(text, "0 ") || strings.HasSuffix(text, " of 0") }), ", ")
}
