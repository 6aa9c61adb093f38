package kit

import (
	"strings"
	"testing"
)

const colorMarks = ".abwX" // w is wild, and X is fixed

// onBoard reads a board whose rows have '/' between them, and gives what the work printed, or its error.
func onBoard(picture string, work func(*IO, *Board)) string {
	var out strings.Builder
	rows := strings.Split(picture, "/")
	err := Run(func(io *IO) {
		board := io.NewBoard(len(rows), len(rows[0]))
		io.ReadBoard("a cell", board, colorMarks, "##\n")
		work(io, board)
	}, strings.NewReader(strings.Join(rows, "\n")), &out)
	if err != nil {
		return err.Error()
	}
	return out.String()
}

func drawing(b *Board) string { return strings.TrimSuffix(b.Text(colorMarks, "##/"), "/") }

func TestFallingCells(t *testing.T) {
	group := func(row, col, wild int) func(*IO, *Board) {
		return func(io *IO, b *Board) { io.Print(b.TextWith(b.Group(row, col, wild), 4, colorMarks, "##/")) }
	}
	fall := func(fixed int) func(*IO, *Board) {
		return func(io *IO, b *Board) {
			if b.Fall(fixed) {
				io.Print(drawing(b))
			}
		}
	}
	turn := func(rows, cols, turns int) func(*IO, *Board) {
		return func(io *IO, b *Board) {
			turned := io.NewScratchBoard(rows, cols)
			turned.TurnFrom(b, turns)
			io.Print(drawing(turned))
		}
	}
	for _, c := range []struct {
		name, board string
		work        func(*IO, *Board)
		want        string
	}{
		{"a group does not go round the edge", "aba/aab/bwa", group(1, 1, 0), "Xba/XXb/bwa/"},
		{"a wild cell joins", "aba/aab/bwa", group(1, 1, 3), "Xba/XXb/bXX/"},
		{"empty cells are a group below the top", ".a./..a", group(0, 0, 0), "Xa./XXa/"},
		{"a group off the board", "a", group(0, 1, 0), "line 1: expected a column from 0 to 0, found 1"},
		{"a clump falls as one", "ab./.w./.../a..", func(io *IO, b *Board) {
			clump := b.Clump(0, 1)
			b.Paint(clump, 0)
			b.Paint(b.Drop(clump), 2)
			io.Print(drawing(b))
		}, ".../.../bb./ab."},
		{"an empty clump", ".", func(_ *IO, b *Board) { b.Clump(0, 0) }, "line 1: expected a filled cell, found an empty one in row 0, column 0"},
		{"cells fall onto fixed ones", "ab/.w/X./..", fall(4), "../a./Xb/.w"},
		{"higher colours are fixed too", "ab/../Xw/..", fall(3), "../ab/Xw/.."},
		{"nothing falls", "a./X./..", fall(4), ""},
		{"clockwise", "ab./w.X", turn(3, 2, 1), "wa/.b/X."},
		{"anticlockwise", "ab./w.X", turn(3, 2, -1), ".X/b./aw"},
		{"a turn that does not fit", "ab.", turn(1, 3, 1), "line 1: expected a board of 3 rows and 1 columns, found one of 1 and 3"},
		{"marked cells go, and the marks", "a./bw", func(io *IO, b *Board) {
			marked := io.NewScratchBoard(2, 2)
			marked.Lock(Spin("##/.#"))
			io.Print(b.Remove(marked), drawing(b), marked.Filled())
		}, "2../b.0"},
		{"a copy is apart from its source", "../ab", func(io *IO, b *Board) {
			copied := io.NewScratchBoard(2, 2)
			copied.Set(0, 0, 4)
			copied.CopyFrom(b)
			b.Set(1, 0, 0)
			io.Print(drawing(copied), copied.ClearFullRows())
		}, "../ab1"},
		{"a piece is drawn and not kept", "../.b", func(io *IO, b *Board) {
			io.Print(b.TextWith(Rect(2, 2).At(-1, -1), 3, colorMarks, "##/"), drawing(b), Abs(-2), Abs(3))
		}, "w./.b/../.b23"},
	} {
		if got := onBoard(c.board, c.work); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
