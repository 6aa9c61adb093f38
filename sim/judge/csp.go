// CCF CSP, April 2016, problem 2.
// https://oj.socoding.cn/p/1326

package judge

import (
	"strings"

	"tetrisim/sim"
)

const cspRows, cspCols, cspBox = 15, 10, 4

func solveCsp(s *session) {
	if !s.more() {
		return
	}
	var board sim.Board
	piece := readCspCase(s, &board)
	s.watch(1, &board)
	board.Lock(board.Drop(piece))
	if s.watcher != nil {
		s.watcher.Step(piece.Col + 1)
	}
	newBoardPrinter("01", " ").print(s, &board)
	s.print("\n")
	s.end()
}

// readCspCase loads the board and returns the piece where it starts.
func readCspCase(s *session, board *sim.Board) sim.Piece {
	boardCell, pieceCell := newAlphabet("a cell of the board (0 or 1)", "01"), newAlphabet("a cell of the piece (0 or 1)", "01")
	board.Reset(cspRows, cspCols)
	for row := 0; row < cspRows; row++ {
		var cells [cspCols]byte
		for col := range cells {
			cells[col] = byte(s.symbol(boardCell))
		}
		board.SetRow(row, cells[:])
	}
	picture := ""
	for i := 1; i <= cspBox*cspBox; i++ {
		picture += string(".#"[s.symbol(pieceCell)])
		if i%cspBox == 0 {
			picture += "/"
		}
	}
	if !strings.Contains(picture, "#") {
		s.failf("expected a piece, found an empty box")
	}
	piece := sim.Piece{Shapes: sim.DrawStates(picture), Col: s.integer("the column of the box", 1, cspCols-cspBox+1) - 1}
	if !board.Fits(piece) {
		s.failf("expected room for the piece in the top %d rows, found filled cells", cspBox)
	}
	return piece
}
