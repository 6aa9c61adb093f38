package tape

import (
	"strings"
	"testing"

	"tetrisim/sim/internal/lang/sample"
)

func read(t *testing.T, body, text string) *Input {
	t.Helper()
	in, err := New(sample.File(t, body)).Read([]byte(text))
	if in == nil || err != nil {
		t.Fatalf("cannot read %q: %v", text, err)
	}
	return in
}

func items(in *Input) string { return strings.Join(strings.Fields(string(in.Text)), " ") }

// smallest takes every smaller input that is wanted, until there is none.
func smallest(in *Input, wanted func(*Input) bool) *Input {
	take := func(smaller *Input) bool {
		if !wanted(smaller) {
			return false
		}
		in = smaller
		return true
	}
	for in.Smaller(take, func() bool { return true }) {
	}
	return in
}

func TestOnlyAValuePastALimitWaivesIt(t *testing.T) {
	const body = `io.Size("a size", 2, 3); io.Word("a word", "a", 2, 3); for c := io.Count("a count", 2, 3); c.Next(); {}`
	for text, isStrict := range map[string]bool{
		"2 aa 2": true, "3 aaa 3": true, "1 aa 2": false, "4 aa 2": false, "2 a 2": false, "2 aaaa 2": false, "2 aa 1": false, "2 aa 4": false,
	} {
		if in := read(t, body, text); in.Strict() != isStrict || isStrict && items(in) != text {
			t.Errorf("%s: read as %q, strict %v", text, in.Text, in.Strict())
		}
	}
}

func TestShrinkingKeepsLimitsAndPromises(t *testing.T) {
	const body = `sum := 0; for c := io.Count("a count", 2, 9); c.Next(); { sum += io.Int("a number", 1, 9) }; io.Promise(sum > 2, "the sum is large")`
	if got := items(smallest(read(t, body, "4 7 5 9 6"), func(*Input) bool { return true })); got != "2 1 2" && got != "2 2 1" {
		t.Errorf("got %s", got)
	}
}

// A program's mistake would not show in a cell that no answer prints.
func TestShrinkingHidesNoPieceAboveTheTop(t *testing.T) {
	for _, landing := range []string{"board.Lock(board.DropAt(bar, 0))", "board.DropAt(bar, 0)", "board.Lock(bar.At(board.Rows()-3, 0))"} {
		body := `board := io.NewBoard(io.Size("the height", 1, 9), 2); bar := kit.Rect(3, 1); ` + landing
		if got := items(smallest(read(t, body, "8"), func(*Input) bool { return true })); got != "3" {
			t.Errorf("%s: shrunk to a height of %s", landing, got)
		}
	}
}

func TestCasesAndPrefixesAreCutExactly(t *testing.T) {
	in := read(t, `for cases := io.Count("cases", 1, 9); cases.NextCase(); { for c := io.Count("a count", 0, 9); c.Next(); { io.Int("a number", 0, 9) } }`, "2 1 5 3 6 7 8")
	got := []string{items(in.Case(0)), items(in.Case(1)), items(in.Prefix(2)), items(Join([]*Input{in.Case(1), in.Case(0)}))}
	if in.Cases() != 2 || in.Steps() != 3 || strings.Join(got, "|") != "1 1 5|1 3 6 7 8|2 1 5 2 6 7|2 3 6 7 8 1 5" {
		t.Errorf("%d cases, %d steps, and %q", in.Cases(), in.Steps(), got)
	}
}
