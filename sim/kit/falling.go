package kit

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
)

// Remove empties, all at once, every cell that is filled on the other board, and then empties that
// board. It returns how many filled cells went. Nothing moves.
func (b *Board) Remove(marked *Board) (removed integer) {
	checkSize(marked, b.rows, b.cols)
	engine, marks := b.cells(), marked.cells()
	if engine.Observer != nil {
		defer b.tellRemoved(b.filledAmong(marks))
	}
	for row := marks.Top(); row < int(b.rows); row++ {
		for col := 0; col < int(b.cols); col++ {
			if marks.Color(row, col) != 0 && engine.Color(row, col) != 0 {
				engine.SetCell(row, col, 0)
				removed++
			}
		}
	}
	marked.Empty()
	return removed
}

func (b *Board) filledAmong(marks *sim.Board) (cells []sim.Cell) {
	for row := marks.Top(); row < int(b.rows); row++ {
		for col := 0; col < int(b.cols); col++ {
			if marks.Color(row, col) != 0 && b.engine.Color(row, col) != 0 {
				cells = append(cells, sim.Cell{Row: row, Col: col})
			}
		}
	}
	return cells
}

func (b *Board) tellRemoved(cells []sim.Cell) {
	if cells != nil {
		b.io.listener(hooks.Event{Kind: hooks.Removed, Place: hooks.Place{Board: b.engine}, Item: cells})
	}
}

// Fall lets each cell fall on its own as far as it can, and reports whether any moved. Cells of the
// fixed colour or a higher one stay where they are; 0 is for no fixed colour.
func (b *Board) Fall(fixed integer) bool {
	checkColor(fixed)
	engine, fallen := b.cells(), int64(0)
	for col, top := 0, engine.Top(); col < int(b.cols); col++ {
		free := int(b.rows) - 1
		for row := free; row >= top; row-- {
			switch color := engine.Color(row, col); {
			case color == 0:
			case row == free || fixed > 0 && color >= byte(fixed):
				free = row - 1
			default:
				engine.SetCell(row, col, 0)
				engine.SetCell(free, col, color)
				free--
				fallen++
			}
		}
	}
	if engine.Observer != nil && fallen > 0 {
		b.io.listener(hooks.Event{Kind: hooks.Fell, Place: hooks.Place{Board: engine}, N: fallen})
	}
	return fallen > 0
}
