package gen

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

const hduKeys = 1000 // in a game

// An hduTable plays the games of hdu-5374, so that their keys end as the last piece locks.
type hduTable struct {
	pieces []sim.Piece
	board  sim.Board
}

type hduGame struct {
	*hduTable
	turns []hduTurn
}

type hduTurn struct {
	piece int
	keys  string
}

func newHdu(o Options) func(*rand.Rand) (testCase, bool) {
	t := &hduTable{pieces: judge.HduPieces()}
	return func(r *rand.Rand) (testCase, bool) {
		g := t.newGame()
		careless := pick(r, 3, 10, hduKeys)
		for n := o.choose(o.Length, hduKeys, between(r, 1, 30)); n > 0 && g.add(t.chooseTurn(r, oneIn(r, careless))); n-- {
		}
		return g, true
	}
}

func (t *hduTable) chooseTurn(r *rand.Rand, careless bool) hduTurn {
	turn := hduTurn{piece: r.IntN(len(t.pieces))}
	start := t.pieces[turn.piece]
	goal := aim(r, &t.board, start, start.Col)
	if careless {
		goal = start.Turned(r.IntN(4)).Shifted(0, between(r, -5, 6))
	}
	turn.keys = strings.Repeat("w", goal.State) +
		strings.Repeat("a", max(0, start.Col-goal.Col)) + strings.Repeat("d", max(0, goal.Col-start.Col))
	for range judge.HduRows {
		if careless {
			turn.keys += pick(r, "w", "w", "a", "s", "d", "p")
		} else {
			turn.keys += pick(r, "s", "p")
		}
	}
	return turn
}

func (t *hduTable) newGame() hduGame {
	t.board.Reset(judge.HduRows, judge.HduCols)
	return hduGame{hduTable: t}
}

// add plays a turn, with its keys cut or filled up to end at the lock. It refuses a piece
// that cannot appear, and keys past the limit.
func (g *hduGame) add(turn hduTurn) bool {
	piece, keys := g.pieces[turn.piece], turn.keys+strings.Repeat("p", judge.HduRows)
	if !g.board.Fits(piece) {
		return false
	}
	n := 1
	for !judge.HduTick(&g.board, &piece, keys[n-1]) {
		n++
	}
	g.board.ClearFullRows()
	if g.length()+n > hduKeys {
		return false
	}
	g.turns = append(g.turns, hduTurn{turn.piece, keys[:n]})
	return true
}

func (g hduGame) length() (keys int) {
	for _, turn := range g.turns {
		keys += len(turn.keys)
	}
	return keys
}

func (g hduGame) appendTo(text []byte) []byte {
	text = fmt.Appendln(text, len(g.turns))
	var pieces []any
	for _, turn := range g.turns {
		text, pieces = append(text, turn.keys...), append(pieces, turn.piece)
	}
	return fmt.Appendln(append(text, '\n'), pieces...)
}

// smaller leaves out turns, and then makes single keys do nothing.
func (g hduGame) smaller(take func(testCase) bool) bool {
	offer := func(turns []hduTurn) bool {
		simpler := g.newGame()
		for len(turns) > 0 && simpler.add(turns[0]) {
			turns = turns[1:]
		}
		return take(simpler)
	}
	if without(g.turns, 1, func(rest []hduTurn, _, _ int) bool { return offer(rest) }) {
		return true
	}
	for i, turn := range g.turns {
		for j := range turn.keys {
			if turn.keys[j] != 'p' && offer(replaced(g.turns, i, hduTurn{turn.piece, turn.keys[:j] + "p" + turn.keys[j+1:]})) {
				return true
			}
		}
	}
	return false
}
