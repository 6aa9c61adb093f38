package scan

import (
	"io"
	"strconv"
	"sync"
)

// A Stream is one run of a solver: what is left of its input, and its unwritten output.
type Stream struct {
	Scanner
	Out  []byte
	sink io.Writer
}

type buffers struct {
	in  [bufferSize + spareBytes]byte
	out [2 * chunkSize]byte
}

// The tools make thousands of small runs, and clearing new buffers would take most of their time.
var spareBuffers = sync.Pool{New: func() interface{} { return new(buffers) }}

// A failure unwinds the solver, which so need not check for errors after every field.
type failure struct{ err error }

// Fail stops the run with that error.
func Fail(err error) { panic(failure{err}) }

// Run runs a solver. What it answered before a failure is still written.
func (s *Stream) Run(in io.Reader, out io.Writer, solve func()) error {
	memory := spareBuffers.Get().(*buffers)
	defer spareBuffers.Put(memory)
	s.Scanner = Scanner{source: in, store: memory.in[:], Line: 1, beforeRead: s.flush}
	s.sink, s.Out = out, memory.out[:0]
	err := Attempt(solve)
	if writeErr := Attempt(s.flush); err == nil {
		return writeErr
	}
	return err
}

// Attempt returns the error with which the work was stopped, if it was.
func Attempt(work func()) (err error) {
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

// Print adds text to the output.
func (s *Stream) Print(text string) {
	if len(text) == 1 {
		s.Out = append(s.Out, text[0]) // no call
	} else if text != "" {
		s.Out = append(s.Out, text...)
	}
	s.FlushIfFull()
}

// PrintNumber adds a number to the output.
func (s *Stream) PrintNumber(n int64) { s.Out = strconv.AppendInt(s.Out, n, 10) }

// FlushIfFull keeps Out from growing.
func (s *Stream) FlushIfFull() {
	if len(s.Out) >= chunkSize {
		s.flush()
	}
}

func (s *Stream) flush() {
	pending := s.Out
	s.Out = s.Out[:0]
	if len(pending) == 0 {
		return
	}
	if _, err := s.sink.Write(pending); err != nil {
		Fail(err)
	}
}
