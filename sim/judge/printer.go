package judge

import (
	"strings"

	"tetrisim/sim"
)

// A boardPrinter prints a board's rows, with a line break between them.
type boardPrinter struct {
	cells       []string   // by colour, each followed by the separator
	nibbles     [16]string // the same for four cells at once
	sep         int        // bytes in the separator
	bottomFirst bool
	emptyRow    string // with its line break
	emptyCols   int
}

// newBoardPrinter takes a character for each colour. With two, any colour prints as the second.
func newBoardPrinter(cells, sep string) *boardPrinter {
	p := &boardPrinter{sep: len(sep)}
	for _, c := range cells {
		p.cells = append(p.cells, string(c)+sep)
	}
	for bits := range p.nibbles {
		p.nibbles[bits] = p.cells[bits&1] + p.cells[bits>>1&1] + p.cells[bits>>2&1] + p.cells[bits>>3]
	}
	return p
}

func (p *boardPrinter) print(s *session, board *sim.Board) {
	rows, cols := board.Size()
	if cols != p.emptyCols {
		cells := strings.Repeat(p.cells[0], cols)
		p.emptyRow, p.emptyCols = cells[:len(cells)-p.sep]+"\n", cols
	}
	top := board.Top()
	for i := 0; i < rows; i++ {
		row := i
		if p.bottomFirst {
			row = rows - 1 - i
		}
		s.flushIfFull()
		if row < top {
			s.out = append(s.out, p.emptyRow...)
		} else {
			s.out = p.appendRow(s.out, board, row, cols)
		}
	}
	s.out = s.out[:len(s.out)-1]
}

func (p *boardPrinter) appendRow(out []byte, board *sim.Board, row, cols int) []byte {
	col := 0
	for ; col+4 <= cols && len(p.cells) == 2; col += 4 {
		out = append(out, p.nibbles[board.Nibble(row, col)]...)
	}
	for ; col < cols; col++ {
		out = append(out, p.cells[board.Color(row, col)]...)
	}
	return append(out[:len(out)-p.sep], '\n')
}
