package term

import "unicode"

// In win32-input-mode a Windows console sends each key event as CSI Vk;Sc;Uc;Kd;Cs;Rc _: its
// virtual key, scan code, character, whether it is down, the control keys and a repeat count.
// https://github.com/microsoft/terminal/tree/main/doc/specs, "Improved keyboard handling in Conpty"

// The bits of the control keys.
const (
	rightAlt, leftAlt, rightCtrl, leftCtrl = 0x1, 0x2, 0x4, 0x8

	consoleAlt, consoleCtrl = rightAlt | leftAlt, rightCtrl | leftCtrl
	altGr                   = rightAlt | leftCtrl
)

var virtualKeys = map[int]Code{0x0d: Enter, 0x20: ' ', 0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down}

func (d *Decoder) consoleKey(parameters string) []Key {
	field := func(i int) int { return parameter(parameters, i, 0, 0) }
	virtual, char, isDown, controls := field(0), field(2), field(3) == 1, field(4)
	d.ReportsReleases = true
	isASCII := char <= unicode.MaxASCII
	if virtual == 0 && isDown && isASCII {
		return d.consoleText(byte(char))
	}
	key := Key{virtualKeys[virtual], Release}
	switch typesWithAltGr := controls&altGr == altGr && char >= ' '; {
	case typesWithAltGr && isASCII:
		key.Code, controls = Code(unicode.ToLower(rune(char))), 0
	case typesWithAltGr:
		key.Code = 0
	case 'A' <= virtual && virtual <= 'Z': // whatever the layout types
		key.Code = Code(unicode.ToLower(rune(virtual)))
	case key.Code == 0 && isASCII:
		key.Code = Code(char)
	}
	if _, wasDown := d.held[Code(virtual)]; isDown && wasDown { // a repeat looks like a press
		key.Stroke = Repeat
	} else if isDown {
		key.Stroke = Press
	}
	key.Code = d.asPressed(Code(virtual), key.Code, key.Stroke)
	return withModifiers(key, controls&consoleCtrl != 0, controls&(consoleCtrl|consoleAlt) != 0)
}

// consoleText takes a character that comes of no key, and so will have no release of its own.
func (d *Decoder) consoleText(char byte) []Key {
	if d.text == nil {
		d.text = new(Decoder)
	}
	keys := d.text.Feed([]byte{char})
	d.replies, d.text.replies = d.replies+d.text.replies, 0
	for _, typed := range keys {
		keys = append(keys, Key{typed.Code, Release})
	}
	return keys
}
