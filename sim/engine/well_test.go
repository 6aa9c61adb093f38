package engine

import (
	"math/rand"
	"slices"
	"strings"
	"testing"
)

func TestMovesThatAreTakenBackLeaveNoTrace(t *testing.T) {
	var profiles []*Profile
	for _, picture := range []string{"#", "##", "#/#", "##/#."} {
		profiles = append(profiles, ProfileOf(Piece{Shapes: &Shapes{Draw(picture, 1)}}, 0))
	}
	const width = 3
	r := rand.New(rand.NewSource(1))
	drop := func(wells ...*Well) {
		p := profiles[r.Intn(len(profiles))]
		left := r.Intn(width - p.width + 1)
		for _, w := range wells {
			w.Drop(p, left)
			w.ClearFullRows()
		}
	}
	var searched, plain Well
	searched.Reset(width)
	plain.Reset(width)
	for turn := range 500 {
		var mark WellMark
		searched.Save(&mark)
		for range r.Intn(6) {
			drop(&searched)
		}
		searched.Restore(&mark)
		drop(&searched, &plain)
		for col := range width {
			if a, b := searched.ColumnHeight(col), plain.ColumnHeight(col); a != b || searched.Filled() != plain.Filled() {
				t.Fatalf("after %d pieces column %d is %d high, and not %d", turn+1, col, a, b)
			}
		}
	}
}

func TestEachRowOfAPieceMayBeTheFullOne(t *testing.T) {
	for picture, left := range map[string]int{"##/#.": 1, "#./##": 1, "##/#./##": 1, "##/##": 0} {
		var w Well
		w.Reset(2)
		w.Drop(ProfileOf(Piece{Shapes: &Shapes{Draw(picture, 1)}}, 0), 0)
		if cleared := w.ClearFullRows(); cleared != strings.Count(picture, "##") || w.ColumnHeight(0) != left || w.ColumnHeight(1) != 0 {
			t.Errorf("%s: %d rows went, and the heights are %d and %d", picture, cleared, w.ColumnHeight(0), w.ColumnHeight(1))
		}
	}
}

// A plainWell is a list of rows, from the floor up.
type plainWell [][]bool

func (g plainWell) columnHeight(col int) int {
	height := len(g)
	for height > 0 && !g[height-1][col] {
		height--
	}
	return height
}

func (g plainWell) dropped(p *Profile, left, width int) plainWell {
	bottom := 0
	for _, c := range p.cells {
		bottom = max(bottom, g.columnHeight(left+int(c.col))-int(c.row))
	}
	for _, c := range p.cells {
		for len(g) <= bottom+int(c.row) {
			g = append(g, make([]bool, width))
		}
		g[bottom+int(c.row)][left+int(c.col)] = true
	}
	return g
}

// Pieces with holes leave empty rows, and a late clear takes rows from deep in the stack.
func TestAWellAgreesWithAListOfRows(t *testing.T) {
	pictures := []string{"#", "##", "#/#/#", "#/./#", "##/../##", "#./##", "##/.#", "##/#./##", "#.#", "####./...##"}
	r := rand.New(rand.NewSource(2))
	var w Well
	for range 300 {
		width, plain := 2+r.Intn(4), plainWell{}
		w.Reset(width)
		for turn := range 150 {
			shape := Draw(pictures[r.Intn(len(pictures))], 1)
			if shape.Width() > width {
				continue
			}
			p, left := ProfileOf(Piece{Shapes: &Shapes{shape}}, 0), r.Intn(width-shape.Width()+1)
			w.Drop(p, left)
			plain = plain.dropped(p, left, width)
			if before := len(plain); r.Intn(4) > 0 {
				plain = slices.DeleteFunc(plain, func(row []bool) bool { return !slices.Contains(row, false) })
				if cleared := w.ClearFullRows(); cleared != before-len(plain) {
					t.Fatalf("piece %d cleared %d rows, and not %d", turn+1, cleared, before-len(plain))
				}
				if r.Intn(40) == 0 {
					w.compact()
				}
			}
			height, filled := 0, 0
			for col := range width {
				height = max(height, plain.columnHeight(col))
				for at, isFilled := range w.Column(col, 1, len(plain)) {
					if isFilled != plain[at][col] {
						t.Fatalf("after piece %d, column %d differs at height %d", turn+1, col, at+1)
					} else if isFilled {
						filled++
					}
				}
				if turn%5 == 0 && w.ColumnHeight(col) != plain.columnHeight(col) { // asking also tidies the column
					t.Fatalf("after piece %d, column %d is %d high, and not %d", turn+1, col, w.ColumnHeight(col), plain.columnHeight(col))
				}
			}
			if w.Height() != height || w.Filled() != filled {
				t.Fatalf("after piece %d the height is %d with %d cells, and not %d with %d", turn+1, w.Height(), w.Filled(), height, filled)
			}
		}
	}
}
