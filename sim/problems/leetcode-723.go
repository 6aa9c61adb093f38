// LeetCode 723, "Candy Crush".
// https://leetcode.com/problems/candy-crush/

package problems

import "tetrisim/sim/kit"

// There are more kinds than a board has colours, so the candies are a list, row after row.
func Leetcode723(io *kit.IO) {
	rows := io.Size("the number of rows", 3, 50)
	cols := io.Size("the number of columns", 3, 50)
	var candies []int
	for range rows {
		io.NewLine()
		for range cols {
			candies = append(candies, io.Size("a candy", 1, 2000))
		}
	}
	for crushRuns(candies, cols) {
		for col := range cols { // each candy drops on its own
			free := len(candies) - cols + col
			for i := free; i >= 0; i -= cols {
				if candies[i] != 0 {
					candies[i], candies[free] = 0, candies[i]
					free -= cols
				}
			}
		}
	}
	for i, candy := range candies {
		if (i+1)%cols == 0 {
			io.Print(candy, "\n")
		} else {
			io.Print(candy, " ")
		}
	}
}

// crushRuns empties the cells of all runs at once, and reports whether there was one.
func crushRuns(candies []int, cols int) bool {
	var crushed []int
	for i, candy := range candies {
		for _, step := range []int{1, cols} {
			hasRoom := i+2*step < len(candies) && (step == cols || i%cols+2 < cols)
			if candy != 0 && hasRoom && candies[i+step] == candy && candies[i+2*step] == candy {
				crushed = append(crushed, i, i+step, i+2*step)
			}
		}
	}
	for _, i := range crushed {
		candies[i] = 0
	}
	return len(crushed) > 0
}
