package judge_test

import (
	"bufio"
	"io"
	"strings"
	"testing"
)

func TestBadInputOfRealProblems(t *testing.T) {
	cspBoard := strings.Repeat("0 0 0 0 0 0 0 0 0 0\n", 15)
	for _, c := range []struct{ problem, input, output, failure string }{
		{"kickstart-2014", "2\n4 1 0\n4 1 1\n8 0 0", "Case #1:\n....\n", `line 4: expected a piece (1 to 7), found "8"`},
		{"kickstart-2014", "1\n4 1 1\n6 1 1", "", "line 3: expected a piece between the walls, found one that reaches column 4 of a well 4 wide"},
		{"kickstart-2014", "1\n4 1 2\n6 0 0\n6 0", "", "line 4: expected a column (0 to 3), found the end of the input"},
		{"kickstart-2014", "1\n1001 1 0", "", `line 2: expected the width (1 to 1000), found "1001"`},
		{"kickstart-2014", "1\n4 1 0\n4 1 0", "Case #1:\n....\n", `line 3: expected the end of the input, found "4"`},
		{"spoj-tetris2d", "2\n1 0\n4 1\nQ 0 0", "Case #1:\n0\n0\n", `line 4: expected a piece (I J L O S T Z), found "Q"`},
		{"spoj-tetris2d", "1\n4 1\nI 0 45", "", "line 3: expected 0, 90, 180 or 270 degrees, found 45"},
		{"spoj-tetris2d", "1\n4 1\nO 3 0", "", "line 3: expected a piece between the walls, found one that reaches column 4 of a well 4 wide"},
		{"spoj-tetris2d", "1\n1000001 0", "", `line 2: expected the width (1 to 1000000), found "1000001"`},
		{"spoj-tetris2d", "1\n4 2000001", "", `line 2: expected the number of pieces (0 to 2000000), found "2000001"`},
		{"hdu-5374", "2\n1\np\n0\n1\nsq\n0", "Case 1: 0\n", `line 6: expected a key (w a s d p), found "q"`},
		{"hdu-5374", "1\n2\nss\n0 3", "", `line 4: expected a piece (0 to 2), found "3"`},
		{"hdu-5374", "1\n2\nss\n0", "", "line 4: expected a piece (0 to 2), found the end of the input"},
		{"csp-201604-2", "0 2", "", `line 1: expected a cell of the board (0 or 1), found "2"`},
		{"csp-201604-2", cspBoard + "0000 0000 0000 0000 1", "", "line 16: expected a piece, found an empty box"},
		{"csp-201604-2", cspBoard + "1111 0000 0000 0000 8", "", `line 16: expected the column of the box (1 to 7), found "8"`},
		{"boj-20061", "1\n4 0 0", "", `line 2: expected a block (1 to 3), found "4"`},
		{"boj-20061", "1\n2 0 3", "", `line 2: expected a column that keeps the block in the square (0 to 2), found "3"`},
		{"boj-20061", "2\n1 0 0", "", "line 2: expected a block (1 to 3), found the end of the input"},
		{"tencent-2021", "", "", "line 1: expected N at the start of the record, found the end of the input"},
		{"tencent-2021", "N", "", "line 1: expected a step for piece 1, found the end of the input"},
		{"tencent-2021", "N,D1,N,N", "", "line 1: expected a step for piece 2, found N"},
		{"tencent-2021", "N,\nD0", "", `line 2: expected N, or L, R, D or C and a count of 1 or more, found "D0"`},
		{"tencent-2021", "N,D100,L1", "", "line 1: expected at most 100 steps for piece 1, found 101"},
		{"learntris", "?s\nx", "0\n", `line 2: expected a command, found "x"`},
		{"learntris", "?x", "", `line 1: expected s or n after ?, found "x"`},
		{"learntris", "g\n. .", "", "line 2: expected a cell (. b c g m o r y), found the end of the input"},
	} {
		expect(t, problemOf(t, "-judge", c.problem), c.input, c.output, c.failure)
	}
}

func TestCountsPastTheStatementsBounds(t *testing.T) {
	for _, c := range []struct{ problem, input, output string }{
		{"kickstart-2014", "1\n4 1 6000\n" + strings.Repeat("6 1 0\n", 6000), "Case #1:\n....\n"},
		{"spoj-tetris2d", "1\n1 40000\n" + strings.Repeat("I 0 90\n", 40000), "Case #1:\n40000000\n0\n"},
		{"hdu-5374", "1\n1\n" + strings.Repeat("p", 2000) + "\n0\n", "Case 1: 0\n"},
		// Every four blocks fill a row of the first well; the second keeps four in one column.
		{"boj-20061", "20000\n" + strings.Repeat("1 0 0\n1 0 1\n1 0 2\n1 0 3\n", 5000), "5000\n4\n"},
	} {
		expect(t, problemOf(t, "-judge", c.problem), c.input, c.output, "")
	}
}

func TestLearntrisAnswersBeforeItWaits(t *testing.T) {
	in, commands := io.Pipe()
	answers, out := io.Pipe()
	go func(solve func(io.Reader, io.Writer) error) { out.CloseWithError(solve(in, out)) }(problemOf(t, "-judge", "learntris").Solve)
	defer commands.Close()
	lines := bufio.NewReader(answers)
	for _, talk := range [][2]string{{"?s", "0\n"}, {";\n", "\n"}, {"O t", "y y\n"}} {
		io.WriteString(commands, talk[0])
		if line, err := lines.ReadString('\n'); line != talk[1] {
			t.Fatalf("%q was answered with %q, %v", talk[0], line, err)
		}
	}
}
