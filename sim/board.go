package sim

// MaxSide is the largest number of rows or columns. No piece starts more than that and
// one more row above the board.
const MaxSide = 1000

// The board is cut into vertical strips of 16 columns, so one 64-bit load is four rows of
// a strip. Neighbouring strips share three columns, so every 4x4 box lies whole in one of
// them and a fit test is one AND at any width. The walls and the floor are stored as filled
// cells, with a solid strip on either side.
const (
	stripStep = laneBits - (boxSize - 1)
	skyRows   = MaxSide + 3*boxSize
	floorRows = 3 * boxSize
	stripRows = skyRows + MaxSide + floorRows
	fullRow   = ^uint16(0)
	everyLane = 0x0001000100010001
)

// A Board is a well of settled cells. Row 0 is the top; the rows above it are empty and
// the side walls continue through them. Set the fields, then call Reset.
type Board struct {
	Roofed   bool // nothing fits above row 0
	Colored  bool // each cell remembers its colour
	Observer Observer

	rows, cols int
	strips     int // between the walls
	cells      lanes
	colors     []byte
	top        int // no cell above this row is filled
	// Rows outside this range cannot have become full since the last clear.
	suspectFrom, suspectTo int
}

// lanes holds the strips one after another.
type lanes []uint16

// origin is the index of row 0 of a strip, from -1 for the left wall.
func origin(strip int) int { return (strip+1)*stripRows + skyRows }

// box returns four rows as a mask. The compiler makes it one load.
func (l lanes) box(at int) uint64 {
	r := l[at : at+4]
	return uint64(r[0]) | uint64(r[1])<<16 | uint64(r[2])<<32 | uint64(r[3])<<48
}

func (l lanes) setBox(at int, box uint64) {
	r := l[at : at+4]
	r[0], r[1], r[2], r[3] = uint16(box), uint16(box>>16), uint16(box>>32), uint16(box>>48)
}

// repeat sets n rows, rounded up to a whole number of boxes.
func (l lanes) repeat(at, n int, row uint16) {
	for end := at + n; at < end; at += boxSize {
		l.setBox(at, uint64(row)*everyLane)
	}
}

// Reset makes the board empty and of that size, 1 to MaxSide each way. It reuses its memory.
func (b *Board) Reset(rows, cols int) {
	b.rows, b.cols, b.strips = rows, cols, (cols+stripStep-1)/stripStep
	if size := (b.strips + 2) * stripRows; size > len(b.cells) {
		b.cells = make(lanes, size)
		b.cells.repeat(0, stripRows, fullRow)
	}
	for i := 0; i <= b.strips; i++ {
		empty, sky := b.emptyRow(i), b.emptyRow(i)
		if b.Roofed {
			sky = fullRow
		}
		if b.cells[origin(i)-1] != sky {
			b.cells.repeat(origin(i)-skyRows, skyRows, sky)
		}
		b.cells.repeat(origin(i), rows, empty)
		b.cells.repeat(origin(i)+rows, floorRows, fullRow)
	}
	if b.Colored {
		b.colors = append(b.colors[:0], make([]byte, rows*cols)...)
	}
	b.top, b.suspectFrom, b.suspectTo = rows, rows, 0
}

func (b *Board) emptyRow(strip int) uint16 {
	return fullRow << uint(greater(b.cols-strip*stripStep, 0))
}

// Size returns the number of rows and columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Nibble returns four cells of a row, from that column on, as bits from the lowest up.
func (b *Board) Nibble(row, col int) uint16 {
	return b.cells[origin(col/stripStep)+row] >> uint(col%stripStep&15) & 15
}

// Color is 0 for an empty cell of the board. A filled one gives its colour, or 1 without Colored.
func (b *Board) Color(row, col int) byte {
	if b.Colored {
		return b.colors[row*b.cols+col]
	}
	return byte(b.Nibble(row, col) & 1)
}
