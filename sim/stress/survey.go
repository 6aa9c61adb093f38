package stress

import (
	"fmt"
	"io"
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

func (s *survey) begin() { s.number = 0 }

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

// So many lines of the problem's file are quoted.
const maxUnreached = 4

// summarize says what was tried, and what was not.
func (t *Test) summarize(out io.Writer, s *survey) {
	verdict, source := "No difference", fmt.Sprintf("%s (%s) from seed %d", count(t.Runs, "run"), count(max(s.cases, int64(t.Runs)), "case"), t.Seed)
	if t.forgives {
		verdict = "No other difference than white space"
	}
	if t.Given != nil {
		source = "the input given"
	}
	fmt.Fprintf(out, "%s in %s.\n", verdict, source)
	if s.cols == 0 {
		return
	}
	fmt.Fprintf(out, "    Largest: %s.\n", s.largest())
	if s.clears == [5]int64{} {
		fmt.Fprintln(out, "    No row was cleared.")
	} else {
		fmt.Fprintf(out, "    Clears of 1, 2, 3, and 4 or more rows: %d, %d, %d, %d; of rows apart: %d.\n", s.clears[1], s.clears[2], s.clears[3], s.clears[4], s.apart)
	}
	unreached := t.Generator.Unreached()
	for _, line := range unreached[:min(len(unreached), maxUnreached)] {
		fmt.Fprintf(out, "    Never reached in the problem's file: %s\n", line)
	}
	if more := len(unreached) - maxUnreached; more > 0 {
		fmt.Fprintf(out, "    Never reached: %s.\n", count(more, "more part"))
	}
	if t.Further != "" {
		fmt.Fprintf(out, "    To go further: %s.\n", t.Further)
	}
}
