// Every verb of the kit, at the edges of what it takes.
package problems

import "tetrisim/sim/kit"

func Verbs(io *kit.IO) {
	io.SkipLoneNumber()
	io.Expect("Begin here:")
	io.Print(io.Choice("a word", "left le right"), io.Name("a word", "T1 T10 t2"), io.Choice("an arrow", "←→"), io.Choice("a letter", "IJL"))
	io.Print(io.Char("a key", "pP"), io.Char("any", "ab..."), io.Word("a word", "abc", 1, 9), io.Word("any", "a...", 1, 9), io.Size("a number", -5, 5), "\n")
	cursors(io)
	pieces(io)
	boards(io)
	wells(io)
	fallingCells(io)
}

func walk(io *kit.IO, turns *kit.Cursor) {
	for turns.Next() {
		io.Print(turns.Number(), ":", io.Int("an item", 0, 9), " ")
	}
	io.Print(turns.Number(), flag(turns.Next()), "\n")
}

func flag(b bool) string {
	if b {
		return "+"
	}
	return "-"
}

func cursors(io *kit.IO) {
	walk(io, io.Count("the items", 0, 9))
	walk(io, io.Until("the items", "The End", 0, 9))
	walk(io, io.Until("the items", kit.EndOfLine, 0, 9))
	walk(io, io.Until("the items", "#", 0, 9))
	never := io.Repeat(-2)
	io.Print(never.Left(), flag(never.Next()), never.Number())
	keys := io.Keys("a key", "ad", 0, 9)
	for range 3 {
		for keys.Next() {
			io.Print(keys.Key(), keys.Left())
		}
		keys = io.Line("a key", "ad...", 0, 9)
	}
	for cases := io.Until("the cases", "0 0", 0, 9); cases.NextCase(); {
		io.Print(cases.Number(), io.Score(), flag(io.Over()))
		io.AddScore(io.Int("points", 0, 9))
		io.GameOver("it is the end")
	}
	io.Print("\n")
}

func pieces(io *kit.IO) {
	all := []kit.Piece{
		kit.Spin("..../.##./.#.."), kit.Box("#/#/##"), kit.Pivot(".#/o#"), kit.States("@# #/./@"), kit.Rect(2, 5), kit.Box(".@#"),
		kit.States(io.Picture("a cell", 2, 3, "01 or .x", "|#,#|\n")), kit.Spin(io.Picture("a cell", 2, 3, " *", "##\n")),
	}
	for _, piece := range all {
		for turns := -1; turns < 3; turns++ {
			p := piece.Turned(turns).At(3, 4).Shifted(-5, 1)
			io.Print(p.State(), p.Row(), p.Col(), " ", p.Top(), p.Bottom(), p.Left(), p.Right(), " ", p.Height(), p.Width(), p.Size())
			io.Print(" ", p.CellRow(1), p.CellCol(1), flag(p.Covers(-2, 5)), flag(p.Joined()), p.Picture(), " ")
		}
		io.Print("\n")
	}
}

func copyOf(io *kit.IO, board *kit.Board) *kit.Board {
	other := io.NewBoard(board.Rows(), board.Cols())
	for i := range board.Rows() * board.Cols() {
		other.Set(i/board.Cols(), i%board.Cols(), board.Cell(i/board.Cols(), i%board.Cols()))
	}
	return other
}

func boards(io *kit.IO) {
	both := []*kit.Board{io.NewBoard(5, 6)}
	io.ReadBoard("a cell", both[0], ".ab or 012", "# #\n")
	both = append(both, copyOf(io, both[0]))
	board, bar := both[1], kit.Rect(1, 6)
	io.Print(board.Top(), board.Filled(), board.FilledIn(4), board.FilledIn(-1), board.ColumnHeight(1), flag(board.Full(3)))
	io.Print(board.Cell(-1, 0), board.Cell(0, -1), board.Cell(5, 0), flag(board.Fits(bar.At(-9, 0))), flag(board.Admit(bar.At(4, 0))), flag(io.Over()))
	board.Paint(board.DropAt(bar, 0), 200)
	board.Lock(board.Try(board.Bring(kit.Rect(6, 1), -5, 2), bar.At(0, 1)))
	io.Print(board.Cell(1, 0), board.Text(".123", "[#|#]\n"), board.ClearFullRows(), board.Drop(kit.Spin("#").At(0, 5)).Row(), "\n")
	board.RemoveRow(4)
	board.RemoveRow(0)
	both[0].BlankRow(3)
	io.Print(board.Text(" #", "##/"), both[0].Text("012", "# #\n"))
	board.Empty()
	io.Print(board.Top(), board.Filled(), "\n")
}

func wells(io *kit.IO) {
	well := io.NewWell(3)
	for i, piece := range []kit.Piece{kit.Spin("#/./#"), kit.Rect(3, 2), kit.Pivot("#/#/@").Turned(1), kit.Spin("##/.#"), kit.Rect(5, 1)} {
		well.Drop(piece, i%2*(well.Cols()-piece.Width()))
		io.Print(well.ClearFullRows(), well.Height(), well.ColumnHeight(0), well.ColumnHeight(2), well.Filled(), " ")
	}
	io.Print("\n")
}

func fallingCells(io *kit.IO) {
	board, marked, wide := io.NewBoard(4, 3), io.NewScratchBoard(4, 3), io.NewScratchBoard(3, 4)
	for i, color := range []int{1, 2, 0, 1, 3, 2, 0, 4, 2, 2, 0, 0} {
		board.Set(i/3, i%3, color)
	}
	for _, p := range []kit.Piece{board.Group(1, 0, 0), board.Group(2, 2, 3), board.Group(3, 2, 0), board.Group(1, 1, 2), board.Clump(2, 1).Turned(1)} {
		io.Print(p.Row(), p.Col(), p.Top(), p.Left(), p.Size(), p.State(), p.Picture(), " ")
	}
	well := io.NewWell(3)
	well.Drop(board.Group(2, 2, 3), 1)
	marked.Lock(board.Group(0, 0, 0).Shifted(1, 0))
	io.Print(well.Filled(), board.Remove(marked), marked.Filled(), kit.Abs(-3), kit.Abs(4), "\n")
	marked.CopyFrom(board)
	io.Print(flag(board.Fall(4)), flag(board.Fall(4)), board.Top(), board.Text(".1234", "##/"), flag(marked.Fall(0)), marked.ClearFullRows(), "\n")
	for _, turns := range []int{1, -1} {
		wide.TurnFrom(board, turns)
		wide.TurnFrom(wide, 2)
		io.Print(wide.Top(), wide.FilledIn(0), wide.TextWith(kit.Rect(2, 2).At(-1, 3), 5, ".12345", "##/"), wide.Cell(0, 3), "\n")
	}
}
