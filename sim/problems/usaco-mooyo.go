// USACO Silver, "Mooyo Mooyo".
// https://usaco.org/index.php?page=viewproblem2&cpid=860

//tetrisim:names usaco-860 mooyomooyo
//tetrisim:files mooyomooyo.in mooyomooyo.out
//tetrisim:compare exact

package problems

import "tetrisim/sim/kit"

func UsacoMooyo(io *kit.IO) {
	rows := io.Size("the number of rows", 1, 100)
	least := io.Size("the size of a group that goes", 1, 10*rows)
	board := io.NewBoard(rows, 10)
	io.ReadBoard("a cell", board, "0123456789", "##\n")
	for i := range rows * 10 {
		io.Promise(board.Cell(i/10, i%10) == 0 || board.Cell(i/10+1, i%10) != 0, "no cell starts above an empty one")
	}
	for rounds := io.Repeat(kit.NoLimit); rounds.Next() && removeGroups(board, least); {
		for col := range 10 { // each cell drops on its own
			lowest := rows - 1
			for row := rows - 1; row >= 0; row-- {
				if color := board.Cell(row, col); color != 0 {
					board.Set(row, col, 0)
					board.Set(lowest, col, color)
					lowest--
				}
			}
		}
	}
	io.Print(board.Text("0123456789", "##\n"))
}

// removeGroups takes all the large groups before anything drops, and reports whether there was one.
func removeGroups(board *kit.Board, least int) bool {
	removed := false
	seen := make([]bool, board.Rows()*10)
	downs, rights := []int{-1, 1, 0, 0}, []int{0, 0, -1, 1}
	for start := board.Top() * 10; start < len(seen); start++ {
		color := board.Cell(start/10, start%10)
		if color == 0 || seen[start] {
			continue
		}
		seen[start] = true
		group := []int{start}
		for i := 0; i < len(group); i++ {
			for side := range 4 {
				row, col := group[i]/10+downs[side], group[i]%10+rights[side]
				if board.Cell(row, col) == color && !seen[row*10+col] {
					seen[row*10+col] = true
					group = append(group, row*10+col)
				}
			}
		}
		if len(group) >= least { // the group goes
			for _, cell := range group {
				board.Set(cell/10, cell%10, 0)
			}
			removed = true
		}
	}
	return removed
}
