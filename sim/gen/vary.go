package gen

import (
	"math/rand/v2"
	"slices"

	"tetrisim/sim"
)

// changed differs in one thing, and may not be valid.
func (g game) changed(r *rand.Rand) game {
	rows, cols := len(g.board), len(g.board[0])
	row, col, key := r.IntN(rows), r.IntN(cols), pick(r, g.format.Rules.Keys...).Key
	kind, piece, command := sim.Kind(r.IntN(len(sim.Letters))), r.IntN(len(g.pieces)), r.IntN(len(g.commands)+1)
	switch r.IntN(14) {
	case 0, 1:
		g.pieces = replaced(g.pieces, piece, kind)
	case 2:
		g.pieces = slices.Concat(g.pieces, []sim.Kind{kind})
	case 3, 4:
		g.commands = slices.Concat(g.commands[:command], []byte{key}, g.commands[command:])
	case 5:
		g.commands = slices.Concat(g.commands[:max(0, command-1)], pick(r, nil, []byte{key}), g.commands[command:])
	case 6:
		g.at = sim.Cell{Row: g.at.Row + between(r, -1, 1), Col: g.at.Col + between(r, -1, 1)}
	case 7, 8:
		g.board = replaced(g.board, row, replaced(g.board[row], col, 1-min(g.board[row][col], 1)))
	case 9:
		added := pick(r, g.board[row], make([]byte, cols))
		g.board = slices.Concat(g.board[:row], [][]byte{added}, g.board[row:])
		g.at.Row += r.IntN(2)
	case 10:
		if rows > 1 {
			g.board = slices.Concat(g.board[:row], g.board[row+1:])
		}
	case 11:
		g.board = slices.Clone(g.board)
		for i := 0; i < rows && cols > 1; i++ {
			g.board[i] = slices.Concat(g.board[i][:col], g.board[i][col+1:])
		}
	default:
		g.board = slices.Clone(g.board)
		isCopy, at := oneIn(r, 2), pick(r, 0, cols, col)
		for i, cells := range g.board {
			added := []byte{0}
			if isCopy {
				added = cells[col : col+1]
			}
			g.board[i] = slices.Concat(cells[:at], added, cells[at:])
		}
		g.at.Col += r.IntN(2)
	}
	return g
}
