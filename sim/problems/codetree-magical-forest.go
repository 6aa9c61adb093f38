// Codetree, "Magical forest exploration".
// https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/magical-forest-exploration/description

package problems

import "tetrisim/sim/kit"

func CodetreeMagicalForest(io *kit.IO) {
	rows := io.Size("the number of rows", 5, 70)
	cols := io.Size("the number of columns", 5, 70)
	forest := io.NewBoard(rows, cols)
	owner := make([]int, rows*cols) // the golem in each filled cell
	var exits []kit.Piece           // of the golems in the forest
	for golems := io.Count("the number of golems", 1, 1000); golems.Next(); {
		io.NewLine()
		col := io.Int("a column", 2, cols-1) - 1
		golem := rollDown(forest, kit.Pivot(".#./#@#/.#.").At(-2, col).Turned(io.Int("an exit", 0, 3)))
		if golem.Top() < 0 { // all golems are removed
			forest.Empty()
			exits = exits[:0]
			continue
		}
		forest.Lock(golem)
		for i := range golem.Size() {
			owner[golem.CellRow(i)*cols+golem.CellCol(i)] = len(exits)
		}
		exits = append(exits, kit.Pivot("#/o").Turned(golem.State()).At(golem.Row(), golem.Col()))
		io.AddScore(lowestRowReached(forest, owner, exits))
	}
	io.Print(io.Score(), "\n")
}

// A golem's state is the side of its exit.
func rollDown(forest *kit.Board, golem kit.Piece) kit.Piece {
	for {
		golem = forest.Drop(golem)
		if forest.Fits(golem.Shifted(0, -1)) && forest.Fits(golem.Shifted(1, -1)) { // it rolls left
			golem = golem.Shifted(1, -1).Turned(-1)
		} else if forest.Fits(golem.Shifted(0, 1)) && forest.Fits(golem.Shifted(1, 1)) { // it rolls right
			golem = golem.Shifted(1, 1).Turned(1)
		} else {
			return golem
		}
	}
}

// lowestRowReached starts from the last golem, and counts rows from 1. An exit's position is its golem's centre.
func lowestRowReached(forest *kit.Board, owner []int, exits []kit.Piece) int {
	reached, seen, lowest := []int{len(exits) - 1}, make([]bool, len(exits)), 0
	for i := 0; i < len(reached); i++ {
		exit := exits[reached[i]]
		lowest = max(lowest, exit.Row()+2)
		for side := range 4 {
			row, col := exit.Top()+[]int{-1, 0, 1, 0}[side], exit.Left()+[]int{0, 1, 0, -1}[side]
			if forest.Cell(row, col) > 0 && !seen[owner[row*forest.Cols()+col]] {
				seen[owner[row*forest.Cols()+col]] = true
				reached = append(reached, owner[row*forest.Cols()+col])
			}
		}
	}
	return lowest
}
