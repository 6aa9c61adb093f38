package gen

import (
	"slices"

	"tetrisim/sim"
)

// Cells are emptied one by one only on a board this small.
const smallBoard = 400

func (g game) smaller(take func(testCase) bool) bool {
	offer := func(simpler game) bool { return simpler.valid() && take(simpler) }
	return g.withFewerTurns(offer) || g.withFewerCommands(offer) || g.withFewerPieces(offer) ||
		g.withFewerRows(offer) || g.withFewerCols(offer) || g.withStartMoved(offer) || g.withFewerCells(offer)
}

// A turn is one piece with the commands that it gets.
type turn struct {
	pieces   []sim.Kind
	commands []byte
}

// turns plays the case and cuts it after each lock.
func (g game) turns() (turns []turn) {
	g.start()
	pieces, commands := 0, 0
	for i := range g.commands {
		locks, used := g.locks, g.piecesUsed()
		if g.engine.Play(g.commands[i : i+1]); g.locks > locks && !g.engine.Over() && used < len(g.pieces) {
			turns = append(turns, turn{g.pieces[pieces:used], g.commands[commands : i+1]})
			pieces, commands = used, i+1
		}
	}
	return append(turns, turn{g.pieces[pieces:], g.commands[commands:]})
}

// withFewerTurns leaves out pieces with their commands. Leading ones may be played into the board instead.
func (g game) withFewerTurns(offer func(game) bool) bool {
	return without(g.turns(), 1, func(rest []turn, from, _ int) bool {
		shorter := game{standard: g.standard, board: g.board, at: g.at}
		for _, t := range rest {
			shorter.pieces, shorter.commands = append(shorter.pieces, t.pieces...), append(shorter.commands, t.commands...)
		}
		if offer(shorter) {
			return true
		}
		return from == 0 && offer(shorter.onBoardAfter(g, len(g.commands)-len(shorter.commands)))
	})
}

// onBoardAfter starts the case where another stood after that many commands.
func (g game) onBoardAfter(other game, commands int) game {
	other.start()
	g.engine.Play(other.commands[:commands])
	g.board = emptyBoard(len(g.board), len(g.board[0]))
	for row, colors := range g.board {
		for col := range colors {
			colors[col] = g.engine.Board.Color(row, col)
		}
	}
	if spawn := g.format.Rules.Spawn; spawn != nil {
		g.at = *spawn
	}
	return g
}

func (g game) withFewerCommands(offer func(game) bool) bool {
	return without(g.commands, 1, func(rest []byte, _, _ int) bool {
		return offer(game{g.standard, g.board, g.pieces, g.at, rest})
	})
}

func (g game) withFewerPieces(offer func(game) bool) bool {
	return without(g.pieces, 1, func(rest []sim.Kind, _, _ int) bool {
		return offer(game{g.standard, g.board, rest, g.at, g.commands})
	})
}

// withFewerRows keeps the start either at its number or beside the same cells.
func (g game) withFewerRows(offer func(game) bool) bool {
	return g.options.Rows == 0 && without(g.board, 1, func(rest [][]byte, from, to int) bool {
		lower := sim.Cell{Row: max(highestStart, g.at.Row-(to-from)), Col: g.at.Col}
		return offer(game{g.standard, rest, g.pieces, g.at, g.commands}) ||
			offer(game{g.standard, rest, g.pieces, lower, g.commands})
	})
}

// withFewerCols also tries without the first moves that crossed those columns.
func (g game) withFewerCols(offer func(game) bool) bool {
	return g.options.Cols == 0 && without(g.board[0], 1, func(rest []byte, from, to int) bool {
		narrower, crossing := g, sim.Right
		narrower.board = make([][]byte, len(g.board))
		for i, row := range g.board {
			narrower.board[i] = slices.Concat(row[:from], row[to:])
		}
		if from < g.at.Col {
			narrower.at.Col, crossing = max(from, g.at.Col-(to-from)), sim.Left
		}
		narrower.at = g.fixStart(narrower.at, len(rest))
		if offer(narrower) {
			return true
		}
		left := to - from
		narrower.commands = slices.DeleteFunc(slices.Clone(g.commands), func(key byte) bool {
			if g.actions[key] == crossing {
				left--
			}
			return g.actions[key] == crossing && left >= 0
		})
		return len(narrower.commands) < len(g.commands) && offer(narrower)
	})
}

// withStartMoved lets the start stand in for one move, or brings it nearer to row 0.
func (g game) withStartMoved(offer func(game) bool) bool {
	for _, m := range []struct {
		action      sim.Action
		down, right int
	}{{sim.Left, 0, -1}, {sim.Right, 0, 1}, {sim.Down, 1, 0}, {sim.Fall, 1, 0}} {
		i := slices.IndexFunc(g.commands, func(key byte) bool { return g.actions[key] == m.action })
		at := sim.Cell{Row: g.at.Row + m.down, Col: g.at.Col + m.right}
		if i >= 0 && offer(game{g.standard, g.board, g.pieces, at, slices.Concat(g.commands[:i], g.commands[i+1:])}) {
			return true
		}
	}
	return g.at.Row < 0 && offer(game{g.standard, g.board, g.pieces, sim.Cell{Row: g.at.Row + 1, Col: g.at.Col}, g.commands})
}

func (g game) withFewerCells(offer func(game) bool) bool {
	return emptier(g.board, func(board [][]byte) bool {
		return offer(game{g.standard, board, g.pieces, g.at, g.commands})
	})
}

// emptier offers a board with runs of its rows emptied, and then with single cells.
func emptier(board [][]byte, take func([][]byte) bool) bool {
	rows, cols := len(board), len(board[0])
	if without(board, 0, func(_ [][]byte, from, to int) bool {
		filled := slices.ContainsFunc(board[from:to], func(row []byte) bool { return slices.Max(row) > 0 })
		return filled && take(slices.Concat(board[:from], emptyBoard(to-from, cols), board[to:]))
	}) {
		return true
	}
	for i := 0; i < rows*cols && rows*cols <= smallBoard; i++ {
		if row, col := i/cols, i%cols; board[row][col] != 0 && take(replaced(board, row, replaced(board[row], col, 0))) {
			return true
		}
	}
	return false
}
