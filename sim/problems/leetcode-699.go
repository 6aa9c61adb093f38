// LeetCode 699, "Falling Squares".
// https://leetcode.com/problems/falling-squares/

package problems

import "tetrisim/sim/kit"

// The floor is too wide for a well, so each square looks at all the earlier ones.
func Leetcode699(io *kit.IO) {
	var lefts, rights, tops []int
	highest := 0
	for squares := io.Count("the number of squares", 1, 1000); squares.Next(); {
		io.NewLine()
		left := io.Size("a left edge", 1, 100_000_000)
		side := io.Size("a side", 1, 1_000_000)
		bottom := 0
		for i, top := range tops {
			if lefts[i] < left+side && left < rights[i] { // the stretches share some length
				bottom = max(bottom, top)
			}
		}
		lefts = append(lefts, left)
		rights = append(rights, left+side)
		tops = append(tops, bottom+side)
		highest = max(highest, bottom+side)
		io.Print(highest, "\n")
	}
}
