// SW Expert Academy 5656, "Brick Breaking".
// https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRQm6qfL0DFAUo

//tetrisim:time 3s
//tetrisim:memory 256MB
//tetrisim:class Solution

package problems

import "tetrisim/sim/kit"

func Swea5656(io *kit.IO) {
	for cases := io.Count("the number of boards", 1, 50); cases.NextCase(); {
		shots := io.Size("the number of shots", 1, 4)
		io.Require(shots <= 8, "a search of more than 8 shots would take too long")
		cols := io.Size("the width", 2, 12)
		rows := io.Size("the height", 2, 15)
		boards := []*kit.Board{io.NewBoard(rows, cols)} // after each number of shots
		for range shots {
			boards = append(boards, io.NewScratchBoard(rows, cols))
		}
		io.ReadBoard("a brick", boards[0], "0123456789", "# #\n")
		for i := range rows * cols {
			io.Promise(boards[0].Cell(i/cols, i%cols) == 0 || boards[0].Cell(i/cols+1, i%cols) != 0, "no brick starts above an empty cell")
		}
		io.Print("#", cases.Number(), " ", fewestBricks(boards, shots), "\n")
	}
}

// fewestBricks tries every series of shots. It has no recursion, for which Python would need a module that the judge bans.
func fewestBricks(boards []*kit.Board, shots int) int {
	next, left := make([]int, shots+1), make([]int, shots+1) // the column to try, and the bricks
	left[0] = boards[0].Filled()
	fewest := left[0]
	for fired := 0; fired >= 0 && fewest > 0; {
		board, col := boards[fired], next[fired]
		next[fired]++
		if fired == shots || col == board.Cols() {
			fired--
		} else if height := board.ColumnHeight(col); height > 0 {
			isSingle := board.Cell(board.Rows()-height, col) == 1
			followsSingle := fired > 0 && left[fired] == left[fired-1]-1
			fewest = min(fewest, left[fired]-1)
			if isSingle && (fired == shots-1 || followsSingle && col < next[fired-1]-1) {
				continue // a last single brick needs no board, and two single bricks are tried in one order only
			}
			fired++
			boards[fired].CopyFrom(board)
			next[fired], left[fired] = 0, left[fired-1]-breakBricks(boards[fired], board.Rows()-height, col)
			fewest = min(fewest, left[fired])
			if fired < shots {
				boards[fired].Fall(0)
			}
		}
	}
	return fewest
}

// breakBricks starts with one, and returns how many break.
func breakBricks(board *kit.Board, row, col int) int {
	blasts := []int{row, col, board.Cell(row, col)}
	board.Set(row, col, 0)
	for i := 0; i < len(blasts); i += 3 {
		for away := 1; away < blasts[i+2]; away++ {
			for side := range 4 {
				r, c := blasts[i]+away*[]int{-1, 1, 0, 0}[side], blasts[i+1]+away*[]int{0, 0, -1, 1}[side]
				if power := board.Cell(r, c); power > 0 {
					blasts = append(blasts, r, c, power)
					board.Set(r, c, 0)
				}
			}
		}
	}
	return len(blasts) / 3
}
