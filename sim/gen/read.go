package gen

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/judge"
)

// A gameReader keeps the cases which the solver reads.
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
	if err := judge.Standard(s.format).Watch(bytes.NewReader(text), io.Discard, hooks.Listener(r.listen), nil); err != nil {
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

func (r *gameReader) listen(e hooks.Event) {
	switch e.Kind {
	case hooks.Shown:
		r.games = append(r.games, game{standard: r.standard, board: cellsOf(e.Board)})
	case hooks.Dealt:
		g, deal := &r.games[len(r.games)-1], e.Item.(hooks.Deal)
		g.pieces, g.at = slices.Clone(deal.Pieces), deal.At
	case hooks.Commands:
		r.commands = append(r.commands, bytes.Join(bytes.FieldsFunc(e.Item.([]byte), judge.IsSeparator), nil)...)
	case hooks.StepEnded:
		if len(e.Item.([]any)) > 0 { // there is no command at the start of a case, and at its end
			return
		}
		if r.begun = !r.begun; !r.begun {
			r.games[len(r.games)-1].commands, r.commands = r.commands, nil
		}
	}
}

func cellsOf(board *sim.Board) [][]byte {
	cells := emptyBoard(board.Size())
	for row, colors := range cells {
		for col := range colors {
			colors[col] = board.Color(row, col)
		}
	}
	return cells
}
