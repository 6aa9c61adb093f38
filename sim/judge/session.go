package judge

import (
	"io"
	"strconv"

	"tetrisim/sim"
)

// A session is one run of a solver: what is left of its input, and its unwritten output.
type session struct {
	scanner
	out  []byte
	sink io.Writer
	// Either of these may be nil.
	watcher    Watcher
	onCommands func(text []byte, line int64) // sees the standard format's commands as they are read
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

// A failure unwinds the solver, which so need not check for errors after every field.
type failure struct{ err error }

// run runs a solver. What it answered before a failure is still written.
func (s *session) run(solve func(*session), in io.Reader, out io.Writer) error {
	s.scanner = scanner{source: in, store: make([]byte, bufferSize), line: 1, beforeRead: s.flush}
	s.sink, s.out = out, make([]byte, 0, bufferSize+bufferSize/8)
	err := attempt(func() { solve(s) })
	if writeErr := attempt(s.flush); err == nil {
		return writeErr
	}
	return err
}

func attempt(work func()) (err error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case failure:
			err = p.err
		default:
			panic(p)
		}
	}()
	work()
	return nil
}

// watch shows the watcher a board that is ready for a case.
func (s *session) watch(number int64, board *sim.Board) {
	if s.watcher != nil {
		board.Observer = s.watcher
		s.watcher.Case(number, board)
	}
}

func (s *session) print(text string) {
	if len(text) == 1 {
		s.out = append(s.out, text[0]) // no call
	} else if text != "" {
		s.out = append(s.out, text...)
	}
	s.flushIfFull()
}

func (s *session) printNumber(n int64) { s.out = strconv.AppendInt(s.out, n, 10) }

func (s *session) flushIfFull() {
	if len(s.out) >= bufferSize {
		s.flush()
	}
}

func (s *session) flush() {
	pending := s.out
	s.out = s.out[:0]
	if len(pending) == 0 {
		return
	}
	if _, err := s.sink.Write(pending); err != nil {
		panic(failure{err})
	}
}
