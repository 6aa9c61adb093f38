package sim

// A pose is a Game's live piece packed into one word, so that a move is an addition:
//
//	state << 62 | (column + colBias) << 52 | kind << 49 | unpaid rows << 19 | (row + rowBias) << 1
//
// A turn's carry falls off the top. The top 15 bits index a table of footprints.
type pose int64

const (
	rowBias, colBias = skyRows - boxSize, 2 * boxSize

	oneRow    pose = rowBytes
	unpaidRow pose = maxOffset + 1 // has yet to earn its drop points
	oneKind   pose = 1 << 49
	oneCol    pose = 1 << 52
	oneTurn   pose = 1 << 62
)

// moves is 0 for the actions that are no plain move.
var moves = [Wait + 1]pose{
	Left: -oneCol, Right: oneCol, Down: oneRow + unpaidRow, Fall: oneRow, Clockwise: oneTurn, Anticlockwise: -oneTurn,
}

func poseAt(c Cell) pose { return pose(c.Row+rowBias)*oneRow + pose(c.Col+colBias)*oneCol }

func (p pose) index() uint { return uint(uint64(p) >> 49) }
func (p pose) kind() Kind  { return Kind(p >> 49 & 7) }
func (p pose) state() int  { return int(p >> 62 & 3) }

func (p pose) piece(set *tetrominoes) Piece {
	return Piece{set[p.kind()], p.state(), int(p&maxOffset>>1) - rowBias, int(p>>52&1023) - colBias}
}

// footprints holds every kind of piece in every state and column, at the highest row.
type footprints struct {
	cols  int // filled in so far, colBias included
	masks [1 << 15]uint64
	ats   [1 << 15]uint32
}

// widen extends the table to serve a board of that width.
func (t *footprints) widen(set *tetrominoes, cols int) {
	for ; t.cols < cols+2*colBias; t.cols++ {
		for i := 0; i < 4*len(set); i++ {
			p := pose(t.cols)*oneCol + pose(i/4)*oneKind + pose(i%4)*oneTurn
			f := footprintOf(p.piece(set))
			t.masks[p.index()], t.ats[p.index()] = f.mask, uint32(f.at)
		}
	}
}

func (t *footprints) of(p pose) footprint {
	return footprint{t.masks[p.index()], int(t.ats[p.index()]) + int(p)}
}
