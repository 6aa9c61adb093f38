package sim

import "encoding/binary"

// MaxSide is the largest number of rows or columns.
const MaxSide = 1000

// The board is cut into vertical strips of 16 columns, two bytes a row, so one 64-bit load
// is four rows of a strip. Neighbouring strips share three columns, so every 4x4 box lies
// whole in one of them and a fit test is one AND at any width. Columns right of the board
// and rows below it are stored as filled.
const (
	stripStep  = laneBits - (boxSize - 1)
	rowBytes   = laneBits / 8
	skyRows    = boxSize + 1 // stored above row 0; all higher rows look like these
	floorRows  = 3 * boxSize // stored below the last row; no move reads past them
	solid      = ^uint64(0)
	everyLane  = 0x0001000100010001
	sharedBits = (1<<(laneBits-stripStep) - 1) * everyLane
)

// A Board is a well of settled cells. Row 0 is the top; the rows above it are empty and
// the side walls continue through them. Set the fields, then call Reset.
type Board struct {
	Roofed   bool // nothing fits above row 0
	Colored  bool // each cell remembers its colour
	Observer Observer

	rows, cols int
	strips     []byte
	stripBytes int
	columns    []column
	colors     []byte
	top        int // no cell above this row is filled
	// Rows outside this range cannot have become full since the last clear.
	touchedFrom, touchedTo int
}

// A column says where to find the boxes whose left edge it is.
type column struct {
	origin int // offset in strips of row 0
	shift  uint
}

// Reset makes the board empty and of that size, 1 to MaxSide each way. It reuses its memory.
func (b *Board) Reset(rows, cols int) {
	if rows != b.rows || cols != b.cols {
		b.resize(rows, cols)
	}
	for col := 0; col < cols; col += stripStep {
		strip := b.strips[b.columns[col].origin-skyRows*rowBytes:][:b.stripBytes]
		repeatRow(strip, b.emptyRow(col))
		if b.Roofed {
			repeatRow(strip[:skyRows*rowBytes], fullRow)
		}
		repeatRow(strip[(skyRows+rows)*rowBytes:], fullRow)
	}
	if b.Colored {
		b.colors = append(b.colors[:0], make([]byte, rows*cols)...)
	}
	b.top, b.touchedFrom, b.touchedTo = rows, rows, 0
}

func (b *Board) resize(rows, cols int) {
	b.rows, b.cols = rows, cols
	b.stripBytes = (skyRows + rows + floorRows) * rowBytes
	b.strips = append(b.strips[:0], make([]byte, (cols+stripStep-1)/stripStep*b.stripBytes)...)
	b.columns = b.columns[:0]
	for col := 0; col < cols; col++ {
		origin := col/stripStep*b.stripBytes + skyRows*rowBytes
		b.columns = append(b.columns, column{origin, uint(col % stripStep)})
	}
}

// repeatRow sets every row of part of a strip, at least four rows long.
func repeatRow(rows []byte, row uint16) {
	four := uint64(row) * everyLane
	for ; len(rows) > 16; rows = rows[8:] {
		binary.LittleEndian.PutUint64(rows, four)
	}
	binary.LittleEndian.PutUint64(rows, four)
	binary.LittleEndian.PutUint64(rows[len(rows)-8:], four)
}

// obstacles is the one fit test: a mask of what is in the way in the box with that top-left
// corner, or in the same box reach rows (0 or 1) further down.
func (b *Board) obstacles(row, col, reach int) uint64 {
	if uint(col) >= uint(len(b.columns)) {
		return solid
	}
	if row < -skyRows {
		row = -skyRows
	}
	row = b.columns[col].origin + row*rowBytes
	box := b.strips[row : row+10]
	return (binary.LittleEndian.Uint64(box) | binary.LittleEndian.Uint64(box[reach*rowBytes:])) >> (b.columns[col].shift & 63)
}

// fill sets the cells of a mask in every strip that holds them.
func (b *Board) fill(mask uint64, row, col int) {
	c := b.columns[col]
	at := c.origin + row*rowBytes
	mask <<= c.shift & 63
	b.merge(at, mask)
	if at >= b.stripBytes {
		b.merge(at-b.stripBytes, mask&sharedBits<<stripStep)
	}
	if at+b.stripBytes < len(b.strips) {
		b.merge(at+b.stripBytes, mask>>stripStep&sharedBits)
	}
}

func (b *Board) merge(at int, mask uint64) {
	box := b.strips[at : at+8]
	binary.LittleEndian.PutUint64(box, binary.LittleEndian.Uint64(box)|mask)
}

// Size returns the number of rows and columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Nibble returns four cells of a row, from that column on, as bits from the lowest up.
func (b *Board) Nibble(row, col int) uint64 { return b.obstacles(row, col, 0) & 15 }

// Color is 0 for an empty cell of the board. A filled one gives its colour, or 1 without Colored.
func (b *Board) Color(row, col int) byte {
	if b.Colored {
		return b.colors[row*b.cols+col]
	}
	return byte(b.Nibble(row, col) & 1)
}
