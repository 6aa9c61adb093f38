package gen

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// A realProblem is a generator, and the bounds that the statement promises.
type realProblem struct {
	cases, length int
	least, most   sim.Cell // rows and columns
	newMaker      func(Options) func(*rand.Rand) (testCase, bool)
}

var realProblems = map[string]realProblem{
	"kickstart-2014": {100, kickstartPieces, sim.Cell{Row: 1, Col: 4}, sim.Cell{Row: kickstartSide, Col: kickstartSide}, newKickstart},
	"spoj-tetris2d":  {10, spojLimit, sim.Cell{Row: 1, Col: 1}, sim.Cell{Row: 4 * spojLimit, Col: spojLimit}, newSpoj},
	"hdu-5374":       fixedSize(1000, hduKeys, judge.HduRows, judge.HduCols, newHdu),
	"csp-201604-2":   fixedSize(1, 1, cspRows, cspCols, newCsp),
	"boj-20061":      fixedSize(1, bojBlocks, 6, bojSide, newBoj),
}

func fixedSize(cases, length, rows, cols int, newMaker func(Options) func(*rand.Rand) (testCase, bool)) realProblem {
	size := sim.Cell{Row: rows, Col: cols}
	return realProblem{cases, length, size, size, newMaker}
}

// admits returns the end of a sentence about the problem if the options go past its bounds.
func (p realProblem) admits(o Options) error {
	switch {
	case o.Cases > p.cases:
		return fmt.Errorf("takes -cases up to %d", p.cases)
	case o.Length > p.length:
		return fmt.Errorf("takes -length up to %d", p.length)
	case o.Board != "":
		return errors.New("takes no -board")
	case o.Rows == 0 || p.least.Row <= o.Rows && o.Rows <= p.most.Row && p.least.Col <= o.Cols && o.Cols <= p.most.Col:
		return nil
	case p.least == p.most:
		return fmt.Errorf("has a fixed size of %dx%d", p.most.Row, p.most.Col)
	}
	return fmt.Errorf("takes -size from %dx%d to %dx%d", p.least.Row, p.least.Col, p.most.Row, p.most.Col)
}
