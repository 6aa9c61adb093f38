package gen

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// A gameReader is a judge.Watcher that keeps the cases which the solver reads.
type gameReader struct {
	*standard
	games    []game
	commands []byte
	begun    bool // the latest game has had its first step
}

func (s *standard) read(text []byte) (form, error) {
	given := s.withOwnEngine()
	given.isGiven, given.options = true, Options{}
	given.fixSizeByLayout(&given.options)
	r := &gameReader{standard: given}
	if err := judge.Standard(s.format).Watch(bytes.NewReader(text), io.Discard, r, r.noteCommands); err != nil {
		return nil, err
	}
	if len(r.games) == 0 {
		return nil, errors.New("it holds no case")
	}
	around := s.frame()
	if s.format.Read == nil {
		around.counted = regexp.MustCompile(`\A\W*\d+[ \t\r]*\n`).Match(text)
		if !regexp.MustCompile(`\n *0 +0\W*\z`).Match(text[max(0, len(text)-64):]) {
			around.closing = ""
		}
	}
	return series{around, r.games}, nil
}

func (r *gameReader) noteCommands(text []byte, _ int64) {
	r.commands = append(r.commands, bytes.Join(bytes.FieldsFunc(text, judge.IsSeparator), nil)...)
}

func (r *gameReader) Case(_ int64, board *sim.Board) {
	r.games = append(r.games, game{standard: r.standard, board: cellsOf(board)})
}

func (r *gameReader) Deal(pieces []sim.Kind, at sim.Cell, _ string) {
	g := &r.games[len(r.games)-1]
	g.pieces, g.at = slices.Clone(pieces), at
}

// Step has no command at the start of a case, and at its end.
func (r *gameReader) Step(command ...any) {
	if len(command) > 0 {
		return
	}
	r.begun = !r.begun
	if !r.begun {
		r.games[len(r.games)-1].commands, r.commands = r.commands, nil
	}
}

func (*gameReader) Observe(sim.Event)   {}
func (*gameReader) OpenCase(int64, int) {}

func cellsOf(board *sim.Board) [][]byte {
	cells := emptyBoard(board.Size())
	for row, colors := range cells {
		for col := range colors {
			colors[col] = board.Color(row, col)
		}
	}
	return cells
}
