// CodeSignal's sample question: drop a 3x3 figure to fill a row.
// https://codesignal.com/blog/interview-prep/example-codesignal-questions/

package problems

import "tetrisim/sim/kit"

func CodesignalFullRow(io *kit.IO) {
	rows := io.Size("the height", 5, 14)
	cols := io.Size("the width", 3, 16)
	field, trial := io.NewBoard(rows, cols), io.NewScratchBoard(rows, cols)
	io.ReadBoard("a cell of the field", field, "01", "# #\n")
	io.Promise(field.Top() >= 3, "the top three rows are empty")
	for row := range rows {
		io.Promise(!field.Full(row), "no row starts full")
	}
	figure := kit.Box(io.Picture("a cell of the figure", 3, 3, "01", "# #\n"))
	io.Promise(figure.Joined() && figure.Bottom() == 2, "the figure is in one part, and has a cell in its bottom row")
	good := -1
	for position := range cols - 2 {
		trial.CopyFrom(field)
		trial.Lock(trial.Drop(figure.At(0, position)))
		if trial.ClearFullRows() > 0 { // the position is good
			io.Promise(good < 0, "at most one position is good")
			good = position
		}
	}
	if good >= 0 {
		field.Lock(field.Drop(figure.At(0, good)))
	}
	io.Print(good, "\n")
}
