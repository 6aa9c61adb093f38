// Baekjoon 20061, "Monominodomino 2".
// https://www.acmicpc.net/problem/20061

//tetrisim:compare trim
//tetrisim:time 1s
//tetrisim:memory 512MB
//tetrisim:class Main

package problems

import "tetrisim/sim/kit"

func Boj20061(io *kit.IO) {
	blocks := []kit.Piece{kit.Spin("#"), kit.Spin("##"), kit.Spin("#/#")}
	green := io.NewBoard(6, 4)
	blue := io.NewBoard(6, 4)
	for rounds := io.Count("the number of blocks", 1, 10000); rounds.Next(); {
		io.NewLine()
		block := blocks[io.Int("a block", 1, 3)-1]
		x := io.Int("a row that keeps the block in the square", 0, 4-block.Height())
		y := io.Int("a column that keeps the block in the square", 0, 4-block.Width())
		dropRigidly(io, green, block, y)
		dropRigidly(io, blue, block.Turned(1), x) // the blue well sees it transposed
	}
	io.Print(io.Score(), "\n", green.Filled()+blue.Filled(), "\n")
}

func dropRigidly(io *kit.IO, well *kit.Board, block kit.Piece, col int) {
	well.Lock(well.DropAt(block, col))
	io.AddScore(well.ClearFullRows())
	for well.Top() < 2 { // only after clearing: a pale row in use costs the bottom row
		well.RemoveRow(5)
	}
}
