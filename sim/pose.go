package sim

// A pose is a Game's live piece packed into one word, so that a move is an addition:
//
//	unpaid rows << 32 | (row + rowBias) << 16 | (column + colBias) << 3 | state
//
// Its low 16 bits index a table of footprints.
type pose int64

const (
	rowBias, colBias = skyRows - boxSize, 2 * boxSize

	oneTurn   pose = 1
	turnCarry pose = 4
	oneCol    pose = 8
	notAMove  pose = 1 << 15 // leads past the end of the table
	oneRow    pose = 1 << 16
	unpaidRow pose = 1 << 32 // has yet to earn its drop points
)

var moves = [...]pose{
	Left: -oneCol, Right: oneCol, Down: oneRow + unpaidRow, Fall: oneRow, Wait: 0,
	Clockwise: oneTurn, Anticlockwise: 3 * oneTurn, HardDrop: notAMove, Hold: notAMove,
}

func poseAt(c Cell) pose { return pose(c.Row+rowBias)*oneRow + pose(c.Col+colBias)*oneCol }

func (p pose) piece(shapes *Shapes) Piece {
	return Piece{shapes, int(p & 3), int(uint32(p)>>16) - rowBias, int(uint16(p)>>3) - colBias}
}

// footprints holds one kind of piece in every state and column, at the highest row.
type footprints []footprint

// widened extends the table to serve a board of that width.
func (t footprints) widened(shapes *Shapes, cols int) footprints {
	for len(t) < (cols+2*colBias)*int(oneCol) {
		t = append(t, footprintOf(pose(len(t)).piece(shapes)))
	}
	return t
}

func (t footprints) of(p pose) footprint { return t[uint16(p)].lowered(int(uint32(p) >> 16)) }

// glide plays keys for as long as each leaves the piece fitting and clear of what is below
// it, where no rule has anything to add. It returns the pose and the number of keys played.
func glide(p pose, keys []byte, moves *[256]pose, table footprints, cells lanes) (pose, int) {
	for i, key := range keys {
		to := (p + moves[key]) &^ turnCarry
		if int(uint16(to)) >= len(table) {
			return p, i
		}
		if f := table.of(to); !cells.fits(f) || !cells.fits(f.lowered(1)) {
			return p, i
		}
		p = to
	}
	return p, len(keys)
}
