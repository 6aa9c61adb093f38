package term

import (
	"os"
	"slices"
	"time"
)

const (
	// The alternate screen, no cursor, focus reports, and the kitty protocol with a query of whether it took.
	enterSequence = "\x1b[?1049h\x1b[?25l\x1b[?1004h" + enterSystem + "\x1b[>15u\x1b[?u" + attributesQuery
	// The protocol is popped before the screen is left: each screen has its own stack.
	leaveSequence   = "\x1b[?1004l" + leaveSystem + "\x1b[<u\x1b[?25h\x1b[?1049l"
	attributesQuery = "\x1b[c"

	firstReplyWait = time.Second     // from the start, for a terminal that has said nothing yet
	lastReplyWait  = 3 * time.Second // for one that is known to reply
	escapeWait     = 100 * time.Millisecond
)

// A Session has the terminal to itself, in raw mode, until Close.
type Session struct {
	Input   <-chan []byte    // closed when the terminal is gone
	Resized <-chan os.Signal // the size may have changed
	Resumed <-chan os.Signal // the process was stopped from outside, and goes on; call Reenter

	in, out       *os.File
	restore       func()
	decoder       Decoder
	queries       int
	entered, read time.Time
}

// Open takes over the terminal. It goes on reading it for as long as the process lives.
func Open(in, out *os.File) (*Session, error) {
	input, resized, resumed := make(chan []byte), make(chan os.Signal, 1), make(chan os.Signal, 1)
	s := &Session{Input: input, Resized: resized, Resumed: resumed, in: in, out: out}
	if err := s.enter(); err != nil {
		return nil, err
	}
	watchSize(out, resized)
	watchResume(resumed)
	go func() {
		defer close(input)
		for buffer := make([]byte, 256); ; {
			n, err := readKeys(in, buffer)
			if err != nil {
				return
			}
			input <- slices.Clone(buffer[:n])
		}
	}()
	return s, nil
}

func (s *Session) enter() error {
	restore, err := makeRaw(s.in, s.out)
	if err != nil {
		return err
	}
	if s.restore == nil {
		s.restore = restore
	}
	s.out.WriteString(enterSequence)
	s.queries, s.entered = s.queries+1, time.Now()
	return nil
}

// Keys decodes what came from Input, and reports whether their releases will follow.
func (s *Session) Keys(input []byte) (keys []Key, releases bool) {
	if time.Since(s.read) > escapeWait {
		s.decoder.endEscape()
	}
	s.read = time.Now()
	return s.decoder.Feed(input), s.decoder.ReportsReleases
}

// Size is the window's, or 24 by 80 if the terminal does not tell.
func (s *Session) Size() (rows, cols int) {
	rows, cols, err := size(s.out)
	if err != nil || rows == 0 || cols == 0 {
		return 24, 80
	}
	return rows, cols
}

// Close gives the terminal back as it was, and discards unread input. A key's release may still be
// on its way, so it waits for the reply to a query that is sent last.
func (s *Session) Close() {
	s.out.WriteString(leaveSequence)
	wait := time.Until(s.entered.Add(firstReplyWait))
	if s.decoder.ReportsReleases {
		s.out.WriteString(attributesQuery)
		s.queries, wait = s.queries+1, lastReplyWait
	}
	for timeout, open := time.After(wait), true; open && s.decoder.replies < s.queries; {
		var input []byte
		select {
		case input, open = <-s.Input:
			s.decoder.Feed(input)
		case <-timeout:
			open = false
		}
	}
	s.queries, s.decoder.replies = 0, 0
	s.restore()
}

// Suspend gives the terminal back and stops the job, where the system can. Afterwards the screen is blank.
func (s *Session) Suspend() error {
	if !canSuspend {
		return nil
	}
	s.Close()
	stopJob(s.Resumed)
	return s.enter()
}

// Reenter takes the terminal again after someone else has had it. The screen is then blank.
func (s *Session) Reenter() error {
	s.out.WriteString(leaveSequence)
	return s.enter()
}

// Tone starts one and returns at once. It reports whether the system has tones.
func (s *Session) Tone(hertz int, length time.Duration) bool { return tone(s.out, hertz, length) }
