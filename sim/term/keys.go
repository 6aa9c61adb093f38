package term

import (
	"strconv"
	"strings"
	"unicode"
)

// A Code names a key: by its lower-case character, or by one of these.
type Code rune

// The keys that are no character. The arrows have the numbers of the keypad's in the kitty protocol.
const (
	CtrlC Code = 3
	Enter Code = '\r'
	Left  Code = 57417
	Right Code = 57418
	Up    Code = 57419
	Down  Code = 57420

	keypadEnter Code = 57414
)

// A Stroke is what happened to a key.
type Stroke uint8

// Only Press comes from a terminal that does not report releases.
const (
	Press Stroke = iota + 1
	Repeat
	Release
)

// A Key is one event from the keyboard.
type Key struct {
	Code   Code
	Stroke Stroke
}

// A Decoder turns a terminal's input into keys, however it is cut into reads.
type Decoder struct {
	ReportsReleases bool // the terminal has said that it speaks the kitty keyboard protocol

	state      decoderState
	parameters []byte
}

type decoderState uint8

const (
	inText decoderState = iota
	afterEscape
	inSequence // after ESC [ or ESC O
)

const (
	escape        = 0x1b
	maxParameters = 32 // bytes; a longer sequence is no key

	ctrlModifier   = 4
	eventTypesFlag = 2
)

// Feed returns the keys that those bytes complete.
func (d *Decoder) Feed(input []byte) (keys []Key) {
	for _, c := range input {
		switch {
		case c == escape:
			d.state = afterEscape
		case d.state == afterEscape && (c == '[' || c == 'O'):
			d.state, d.parameters = inSequence, d.parameters[:0]
		case d.state == inSequence && ' ' <= c && c < '@':
			if len(d.parameters) <= maxParameters {
				d.parameters = append(d.parameters, c)
			}
		case d.state == inSequence && '@' <= c && c <= '~':
			d.state = inText
			if key, ok := d.sequence(c); ok {
				keys = append(keys, key)
			}
		default:
			if d.state = inText; c == '\n' {
				c = byte(Enter)
			}
			if c <= unicode.MaxASCII {
				keys = append(keys, Key{Code(unicode.ToLower(rune(c))), Press})
			}
		}
	}
	return keys
}

var finalCodes = map[byte]Code{'A': Up, 'B': Down, 'C': Right, 'D': Left}

// sequence reads "code ; modifiers : event", in which any number may be missing.
func (d *Decoder) sequence(final byte) (key Key, ok bool) {
	parameters := string(d.parameters)
	if flags, isReply := strings.CutPrefix(parameters, "?"); isReply {
		if final == 'u' {
			d.ReportsReleases = parameter(flags, 0, 0, 0)&eventTypesFlag != 0
		}
		return key, false
	}
	key = Key{finalCodes[final], Stroke(parameter(parameters, 1, 1, int(Press)))}
	if final == 'u' {
		key.Code = Code(unicode.ToLower(rune(parameter(parameters, 0, 0, 0))))
	}
	switch modifiers := parameter(parameters, 1, 0, 1) - 1; {
	case key.Code == keypadEnter:
		key.Code = Enter
	case key.Code == 'c' && modifiers&ctrlModifier != 0:
		key.Code = CtrlC
	}
	return key, key.Code != 0 && Press <= key.Stroke && key.Stroke <= Release && len(parameters) <= maxParameters
}

// parameter returns part j of field i, or else the default.
func parameter(parameters string, i, j, otherwise int) int {
	if fields := strings.Split(parameters, ";"); i < len(fields) {
		if parts := strings.Split(fields[i], ":"); j < len(parts) {
			if n, err := strconv.ParseUint(parts[j], 10, 21); err == nil {
				return int(n)
			}
		}
	}
	return otherwise
}
