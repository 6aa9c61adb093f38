// CCF CSP, April 2016, problem 2.
// https://oj.socoding.cn/p/1326

//tetrisim:names ccf-201604-2
//tetrisim:compare trim

package problems

import "tetrisim/sim/kit"

func Csp201604(io *kit.IO) {
	board := io.NewBoard(15, 10)
	io.ReadBoard("a cell of the board", board, "01", "# #\n")
	io.Promise(board.Top() >= 4, "the board's first 4 rows are empty")
	piece := kit.States(io.Picture("a cell of the piece", 4, 4, "01", "# #\n"))
	io.Promise(piece.Size() == 4 && piece.Joined(), "the piece is a tetromino")
	piece = piece.At(0, io.Int("the column of the box", 1, 7)-1)
	io.Require(board.Fits(piece), "expected room for the piece in the top 4 rows, found filled cells")
	board.Lock(board.Drop(piece)) // full rows stay
	io.Print(board.Text("01", "# #\n"))
}
