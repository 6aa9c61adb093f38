// Advent of Code 2022, day 17: "Pyroclastic Flow", both parts.
// https://adventofcode.com/2022/day/17

//tetrisim:compare numbers

package problems

import "tetrisim/sim/kit"

func Aoc2022Day17(io *kit.IO) {
	rocks := []kit.Piece{kit.Spin("####"), kit.Spin(".#./###/.#."), kit.Spin("..#/..#/###"), kit.Spin("#/#/#/#"), kit.Spin("##/##")}
	jets := io.Word("a jet", "<>", 1, kit.NoLimit)
	board := io.NewBoard(1000, 7) // the top of the tower
	jet, checkAt := 0, int64(0)
	var below, height, markRocks, markHeight int64
	markJet, markBoard := -1, ""
	for fallen, total := int64(1), int64(1000000000000); fallen <= total; fallen++ {
		rock := rocks[(fallen-1)%5]
		rock = board.Bring(rock, board.Top()-3-rock.Height(), 2)
		for falling := true; falling; jet = (jet + 1) % len(jets) {
			pushed := board.Try(rock, rock.Shifted(0, 2*kit.Index("<>", jets[jet])-1))
			rock = board.Try(pushed, pushed.Shifted(1, 0))
			falling = rock.Row() > pushed.Row()
		}
		for ; rock.Top() < 0; rock = rock.Shifted(1, 0) { // make room at the top
			board.RemoveRow(999)
			below++
		}
		board.Lock(rock)
		height = below + int64(1000-board.Top())
		if io.Strict() && height >= checkAt { // a closed cell never opens, so few checks are needed
			depth := lowestOpenRow(board, make([]bool, 1001*7), board.Top()-1, 0) - board.Top() + 1
			io.Promise(depth < 1000, "no shaft stays open through the top 1000 rows")
			checkAt = height + int64(1000-depth)
		}
		if fallen == 2022 {
			io.Print(height, "\n")
		}
		// Play repeats once the rock, the jet and the board do. The mark moves on at each doubling.
		if period := fallen - markRocks; period%5 == 0 && jet == markJet && board.Text(".#", "##") == markBoard {
			periods := (total - fallen) / period
			total -= periods * period
			below += periods * (height - markHeight)
			height += periods * (height - markHeight)
			markJet = -1
		} else if fallen == max(2022, 2*markRocks) {
			markRocks, markHeight, markJet, markBoard = fallen, height, jet, board.Text(".#", "##")
		}
	}
	io.Print(height, "\n")
}

// lowestOpenRow walks left, right and down through empty cells, from row -1 at the highest.
func lowestOpenRow(board *kit.Board, seen []bool, row, col int) int {
	if board.Cell(row, col) != 0 || seen[(row+1)*7+col] {
		return -1
	}
	seen[(row+1)*7+col] = true
	lowest := max(row, lowestOpenRow(board, seen, row+1, col))
	lowest = max(lowest, lowestOpenRow(board, seen, row, col-1))
	return max(lowest, lowestOpenRow(board, seen, row, col+1))
}
