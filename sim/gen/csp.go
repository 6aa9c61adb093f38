package gen

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

const cspRows, cspCols, cspBox = 15, 10, 4

type cspCase struct {
	board, box [][]byte
	col        int
}

func newCsp(o Options) func(*rand.Rand) (testCase, bool) {
	shapes := judge.SpojShapes() // the seven tetrominoes
	return func(r *rand.Rand) (testCase, bool) {
		c := cspCase{emptyBoard(cspRows, cspCols), emptyBoard(cspBox, cspBox), between(r, 1, cspCols-cspBox+1)}
		density := pick(r, 0.03, 0.1, 0.4, 0.9)
		for _, row := range c.board[between(r, cspBox, cspRows):] {
			for col := range row {
				if r.Float64() < density {
					row[col] = 1
				}
			}
			if o.Avoid&avoidFullRows != 0 && slices.Min(row) > 0 {
				row[r.IntN(cspCols)] = 0
			}
		}
		piece := sim.Piece{Shapes: pick(r, shapes...), State: r.IntN(4)}
		piece = piece.Shifted(r.IntN(cspBox+1-piece.Turned(1).Shape().Width()), r.IntN(cspBox+1-piece.Shape().Width()))
		for _, cell := range piece.Cells() {
			c.box[cell.Row][cell.Col] = 1
		}
		return c, true
	}
}

func (c cspCase) appendTo(text []byte) []byte {
	for _, row := range slices.Concat(c.board, c.box) {
		text = append(appendSymbols(text, row, []rune("01"), " "), '\n')
	}
	return fmt.Appendln(text, c.col)
}

func (c cspCase) smaller(take func(testCase) bool) bool {
	return emptier(c.board, func(board [][]byte) bool { return take(cspCase{board, c.box, c.col}) })
}
