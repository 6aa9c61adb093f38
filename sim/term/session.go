package term

import (
	"os"
	"slices"
)

const (
	// The alternate screen, no cursor, and the kitty protocol with a query of whether it took.
	enterSequence = "\x1b[?1049h\x1b[?25l\x1b[>11u\x1b[?u\x1b[c"
	// The protocol is popped first: each screen has its own stack.
	leaveSequence = "\x1b[<u\x1b[?25h\x1b[?1049l"
)

// A Session has the terminal to itself, in raw mode, until Close.
type Session struct {
	Input   <-chan []byte    // closed when the terminal is gone
	Resized <-chan os.Signal // the size may have changed

	out     *os.File
	restore func()
}

// Open takes over the terminal. It goes on reading it for as long as the process lives.
func Open(in, out *os.File) (*Session, error) {
	restore, err := makeRaw(in, out)
	if err != nil {
		return nil, err
	}
	input, resized := make(chan []byte), make(chan os.Signal, 1)
	watchSize(out, resized)
	go func() {
		defer close(input)
		for buffer := make([]byte, 256); ; {
			n, err := in.Read(buffer)
			if err != nil {
				return
			}
			input <- slices.Clone(buffer[:n])
		}
	}()
	out.WriteString(enterSequence)
	return &Session{input, resized, out, restore}, nil
}

// Size is the window's, or 24 by 80 if the terminal does not tell.
func (s *Session) Size() (rows, cols int) {
	rows, cols, err := size(s.out)
	if err != nil || rows == 0 || cols == 0 {
		return 24, 80
	}
	return rows, cols
}

// Close gives the terminal back as it was, and discards unread input.
func (s *Session) Close() {
	s.out.WriteString(leaveSequence)
	s.restore()
}
