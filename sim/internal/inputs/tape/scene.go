package tape

import (
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/sparse"
)

// A scene knows the boards of a case, and how well a move went on them.
type scene struct {
	places []*place
	sizes  boardSize
	shaft  int // the column to keep open, or -1
	outcome
	hasCases bool

	key, fromRow int // of the latest move
	keys         map[int]*keyUse
}

// A keyUse counts the presses of a key, and the rows that pieces went down after them.
type keyUse struct{ presses, rows int }

func (s *scene) press(key int) {
	if s.keys == nil {
		s.keys = map[int]*keyUse{}
	}
	s.key = key
	if s.keys[key] == nil {
		s.keys[key] = new(keyUse)
	}
	s.keys[key].presses++
	s.pressed = true
}

// downKey is the one that has brought pieces down most.
func (s *scene) downKey(count int) (down int) {
	best := 0.0
	for key := range count {
		if use := s.keys[key]; use != nil && float64(use.rows)/float64(use.presses) > best {
			down, best = key, float64(use.rows)/float64(use.presses)
		}
	}
	return down
}

func (s *scene) listen(e hooks.Event) {
	switch e.Kind {
	case hooks.Engine:
		s.placeOf(e.Place).observe(e.Engine)
	case hooks.Made, hooks.MadeScratch:
		s.add(&place{scene: s, board: e.Board, well: e.Well})
	case hooks.Removed:
		s.removals++
	case hooks.CaseBegan:
		s.beginCase()
	case hooks.Trying:
		s.fromRow = e.Piece.Row
	case hooks.Dropped:
		s.dropped(e.Board, e.Piece)
	}
}

// placeOf also serves for a board that is no longer remembered, or was made before the first case.
func (s *scene) placeOf(wanted hooks.Place) *place {
	for i := len(s.places) - 1; i >= 0; i-- {
		if p := s.places[i]; p.board == wanted.Board && p.well == wanted.Well {
			return p
		}
	}
	return &place{scene: s, board: wanted.Board, well: wanted.Well}
}

// An outcome is what has happened since a move began, or for hidden since the input did.
type outcome struct {
	locked         bool // and no choice has been made since
	locks          int
	merit          int // of the places where pieces locked
	covered        int // holes
	rise           int // of the highest piece's foot above the lowest column
	peak           int // the height of the highest cell that locked
	inShaft        bool
	cleared        int
	removals       int   // of marked cells
	first, last    int64 // of the rows cleared
	fillsOverTop   bool  // a piece with cells above the top completes a row
	pose           *sim.Shape
	pressed, dealt bool // a key, and a piece because of one
	ranOutOfKeys   bool
	hidden         bool
}

// A place is a board or a well.
type place struct {
	*scene
	board  *sim.Board
	well   *sparse.Well
	target int // a low column
	floor  int // its height
	swept  int
}

// A file that makes boards in a loop has only so many taken back.
const maxPlaces = 8

func (s *scene) add(p *place) {
	if len(s.places) == 0 { // of several tries the last is the one that stands
		s.sizes.rows, s.sizes.cols = p.size()
		s.sizes.known = true
	}
	if len(s.places) == maxPlaces {
		s.places = slices.Clone(s.places[:maxPlaces/2])
	}
	s.places = append(s.places[:len(s.places):len(s.places)], p)
}

func (s *scene) beginCase() {
	if s.hasCases {
		s.places = nil
	}
	s.hasCases = true
}

func (s *scene) dropped(board *sim.Board, landed sim.Piece) {
	if landed.Top() >= 0 {
		return
	}
	s.hidden = true
	_, cols := board.Size()
	cells := landed.Cells()
	for row := 0; row <= cells[len(cells)-1].Row; row++ {
		col := 0
		for col < cols && (board.Color(row, col) != 0 || slices.Contains(cells, sim.Cell{Row: row, Col: col})) {
			col++
		}
		s.fillsOverTop = s.fillsOverTop || col == cols
	}
}

// size has no rows for a well, whose floor lies under row -1.
func (p *place) size() (rows, cols int) {
	if p.well != nil {
		return 0, p.well.Width()
	}
	return p.board.Size()
}

func (p *place) height(col int) int {
	if p.well != nil {
		return p.well.ColumnHeight(col)
	}
	rows, _ := p.board.Size()
	row := p.board.Top()
	for row < rows && p.board.Color(row, col) == 0 {
		row++
	}
	return rows - row
}

func (p *place) solid(row, col int) bool {
	rows, cols := p.size()
	switch {
	case row >= rows || col < 0 || col >= cols:
		return true
	case p.well != nil:
		return p.well.ColumnHeight(col) >= -row
	}
	return row >= 0 && p.board.Color(row, col) != 0
}

// survey looks for a low column, among a few more each time.
func (p *place) survey() {
	_, cols := p.size()
	p.target = min(p.target, cols-1)
	if p.target == p.shaft {
		p.target = (p.shaft + 1) % cols
	}
	p.floor = p.height(p.target)
	for range min(cols, 12) {
		p.swept = (p.swept + 1) % cols
		if p.swept != p.shaft && p.height(p.swept) < p.floor {
			p.target, p.floor = p.swept, p.height(p.swept)
		}
	}
}

func (p *place) observe(e sim.Event) {
	switch e.Kind {
	case sim.Locked:
		p.locked, p.pose, p.hidden = true, e.Piece.Shape(), p.hidden || p.board != nil && e.Piece.Top() < 0
		p.locks++
		if p.locks <= 4 { // more are the file's own doing
			p.judge(e.Piece.Cells())
		}
	case sim.Appeared:
		p.dealt = p.pressed
	case sim.Moved:
		if use := p.keys[p.key]; use != nil {
			use.rows += e.Piece.Row - p.fromRow
		}
	case sim.Cleared:
		p.cleared++
		if p.cleared == 1 {
			p.first = e.N
		}
		p.last = e.N
	}
}

// judge favours a piece that lies low, touches much, and leaves no hole or pit.
func (p *place) judge(cells []sim.Cell) {
	rows, _ := p.size()
	p.rise = max(p.rise, rows-1-cells[len(cells)-1].Row-p.floor)
	p.peak = max(p.peak, rows-cells[0].Row)
	if !slices.ContainsFunc(cells, func(c sim.Cell) bool { return p.solid(c.Row+1, c.Col) }) {
		p.merit -= 200 // in mid-air
	}
	for i, c := range cells[:min(len(cells), 32)] {
		p.merit -= max(rows-1-c.Row-p.floor, -4)
		p.inShaft = p.inShaft || c.Col == p.shaft
		for _, side := range [...]int{-1, 1} {
			if beside := (sim.Cell{Row: c.Row, Col: c.Col + side}); p.solid(beside.Row, beside.Col) {
				p.merit += 3
			} else if beside.Col != p.shaft && p.solid(c.Row, c.Col+2*side) && !slices.Contains(cells[max(0, i-1):min(len(cells), i+2)], beside) {
				p.merit -= 5 // a pit
			}
		}
		if !slices.Contains(cells[i:min(len(cells), i+32)], sim.Cell{Row: c.Row + 1, Col: c.Col}) && !p.solid(c.Row+1, c.Col) {
			p.covered++
		}
	}
}

// apart reports whether a row that stayed lay between those cleared.
func (o *outcome) apart() bool {
	return o.cleared > 1 && max(o.first-o.last, o.last-o.first) >= int64(o.cleared)
}
