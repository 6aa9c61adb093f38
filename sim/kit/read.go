package kit

import (
	"fmt"
	"strconv"
	"strings"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/scan"
)

// NoLimit is the upper limit to give where the statement has none.
const NoLimit = 1<<31 - 1

// Int reads an integer in the range that the rules can take. Like every read it is told what
// the item is, for errors.
func (io *IO) Int(what string, least, most integer) integer {
	// The common case: a few digits and a separator, all in the buffer.
	if in := io.in; len(in.Rest) > 9 && io.listener == nil {
		first, rest := in.Rest[0], in.Rest
		if scan.IsGap[first] {
			rest = rest[1:]
		}
		n, digits := 0, 1
		if most > 9 {
			n, digits = scan.LeadingDigits(rest)
		} else {
			n = int(rest[0] - '0') // read any earlier, it splits LeadingDigits' one load into eight
		}
		isWhole := digits > 0 && scan.IsGap[rest[digits]]
		if isWhole && least <= integer(n) && integer(n) <= most {
			in.Rest, io.begun = rest[digits:], true
			if first == '\n' {
				in.Line++
			}
			return integer(n)
		}
	}
	n := integer(io.number(what, int64(least), int64(most)))
	io.noteNumber(what, n)
	return n
}

// Size reads an integer that the statement limits to that range. The solver takes any that is
// not negative as well.
func (io *IO) Size(what string, least, most integer) integer {
	n := io.limited(what, least, most)
	if int64(integer(n)) != n {
		io.in.Failf("expected %s, found a number too large for this system", what)
	}
	io.noteNumber(what, integer(n))
	return integer(n)
}

func (io *IO) limited(what string, least, most integer) int64 {
	lowest := int64(0)
	if least < 0 {
		lowest = -scan.MaxCount
	}
	n := io.number(what, lowest, scan.MaxCount)
	io.checkLimit(what, n, least, most)
	return n
}

func (io *IO) checkLimit(what string, n int64, least, most integer) {
	isPast := n < int64(least) || n > int64(most) && most != NoLimit
	if io.run.Strict && isPast {
		limit := fmt.Sprint(least, " to ", most)
		if most == NoLimit {
			limit = fmt.Sprint("at least ", least)
		}
		io.in.Failf("the input breaks the limit on %s (%s) with %d", what, limit, n)
	}
}

// begin ends the run without an answer if the input is empty.
func (io *IO) begin() {
	if io.begun {
		return
	}
	io.begun = true
	if !io.run.Strict && !io.in.More() {
		panic(noInput{})
	}
}

// Choice reads one of the names, and returns its place among them. They are characters, as in
// "IJLOSTZ", or words with spaces between.
func (io *IO) Choice(what, names string) integer {
	// Inlined in the caller, this compares with a constant.
	return io.choose(what, names, io.entry(names).text == names)
}

// Name is Choice, but returns the name as the list spells it.
func (io *IO) Name(what, names string) string {
	i := io.Choice(what, names)
	return io.entry(names).names.List[i]
}

// Char is Name for single characters. If they end in "...", any other is read too.
func (io *IO) Char(what, chars string) byte {
	if strings.HasSuffix(chars, scan.AnythingElse) && io.in.More() && io.parse(chars).Index[io.in.Rest[0]] < 0 {
		c := io.in.Rest[0]
		_, size := io.in.Peek(0)
		io.noteText(what, string(io.in.Take(size)))
		return c
	}
	return io.Name(what, chars)[0]
}

// entry is where a list is kept once it is parsed. It may hold another.
func (io *IO) entry(names string) *namesEntry { return &io.names[len(names)%len(io.names)] }

func (io *IO) parse(names string) *scan.Names {
	entry := io.entry(names)
	if entry.text == names && entry.names != nil {
		return entry.names
	}
	if io.spare.names == nil {
		io.spare.names = map[string]*scan.Names{}
	}
	if io.spare.names[names] == nil {
		io.spare.names[names] = scan.ParseNames(names)
	}
	*entry = namesEntry{names, io.spare.names[names]}
	return entry.names
}

