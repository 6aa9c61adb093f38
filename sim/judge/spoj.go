// ICPC Shanghai 2009, "Exciting Time".
// https://www.spoj.com/problems/TETRIS2D/

package judge

import "tetrisim/sim"

const (
	spojLetters   = "IJLOSTZ"
	spojMaxWidth  = 1000000
	spojMaxPieces = 2000000
)

var (
	spojPictures = [...]string{"####", "#../###", "..#/###", "##/##", ".##/##.", ".#./###", "##./.##"}
	spojPoints   = [...]int64{0, 100, 250, 400, 1000}
)

type spoj struct {
	*session
	names    *alphabet
	well     sparseWell
	profiles [len(spojPictures)][4]profile
}

func solveSpoj(s *session) {
	if !s.more() {
		return
	}
	p := &spoj{session: s, well: sparseWell{watcher: s.watcher}}
	p.names = newAlphabet("a piece (I J L O S T Z)", spojLetters, "ijlostz")
	for i, picture := range spojPictures {
		shapes := sim.Draw(picture, 1).Turns()
		for state := range shapes {
			p.profiles[i][state] = profileOf(sim.Piece{Shapes: shapes, State: state})
		}
	}
	for number, cases := int64(1), s.count("the number of cases"); number <= cases; number++ {
		score := p.readCase(number)
		s.print("Case #")
		s.printNumber(number)
		s.print(":\n")
		s.printNumber(score)
		s.print("\n")
		p.printHeights()
	}
	s.end()
}

func (p *spoj) printHeights() {
	p.well.measure()
	for col := range p.well.tops {
		p.flushIfFull()
		p.printNumber(p.well.columnHeight(col))
		p.out = append(p.out, ' ')
	}
	p.out[len(p.out)-1] = '\n'
}

// readCase reads and plays one case, and returns its score.
func (p *spoj) readCase(number int64) (score int64) {
	width := p.integer("the width", 1, spojMaxWidth)
	pieces := p.integer("the number of pieces", 0, spojMaxPieces)
	p.well.reset(width, pieces)
	if p.watcher != nil {
		p.watcher.OpenCase(number, width)
	}
	for ; pieces > 0; pieces-- {
		kind := p.symbol(p.names)
		col := p.integer("a column", 0, width-1)
		degrees := p.integer("degrees", 0, 270)
		if degrees%90 != 0 {
			p.failf("expected 0, 90, 180 or 270 degrees, found %d", degrees)
		}
		piece := &p.profiles[kind][degrees/90]
		if col+piece.width > width {
			p.failf("expected a piece between the walls, found one that reaches column %d of a well %d wide", col+piece.width-1, width)
		}
		points := spojPoints[p.well.drop(piece, col)]
		score += points
		if p.watcher != nil {
			p.watcher.Observe(sim.Event{Kind: sim.Scored, N: points})
			p.watcher.Step(spojLetters[kind:kind+1], col, degrees)
		}
	}
	return score
}
