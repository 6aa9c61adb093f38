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
		dropAndCascade(io, green, block, y, blocks)
		dropAndCascade(io, blue, block.Turned(1), x, blocks) // the blue well sees it transposed
	}
	io.Print(io.Score(), "\n", green.Filled()+blue.Filled(), "\n")
}

// A cell's colour is the width of its block, so a lying domino can be found again.
func dropAndCascade(io *kit.IO, well *kit.Board, block kit.Piece, col int, byWidth []kit.Piece) {
	well.Paint(well.DropAt(block, col), block.Width())
	for rows := well.ClearFullRows(); rows > 0; rows = well.ClearFullRows() {
		io.AddScore(rows)
		letBlocksFall(well, byWidth)
	}
	for well.Top() < 2 { // a danger row in use costs the bottom row
		well.RemoveRow(5)
	}
}

func letBlocksFall(well *kit.Board, byWidth []kit.Piece) {
	for row := 4; row >= well.Top(); row-- {
		for col := 0; col < 4; {
			width := well.Cell(row, col)
			if width > 0 && well.Cell(row+1, col) == 0 && well.Cell(row+1, col+width-1) == 0 {
				well.Set(row, col, 0) // nothing holds up either half, so it falls on its own
				well.Set(row, col+width-1, 0)
				well.Paint(well.Drop(byWidth[width-1].At(row, col)), width)
			}
			col += max(width, 1)
		}
	}
}
