// Baekjoon 19235, "Monominodomino".
// https://www.acmicpc.net/problem/19235

//tetrisim:compare trim
//tetrisim:class Main

package problems

import "tetrisim/sim/kit"

func Boj19235(io *kit.IO) {
	blocks := []kit.Piece{kit.Spin("#"), kit.Spin("##"), kit.Spin("#/#")}
	green := io.NewBoard(6, 4)
	blue := io.NewBoard(6, 4)
	for rounds := io.Count("the number of blocks", 1, 10000); rounds.Next(); {
		io.NewLine()
		block := blocks[io.Int("a block", 1, 3)-1]
		x := io.Int("a row that keeps the block in the square", 0, 4-block.Height())
		y := io.Int("a column that keeps the block in the square", 0, 4-block.Width())
		dropAndCascade(io, green, block, y)
		dropAndCascade(io, blue, block.Turned(1), x) // the blue well sees it transposed
	}
	io.Print(io.Score(), "\n", green.Filled()+blue.Filled(), "\n")
}

// A block's colour tells its columns, so a group is one block, or a pile of them that falls together anyway.
func dropAndCascade(io *kit.IO, well *kit.Board, block kit.Piece, col int) {
	well.Paint(well.DropAt(block, col), 2*col+block.Width())
	for rows := well.ClearFullRows(); rows > 0; rows = well.ClearFullRows() {
		io.AddScore(rows)
		for i := 5*4 - 1; i >= 4*well.Top(); i-- {
			if color := well.Cell(i/4, i%4); color != 0 && well.Cell(i/4+1, i%4) == 0 { // a block over a gap falls if it can
				group := well.Group(i/4, i%4, 0)
				well.Paint(group, 0)
				well.Paint(well.Drop(group), color)
			}
		}
	}
	for well.Top() < 2 { // a danger row in use costs the bottom row
		well.RemoveRow(5)
	}
}
