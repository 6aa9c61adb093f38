// Baekjoon 20061, "Monominodomino 2".
// https://www.acmicpc.net/problem/20061

package judge

import "tetrisim/sim"

const bojRows, bojCols, bojPaleRows = 6, 4, 2

func solveBoj(s *session) {
	if !s.more() {
		return
	}
	var wells [2]sim.Board
	wells[0].Reset(bojRows, bojCols)
	wells[1].Reset(bojRows, bojCols)
	// A block's state 1 is its transpose.
	blocks := [...]*sim.Shapes{sim.DrawStates("#"), sim.DrawStates("##", "#/#"), sim.DrawStates("#/#", "##")}
	score := int64(0)
	for n := s.count("the number of blocks"); n > 0; n-- {
		kind := s.integer("a block", 1, len(blocks))
		block := blocks[kind-1]
		x := s.integer("a row that keeps the block in the square", 0, bojCols-block[1].Width())
		y := s.integer("a column that keeps the block in the square", 0, bojCols-block[0].Width())
		for i, col := range [...]int{y, x} {
			s.watch(1, &wells[i])
			score += dropBojBlock(&wells[i], sim.Piece{Shapes: block, State: i, Col: col})
			if s.watcher != nil {
				s.watcher.Step(kind, x, y, "in well", i+1)
			}
		}
	}
	s.printNumber(score)
	s.print("\n")
	s.printNumber(filledCells(&wells[0]) + filledCells(&wells[1]))
	s.print("\n")
	s.end()
}

// dropBojBlock lands a block, empties the pale rows and returns the points.
func dropBojBlock(well *sim.Board, block sim.Piece) int64 {
	well.Lock(well.Drop(block))
	points := int64(well.ClearFullRows())
	well.Report(sim.Scored, block, points)
	for well.Top() < bojPaleRows {
		well.RemoveRow(bojRows - 1)
		well.Report(sim.Discarded, block, bojRows-1)
	}
	return points
}

func filledCells(well *sim.Board) (n int64) {
	for i := 0; i < bojRows*bojCols; i++ {
		n += int64(well.Color(i/bojCols, i%bojCols))
	}
	return n
}
