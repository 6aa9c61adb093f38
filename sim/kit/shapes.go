package kit

import (
	"strings"
	"sync"

	"tetrisim/sim/engine"
)

// A kind is the four states of a piece.
type kind struct {
	shapes engine.Shapes
	states [4]state
}

type state struct {
	top, left, height, width int // the bounding box, from the position
	cells                    []engine.Cell
	profile                  *engine.Profile // nil for a group or a large piece, which seldom meet a well
}

// Spin makes a piece from a picture such as ".#./###", in which '/' starts a row, '#' is a cell
// and '.' is none. In every state its position is the top-left corner of its cells.
func Spin(picture string) Piece {
	return drawn("spin", picture, func() *engine.Shapes { return draw(picture).Turns() })
}

// Box makes a piece that turns with the smallest square that holds the picture. Its position is
// the top-left corner of both.
func Box(picture string) Piece {
	return drawn("box", picture, func() *engine.Shapes {
		rows := strings.Split(picture, "/")
		side := len(rows)
		for _, row := range rows {
			if len(row) > side {
				side = len(row)
			}
		}
		return draw(picture).TurnsInBox(side)
	})
}

// Pivot makes a piece that turns about its position. The picture marks that with '@' (a cell)
// or 'o' (none); otherwise it is the top-left corner.
func Pivot(picture string) Piece {
	return drawn("pivot", picture, func() *engine.Shapes { return draw(picture).TurnsInBox(1) })
}

// States makes a piece from one, two or four pictures with spaces between, each a turn from the
// one before. They mark the position as for Pivot.
func States(pictures string) Piece {
	return drawn("states", pictures, func() *engine.Shapes {
		each := strings.Fields(pictures)
		if len(each) != 1 && len(each) != 2 && len(each) != 4 {
			misuse("expected 1, 2 or 4 pictures, found %d", len(each))
		}
		var shapes engine.Shapes
		for i := range shapes {
			shapes[i] = draw(each[i%len(each)])
		}
		return &shapes
	})
}

// Rect is Spin for a solid rectangle.
func Rect(height, width integer) Piece {
	if height < 1 || width < 1 || height > MaxSide || width > MaxSide {
		misuse("expected a rectangle with sides of 1 to %d, found %d by %d", MaxSide, height, width)
	}
	return Spin(strings.Repeat("/"+strings.Repeat("#", int(width)), int(height))[1:])
}

func draw(picture string) engine.Shape {
	rows := strings.Split(picture, "/")
	for _, row := range rows {
		if other := strings.Trim(row, "#.@o"); other != "" {
			misuse("expected a picture made of # . @ o and /, found %.1q", other)
		}
		if len(row) > MaxSide || len(rows) > MaxSide {
			misuse("expected a picture with sides of at most %d, found a larger one", MaxSide)
		}
	}
	if !strings.ContainsAny(picture, "#@") {
		misuse("expected a piece, found an empty box")
	}
	return engine.Draw(picture, 1)
}

// Inputs give the same few pictures over and over, so up to this many bytes of them are remembered.
const maxRemembered = 1 << 18

var remembered struct {
	sync.Mutex
	kinds map[[2]string]*kind
	bytes int
}

func drawn(how, picture string, shapes func() *engine.Shapes) Piece {
	remembered.Lock()
	defer remembered.Unlock()
	k := remembered.kinds[[2]string{how, picture}]
	if k == nil {
		if remembered.kinds == nil || remembered.bytes > maxRemembered {
			remembered.kinds, remembered.bytes = map[[2]string]*kind{}, 0
		}
		k = newKind(shapes())
		remembered.kinds[[2]string{how, picture}] = k
		remembered.bytes += len(picture) + 32
	}
	return Piece{kind: k}
}

func newKind(shapes *engine.Shapes) *kind {
	const maxProfiled = 1000 // cells
	k := &kind{shapes: *shapes}
	for i := range k.states {
		s := &k.states[i]
		*s = stateOf(shapes[i].Cells(), shapes[i].Width())
		if len(s.cells) <= maxProfiled {
			s.profile = engine.ProfileOf(engine.Piece{Shapes: &k.shapes, State: i}, s.left)
		}
	}
	return k
}

// stateOf takes cells row by row.
func stateOf(cells []engine.Cell, width int) state {
	s := state{cells: cells, top: cells[0].Row, left: cells[0].Col, width: width}
	for _, c := range cells {
		if c.Col < s.left {
			s.left = c.Col
		}
		s.height = c.Row - s.top + 1
	}
	return s
}
