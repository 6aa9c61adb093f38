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
	path := problemFile(t, `io.Print("kept"); io.Print(1 / io.Int("a number", 0, 9))`)
	want := result{"kept", "tetrisim: " + path + ":6:30: integer divide by zero, at line 3 of the input\n", 1}
	if got := run(t, "\n\n0\n", "-judge", path); got != want {
		t.Errorf("got %+v", got)
	}
}
