package hooks

import (
	"io"
	"strconv"

	"tetrisim/sim/engine"
	"tetrisim/sim/scan"
)

// A Run is an input, given to kit.Run in place of a plain one, that also sets the terms of
// the run and shows how it stands.
type Run struct {
	io.Reader
	Strict   bool
	Tells    bool         // the story is told, to the Listener
	Listener Listener     // may be nil
	OnUndo   func(func()) // if the run can be taken back, this is told what to do then
	Stream   scan.Stream
	Game
}

// A Game is how the current case stands, besides its boards.
type Game struct {
	Score int64
	Over  bool
}

// AddScore refuses a score that 64 bits cannot hold.
func (r *Run) AddScore(points int64) {
	sum := r.Score + points
	if (sum^r.Score)&(sum^points) < 0 {
		panic(Misuse("the score does not fit in 64 bits"))
	}
	r.Score = sum
	if engine.Tracing && r.Listener != nil {
		r.Listener(Event{Kind: Scored, N: points})
	}
}

// A Cursor is a kind of kit.Cursor.
type Cursor uint8

// The kinds of cursor.
const (
	Counted Cursor = iota // the number of rounds is given
	Ended                 // something ends them
	Keyed                 // each is a key
)

// A Misuse is the panic of a verb that cannot take its arguments.
type Misuse string

// NoKey is the misuse of Cursor.Key.
const NoKey = Misuse("there is a key only after Next, on a cursor from Keys, Line or Runs")

// AppendParts writes integers in decimal, and bytes and runes as characters.
func AppendParts(text []byte, parts []interface{}) []byte {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			if len(part) == 1 {
				text = append(text, part[0]) // no call
			} else {
				text = append(text, part...)
			}
		case int:
			text = appendNumber(text, int64(part))
		case int64:
			text = appendNumber(text, part)
		case byte:
			text = append(text, part)
		case rune:
			text = append(text, string(part)...)
		default:
			panic(Misuse("only integers, characters and strings can be printed"))
		}
	}
	return text
}

// appendNumber has no branch between one digit and two, since in a list of heights none could be predicted.
func appendNumber(text []byte, n int64) []byte {
	if n < 0 || n > 99 {
		return strconv.AppendInt(text, n, 10)
	}
	last := len(text) + int(n+128-10)>>7
	text = append(text, '0'+byte(n)/10, 0)[:last+1]
	text[last] = '0' + byte(n)%10
	return text
}

// KeyOf tells apart the calls of Distinct.
func KeyOf(promise string, parts []interface{}) string {
	key := []byte(promise)
	for i := range parts {
		key = AppendParts(append(key, 0), parts[i:i+1])
	}
	return string(key)
}
