package term

import "unicode"

// In win32-input-mode a Windows console sends each key event as CSI Vk;Sc;Uc;Kd;Cs;Rc _: its
// virtual key, scan code, character, whether it is down, the control keys and a repeat count.
// https://github.com/microsoft/terminal/tree/main/doc/specs, "Improved keyboard handling in Conpty"

const consoleAlt, consoleCtrl = 0x1 | 0x2, 0x4 | 0x8

var virtualKeys = map[int]Code{0x0d: Enter, 0x20: ' ', 0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down}

type consoleKeys struct {
	down map[uint8]bool // a repeat looks like a press
	text *Decoder       // for characters that come of no key, such as the terminal's replies
}

func (d *Decoder) consoleKey(parameters string) []Key {
	field := func(i int) int { return parameter(parameters, i, 0, 0) }
	virtual, char, isDown, controls := field(0), field(2), field(3) == 1, field(4)
	d.ReportsReleases = true
	if d.console.down == nil {
		d.console = consoleKeys{map[uint8]bool{}, new(Decoder)}
	}
	key := Key{virtualKeys[virtual], Release}
	switch {
	case virtual == 0 && isDown && char <= unicode.MaxASCII:
		keys := d.console.text.Feed([]byte{byte(char)})
		d.replies, d.console.text.replies = d.replies+d.console.text.replies, 0
		for _, typed := range keys {
			keys = append(keys, Key{typed.Code, Release})
		}
		return keys
	case 'A' <= virtual && virtual <= 'Z': // whatever the layout types
		key.Code = Code(unicode.ToLower(rune(virtual)))
	case key.Code == 0 && char <= unicode.MaxASCII:
		key.Code = Code(char)
	}
	if isDown {
		key.Stroke = map[bool]Stroke{false: Press, true: Repeat}[d.console.down[uint8(virtual)]]
	}
	d.console.down[uint8(virtual)] = isDown
	return withModifiers(key, controls&consoleCtrl != 0, controls&(consoleCtrl|consoleAlt) != 0)
}
