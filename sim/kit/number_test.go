package kit

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
)

func TestANumberMayTouchOnlyTheNextItemOfItsLine(t *testing.T) {
	problem := func(io *IO) {
		for pieces := io.Count("the number of pieces", 1, 9); pieces.Next(); {
			io.NewLine()
			io.Print(io.Name("a piece", "IO"), io.Int("a row", -9, 99), io.Name("a side", "LR"), io.Int("a column", 0, 9), io.Int("a turn", 0, 3), '█')
		}
	}
	for input, want := range map[string]string{
		"2\nI-7L 1 2\nO 12r3 0": "I-7L12█O12R30█<nil>",
		"1O\n1 L 1 1":           `line 1: expected the number of pieces, found "1O"`,
		"1\nI 1O L 1 1":         `line 2: expected a side (L or R), found "O"`,
		"1\nI 1 L 1O\n1":        `line 2: expected a column, found "1O"`,
		"1\nI 1 L 1-1":          `line 2: expected a column, found "1-1"`,
		"1\nI 1 L 1 1.5":        `I1L11█line 2: expected a turn, found "1.5"`,
		"1\nI 100L 1 1":         `line 2: expected a row (-9 to 99), found "100"`,
	} {
		var out strings.Builder
		if err := Run(problem, iotest.OneByteReader(strings.NewReader(input)), &out); out.String()+fmt.Sprint(err) != want {
			t.Errorf("%q: got %s%v", input, &out, err)
		}
	}
}
