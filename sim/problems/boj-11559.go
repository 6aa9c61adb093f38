// Baekjoon 11559, "Puyo Puyo".
// https://www.acmicpc.net/problem/11559

//tetrisim:compare trim
//tetrisim:class Main

package problems

import "tetrisim/sim/kit"

func Boj11559(io *kit.IO) {
	field := io.NewBoard(12, 6)
	marked := io.NewScratchBoard(12, 6)
	io.ReadBoard("a cell", field, ".RGBPY", "##\n")
	for i := range 12 * 6 {
		io.Promise(field.Cell(i/6, i%6) == 0 || field.Cell(i/6+1, i%6) != 0, "no cell starts above an empty one")
	}
	for rounds := io.Repeat(kit.NoLimit); rounds.Next(); {
		for row := field.Top(); row < 12; row++ {
			for col := range 6 {
				if field.Cell(row, col) == 0 {
					continue
				}
				if group := field.Group(row, col, 0); group.Size() >= 4 { // the group vanishes
					marked.Lock(group)
				}
			}
		}
		if field.Remove(marked) == 0 {
			break
		}
		io.AddScore(1)
		field.Fall(0)
	}
	io.Print(io.Score(), "\n")
}
