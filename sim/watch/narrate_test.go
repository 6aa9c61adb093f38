package watch

import (
	"strings"
	"testing"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit/hooks"
)

// told plays on a board of 4 by 3 whose bottom row lacks its first cell, and gives the one step.
func told(play func(*engine.Board, hooks.Listener)) (words, text string) {
	f := &Follower{Rows: MaxRows, Cols: MaxCols, Tells: func(*Step) bool { return true }}
	f.OnStep = func(s *Step) { words, text = s.Story()[0].Lines[0], s.Text() }
	listen, board := hooks.Listener(f.Listen), new(engine.Board)
	board.Reset(4, 3)
	board.SetRow(3, []byte{0, 1, 1})
	board.Observer = listen.Announce(hooks.Place{Board: board})
	f.now.hasPositions = true
	listen(hooks.Event{Kind: hooks.Shown, N: 2, Place: hooks.Place{Board: board}})
	play(board, listen)
	listen(hooks.Event{Kind: hooks.StepEnded, Command: []hooks.Item{{Text: "k"}}})
	return words, text
}

var bar = engine.Piece{Shapes: engine.Draw("#/#", 1).Turns(), Row: 1, Col: 1}

func TestMovesInWords(t *testing.T) {
	for want, candidate := range map[string]engine.Piece{
		"moved left to row 1, column 0":                    bar.Shifted(0, -1),
		"moved right to row 1, column 2":                   bar.Shifted(0, 1),
		"moved up to row 0, column 1":                      bar.Shifted(-1, 0),
		"turned to row 1, column 1 [piece #/#, state 1]":   bar.Turned(1),
		"move left blocked by the left wall":               bar.Shifted(0, -2),
		"move right blocked by the right wall":             bar.Shifted(0, 2),
		"move down blocked by the floor":                   bar.Shifted(2, 0),
		"move down blocked by the cell at row 3, column 1": bar.Shifted(1, 0),
	} {
		got, _ := told(func(board *engine.Board, _ hooks.Listener) {
			piece := bar
			board.Admit(piece)
			board.Try(&piece, candidate)
		})
		if got != "a piece appears at row 1, column 1 [piece #/#, state 0]; "+want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestALockAndItsPicture(t *testing.T) {
	_, got := told(func(board *engine.Board, listen hooks.Listener) {
		listen(hooks.Event{Kind: hooks.Picked, Item: hooks.Item{Number: 7, IsNumber: true}})
		board.Admit(bar.Shifted(-1, -1))
		board.Lock(bar.Shifted(1, -1))
		board.ClearFullRows()
		board.Report(engine.Scored, engine.Piece{}, 5)
		board.Report(engine.Scored, engine.Piece{}, 2)
		listen(hooks.Event{Kind: hooks.GameOver, Text: "it is late"})
		board.Report(engine.OutOfPieces, engine.Piece{}, 0)
	})
	for _, want := range []string{
		"case 2, step 1, command k: ", "[piece 7 (#/#), state 0]; dropped by 2 and locked in rows 2 to 3, column 0; cleared row 3; ",
		"+5 points (score 5); +2 points (score 7); game over: it is late\n", " 3 | # . . |\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestTetrominoesGoByTheirLetterInEveryState(t *testing.T) {
	for picture, want := range map[string]string{"#/#/#/#": "I", "#./##/.#": "S", ".#/##/#.": "Z", ".#/.#/##": "J", "#./#./##": "L", "#./##/#.": "T"} {
		if got := name(engine.Draw(picture, 1).Turns(), hooks.Item{}); got != want {
			t.Errorf("%s is called %s", picture, got)
		}
	}
}

func TestFallingCellsInWordsAndInTheInputsCharacters(t *testing.T) {
	words, text := told(func(board *engine.Board, listen hooks.Listener) {
		board.SetCell(3, 0, 2)
		listen(hooks.Event{Kind: hooks.Spelled, Manner: &hooks.Manner{Spelling: ".RG"}})
		listen(hooks.Event{Kind: hooks.Removed, Cells: []engine.Cell{{Row: 1, Col: 1}, {Row: 2, Col: 0}, {Row: 2, Col: 2}}})
		board.Report(engine.Scored, engine.Piece{}, 9)
		listen(hooks.Event{Kind: hooks.Fell, N: 1})
		listen(hooks.Event{Kind: hooks.BoardTurned, N: 3})
	})
	if words != "removed 3 cells in rows 1 to 2, columns 0 to 2; +9 points (score 9); 1 cell fell; the board turned a quarter anticlockwise" || !strings.Contains(text, "| G R R |") {
		t.Error(text)
	}
}
