// Baekjoon 21609, "Shark Middle School".
// https://www.acmicpc.net/problem/21609

//tetrisim:compare trim
//tetrisim:time 1s
//tetrisim:memory 1024MB
//tetrisim:class Main

package problems

import "tetrisim/sim/kit"

const rainbowBlock, blackBlock = 6, 7 // after the five colours

func Boj21609(io *kit.IO) {
	side := io.Size("the side", 1, 20)
	colors := io.Int("the number of colours", 1, 5)
	board, marked := io.NewBoard(side, side), io.NewScratchBoard(side, side)
	for row := range side {
		io.NewLine()
		for col := range side {
			board.Set(row, col, []int{blackBlock, rainbowBlock, 1, 2, 3, 4, 5}[io.Int("a block", -1, colors)+1])
		}
	}
	for rounds := io.Repeat(kit.NoLimit); rounds.Next() && markBestGroup(board, marked); {
		blocks := board.Remove(marked)
		io.AddScore(blocks * blocks)
		board.Fall(blackBlock)
		board.TurnFrom(board, -1)
		board.Fall(blackBlock)
	}
	io.Print(io.Score(), "\n")
}

// markBestGroup is false if there is no group. It meets each group first at its anchor, so the last of equals wins.
func markBestGroup(board, marked *kit.Board) bool {
	best, bestRainbows := kit.Rect(1, 1), 0
	for row := range board.Rows() {
		for col := range board.Cols() {
			if color := board.Cell(row, col); color == 0 || color >= rainbowBlock || marked.Cell(row, col) != 0 {
				continue
			}
			group, rainbows := board.Group(row, col, rainbowBlock), 0
			marked.Lock(group)
			for i := range group.Size() {
				if board.Cell(group.CellRow(i), group.CellCol(i)) == rainbowBlock {
					rainbows++
				}
			}
			if group.Size() > best.Size() || group.Size() == best.Size() && rainbows >= bestRainbows {
				best, bestRainbows = group, rainbows
			}
		}
	}
	marked.Empty()
	marked.Lock(best)
	return best.Size() >= 2
}
