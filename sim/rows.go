package sim

import (
	"encoding/binary"
	"math/bits"
)

const fullRow = ^uint16(0)

// emptyRow is an empty row of the strip that starts at that column.
func (b *Board) emptyRow(col int) uint16 { return fullRow << uint(b.cols-col) }

// touch notes that the rows from..to-1 gained cells.
func (b *Board) touch(from, to int) {
	b.top = lesser(b.top, from)
	b.touchedFrom, b.touchedTo = lesser(b.touchedFrom, from), greater(b.touchedTo, to)
}

// SetRow replaces a row with one colour for each column, 0 for empty.
func (b *Board) SetRow(row int, colors []byte) {
	for col := 0; col < b.cols; col += stripStep {
		cells := b.emptyRow(col)
		for i, color := range colors[col:lesser(col+laneBits, b.cols)] {
			cells |= (uint16(color) + 255) >> 8 << uint(i&15) // 1 for any colour, without a branch
		}
		binary.LittleEndian.PutUint16(b.strips[b.columns[col].origin+row*rowBytes:], cells)
	}
	if b.Colored {
		copy(b.colors[row*b.cols:], colors[:b.cols])
	}
	b.touch(row, row+1)
}

// Top is the highest row that holds a cell, or the number of rows if none does.
func (b *Board) Top() int {
	for ; b.top < b.rows; b.top++ {
		for col := 0; col < b.cols; col += stripStep {
			if uint16(b.obstacles(b.top, col, 0)) != b.emptyRow(col) {
				return b.top
			}
		}
	}
	return b.top
}

// Full reports whether every cell of a row is filled.
func (b *Board) Full(row int) bool { return b.fullRows(row)&(1<<(laneBits-1)) != 0 }

// fullRows looks at four rows, from that one down, and sets the top bit of each full one's lane.
func (b *Board) fullRows(row int) uint64 {
	const topBits = everyLane << (laneBits - 1)
	all := solid
	for at := (skyRows + row) * rowBytes; at < len(b.strips); at += b.stripBytes {
		all &= binary.LittleEndian.Uint64(b.strips[at : at+8])
	}
	return (all&^topBits + everyLane) & all & topBits
}

// ClearFullRows removes every full row, moves the rest down and returns how many went.
func (b *Board) ClearFullRows() int {
	cleared := 0
	for from := b.touchedFrom; from < b.touchedTo; from += boxSize {
		touched := uint64(1)<<uint((b.touchedTo-from)*laneBits) - 1
		for full := b.fullRows(from) & touched; full != 0; full &= full - 1 {
			row := from + bits.TrailingZeros64(full)/laneBits
			b.RemoveRow(row)
			b.Report(Cleared, Piece{}, int64(row))
			cleared++
		}
	}
	b.touchedFrom, b.touchedTo = b.rows, 0
	return cleared
}

// RemoveRow takes out a row at or below Top and moves the rows above it down.
// Clear any full rows above it first.
func (b *Board) RemoveRow(row int) {
	for col := 0; col < b.cols; col += stripStep {
		stack := b.strips[b.columns[col].origin:][b.top*rowBytes : (row+1)*rowBytes]
		copy(stack[rowBytes:], stack)
		binary.LittleEndian.PutUint16(stack, b.emptyRow(col))
	}
	if b.Colored {
		stack := b.colors[b.top*b.cols : (row+1)*b.cols]
		copy(stack[b.cols:], stack)
		for col := range stack[:b.cols] {
			stack[col] = 0
		}
	}
	b.top++
}
