package judge

import (
	"io"

	"tetrisim/sim"
	"tetrisim/sim/internal/stream"
)

// A session is one run of the standard format.
type session struct {
	stream.Stream
	// Either of these may be nil.
	watcher    Watcher
	onCommands func(text []byte, line int64) // sees the commands as they are read
}

// A Watcher follows a run.
type Watcher interface {
	sim.Observer
	// Case says that the events that follow belong to that case and happen on that board.
	Case(number int64, board *sim.Board)
	// OpenCase is Case for an empty well with no ceiling, whose floor lies under row -1.
	OpenCase(number int64, width int)
	// Step says that the events since the last call came of that command, or of none.
	Step(command ...interface{})
}

// A dealer is a Watcher that is also given each case's pieces, their start and their names.
type dealer interface {
	Deal(pieces []sim.Kind, at sim.Cell, names string)
}

// IsSeparator reports whether a character may stand between fields: white space, a comma
// or a byte order mark.
func IsSeparator(c rune) bool { return stream.IsSeparator(c) }

func (s *session) run(solve func(*session, Format), f Format, in io.Reader, out io.Writer) error {
	return s.Run(in, out, func() { solve(s, f) })
}

// watch shows the watcher a board that is ready for a case.
func (s *session) watch(number int64, board *sim.Board) {
	if s.watcher != nil {
		board.Observer = s.watcher
		s.watcher.Case(number, board)
	}
}
