package kit

import (
	"strings"
	"testing"
)

func TestBlankCellsMayBeCutFromTheEndOfALine(t *testing.T) {
	for _, input := range []string{"#  \n # \n", "#\n #\n", "#\r\n #\r\n", "#\n #"} {
		var out strings.Builder
		err := Run(func(io *IO) {
			board := io.NewBoard(2, 3)
			io.ReadBoard("a cell", board, " #", "##\n")
			io.Print(board.Text(".#", "##/"))
		}, strings.NewReader(input), &out)
		if err != nil || out.String() != "#../.#./" {
			t.Errorf("%q gave %q, %v", input, &out, err)
		}
	}
}