// choose first tries the common case: a short name after one separator at most, all in the buffer.
func (io *IO) choose(what, names string, isParsed bool) integer {
	if !isParsed || len(io.in.Rest) < 9 {
		return io.chooseSlowly(what, names)
	}
	in, n := io.in, io.entry(names).names
	first, rest, i, size := in.Rest[0], in.Rest, -1, 1
	if scan.IsGap[first] {
		rest = rest[1:]
	}
	if n.Longest > 1 {
		if i, size = n.MatchShort(rest); !scan.IsGap[rest[size&7]] {
			return io.chooseSlowly(what, names)
		}
	} else if !n.Words || rest[1] < 'A' && rest[0] > '9' { // so it cannot run into what follows
		i = int(n.Index[rest[0]]) // read any earlier, it splits MatchShort's one load into eight
	}
	if i < 0 || io.listener != nil {
		return io.chooseSlowly(what, names)
	}
	in.Rest = rest[size:]
	if first == '\n' {
		in.Line++
	}
	return integer(i)
}

func (io *IO) chooseSlowly(what, names string) integer {
	n := io.parse(names)
	io.begun = true
	io.in.More()
	ahead := n.Longest
	if n.Words {
		ahead++
	}
	i := n.Match(io.in.WordAhead(0, ahead))
	if i >= 0 {
		io.in.Take(len(n.List[i]))
	} else {
		word := io.in.Word()
		number, isNumber := scan.ParseInteger(word) // as in +90
		i = n.Match(strconv.AppendInt(nil, number, 10))
		if isListed := i >= 0 && n.List[i] == strconv.FormatInt(number, 10); !isNumber || !n.Words || !isListed {
			io.in.Reject(n.Describe(what), word)
		}
	}
	io.noteText(what, n.List[i])
	return integer(i)
}

// Word reads a word made of those characters, whose length the statement limits.
func (io *IO) Word(what, chars string, least, most integer) string {
	return io.endWord(what, io.appendWord(nil, what, chars), least, most)
}

func (io *IO) appendWord(word []byte, what, chars string) []byte {
	n := io.parse(chars)
	io.begun = true
	if !io.in.More() {
		io.in.Reject(n.Describe(what), nil)
	}
	for part := io.in.Word(); len(part) > 0; part = io.in.Word() {
		word = append(word, io.spell(what, n, part, len(word))...)
	}
	return word
}

func (io *IO) endWord(what string, word []byte, least, most integer) string {
	io.checkLimit("the length of the word", int64(len(word)), least, most)
	io.noteText(what, string(word))
	return string(word)
}

// spell checks part of a word that is kept after so many characters, and rewrites it as the list spells it.
func (io *IO) spell(what string, n *scan.Names, part []byte, kept int) []byte {
	for i, c := range part {
		if n.Index[c] >= 0 {
			part[i] = n.Spelling[c]
		} else if !n.Open {
			io.in.Reject(n.Describe(what), part[i:])
		}
	}
	if kept+len(part) > scan.MaxHeldKeys {
		io.in.Failf("expected at most %d keys, found more", scan.MaxHeldKeys)
	}
	return part
}

// Expect reads that fixed text. Spaces and line breaks in it stand for any separators.
func (io *IO) Expect(text string) {
	io.begun = true
	for _, word := range strings.FieldsFunc(text, scan.IsSeparator) {
		if !io.in.More() || !strings.EqualFold(string(io.in.WordAhead(0, len(word))), word) {
			io.in.Reject(strconv.Quote(word), io.in.Word())
		}
		io.in.Take(len(word))
	}
}

// NewLine tells the generator that the next item starts a line. The solver takes any separators,
// but there the item may not touch a number.
func (io *IO) NewLine() {
	if io.touch.line != 0 {
		io.refuseTouch()
	}
}

// Gap tells the generator to write that text, and not a space, before the next item of the line.
func (io *IO) Gap(text string) {}

func (io *IO) noteNumber(what string, n integer) {
	if engine.Tracing && io.listener != nil {
		io.listener(hooks.Event{Kind: hooks.Read, Text: what, Item: hooks.Item{Number: int(n), IsNumber: true}})
	}
}

func (io *IO) noteText(what, text string) {
	if engine.Tracing && io.listener != nil {
		io.listener(hooks.Event{Kind: hooks.Read, Text: what, Item: hooks.Item{Text: text}})
	}
}
