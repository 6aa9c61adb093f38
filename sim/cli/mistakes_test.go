package cli_test

import (
	"strings"
	"testing"
)

func TestMistakesThatShowWithoutRunning(t *testing.T) {
	t.Parallel()
	path := problemFile(t, "\tio.Print(1 +)")
	for _, command := range []string{"-strict", "source", "bundle", "gen", "check"} {
		if got := run(t, "", command, "-judge", path); got.status != 2 || !strings.HasPrefix(got.stderr, path+":6:14: ") || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	path = problemFile(t, "")
	run(t, "", "bundle", "-judge", path, "-o", path).expect(t, 2, "would replace the problem's own file")
}

func TestMistakesThatShowWhenRunning(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		`io.Print([]int{1}[n])`:                                          "index out of range [2] with length 1",
		`io.Print(1 / (n - 2))`:                                          "divide by zero",
		`io.Print(-n<<61 - n<<61 - n)`:                                   "does not fit",
		`s := []int{1, 2}; s = s[:1]; s = s[:n]; io.Print(s[0])`:         "[0:2] with length 1",
		`io.Print(n << 62)`:                                              "does not fit",
		`io.NewBoard(2, 2).Lock(kit.Rect(1, 3).At(0, n))`:                "between the walls",
		`io.NewBoard(n, n).RemoveRow(n)`:                                 "a row from 0 to 1",
		`io.NewBoard(n-2, 1)`:                                            "the height (1 to 1000)",
		`io.NewWell(n).Drop(kit.Spin("#x"), 0)`:                          "a picture made of",
		`var p kit.Piece; io.Print(p.Top(), n)`:                          "before it is given a value",
		`io.Print(io.Repeat(n).Key())`:                                   "a key only after Next",
		`io.Print(len(make([]int, n<<40)))`:                              "would take more than",
		`s := "x"; for n > 0 { s += s }`:                                 "would take more than",
		`io.Print(down(n)) }; func down(n int) int { return down(n) + 1`: "nested more than 100000 deep",
	} {
		path := problemFile(t, `io.Print("kept"); n := io.Int("a number", 0, 9); `+body)
		got := run(t, "\n\n2\n", "-judge", path)
		got.expect(t, 1, path+":6:", want, "line 3 of the input")
		if got.stdout != "kept" || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s: got %+v", body, got)
		}
	}
}
