package tape

import (
	"math"
	"strconv"
	"strings"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/verbs"
	"tetrisim/sim/internal/notation"
	"tetrisim/sim/kit"
)

// redrawn, as the value of a hint, asks for a new one.
const redrawn = math.MinInt

// A replay adds at most so many keys in a row to finish a piece.
const maxPadding = 200

// A cursor decides at each round whether to go on. Its count, or its keys, are written afterwards.
type cursor struct {
	w           *writer
	site        int32
	least, most int
	isInner     bool // it was made within a round
	end         string
	names       *notation.Names // of its keys
	counted     string          // those that Runs writes with a count, and then a space
	separator   string
	planned     int // or -1. It outlasts a snapshot, or the best try would be a short plan.
	stamp       int
	cursorState
}

type cursorState struct {
	rounds int
	ended  bool
	keys   []byte
	padded int
}

type oldCursor struct {
	*cursor
	state cursorState
}

func (w *writer) newCursor(least, most int) *cursor {
	c := &cursor{w: w, site: w.site(), least: least, most: most, isInner: w.rounds > 0}
	c.planned = -1
	if w.waived.limits {
		c.most = math.MaxInt
	}
	w.rankOf(c.site)
	w.open = append(w.open, c)
	return c
}

func (w *writer) inHole(c *cursor) *cursor {
	w.separate()
	w.holes = append(w.holes, hole{len(w.text), c})
	return c
}

func (w *writer) Count(what string, least, most int) verbs.Cursor {
	if most < least {
		reject("the input leaves no room for %s", what)
	}
	return w.inHole(w.newCursor(least, most))
}

func (w *writer) Repeat(rounds int) verbs.Cursor {
	if w.repeats == 0 && rounds < kit.NoLimit {
		w.repeats = rounds
	}
	return &repeat{w: w, total: rounds}
}

func (w *writer) Until(what, end string, least, most int) verbs.Cursor {
	c := w.newCursor(least, most)
	c.end = end
	return c
}

func (w *writer) Keys(what, keys string, least, most int) verbs.Cursor {
	c := w.newCursor(least, most)
	c.names = w.names(keys)
	if w.chooser != nil {
		w.chooser.keyCount = len(c.names.List)
	}
	return w.inHole(c)
}

func (w *writer) Line(what, keys string, least, most int) verbs.Cursor {
	w.wantsLine = w.wantsLine || w.gap == " "
	c := w.Keys(what, keys, least, most)
	w.text, w.lineStart = append(w.text, '\n'), true
	return c
}

func (w *writer) Runs(what, counted, plain string, least, most int) verbs.Cursor {
	c := w.Keys(what, counted+plain, least, most).(*cursor)
	c.counted, c.separator = counted+" ", " "
	return c
}

// appendTo writes what stands in the cursor's hole.
func (c *cursor) appendTo(text []byte) []byte {
	if c.names == nil {
		return strconv.AppendInt(text, int64(max(c.rounds, c.least)), 10)
	} else if c.counted == "" {
		return append(text, c.keys...)
	}
	for i, run := 0, 1; i < len(c.keys); i, run = i+run, 1 {
		if i > 0 {
			text = append(text, c.separator...)
		}
		text = append(text, c.keys[i])
		if strings.IndexByte(c.counted, c.keys[i]) >= 0 {
			for i+run < len(c.keys) && c.keys[i+run] == c.keys[i] {
				run++
			}
			text = strconv.AppendInt(text, int64(run), 10)
		}
	}
	return text
}

// change comes before any, so that a snapshot can take it back.
func (c *cursor) change() {
	if w := c.w; c.stamp != w.stamp {
		c.stamp, w.journal = w.stamp, append(w.journal, oldCursor{c, c.cursorState})
	}
}

// hinted takes the hint's next answer for this cursor, passing over what lay inside its last round.
func (c *cursor) hinted() (answer choice, ok bool) {
	w, rank := c.w, c.w.rankOf(c.site)
	for i, other := range w.hint {
		if other.role != item && other.site == c.site {
			w.hint = w.hint[i+1:]
			return other, true
		} else if other.role != item && other.rank < rank {
			break
		}
	}
	return answer, false
}

// goesOn decides where the hint does not.
func (c *cursor) goesOn(isCase bool) bool {
	switch w := c.w; {
	case c.names != nil && w.pads:
		c.padded++
		return c.padded < maxPadding
	case w.stops:
		w.ranOutOfKeys = w.ranOutOfKeys || c.names != nil
		return false
	case isCase && c.plan(isCase) > 10_000 && w.chooser.Cases == 0 && len(w.tape) > maxTape:
	case c.rounds < c.plan(isCase):
		return !w.game.Over || isCase || w.chooser.playsOnWhenOver()
	}
	c.w.ranOutOfKeys = c.w.ranOutOfKeys || c.names != nil
	return false
}

func (c *cursor) plan(isCase bool) int {
	if c.planned < 0 {
		c.planned = max(c.least, min(c.most, c.w.chooser.length(c, isCase)))
	}
	return c.planned
}

func (c *cursor) Next() bool { return c.advance(0) }

func (c *cursor) advance(flags flags) bool {
	w := c.w
	if c.ended {
		return false
	}
	c.change()
	answer, isHinted := c.hinted()
	more := answer.role == round
	if !isHinted || !more && c.names != nil && w.pads {
		more, isHinted = c.goesOn(flags == startsCase), false
	} else {
		c.padded = 0
	}
	more = (more || c.rounds < c.least) && c.rounds < c.most
	if !more {
		c.close(flags)
		return false
	}
	c.rounds++
	if c.rounds == 1 && flags != startsCase {
		w.rounds++
	}
	if c.names != nil {
		flags |= isKey
		if w.chooser != nil && (!isHinted || answer.value == redrawn) {
			answer.value = w.chooser.name(c.site, c.names)
		}
		w.press(answer.value)
		c.keys = append(c.keys, spelled(c.names, answer.value)[0])
	}
	w.record(choice{value: answer.value, site: c.site, role: round, rank: w.rankOf(c.site), flags: flags})
	return true
}

func (c *cursor) close(flags flags) {
	w := c.w
	c.ended = true
	if c.rounds > 0 && flags != startsCase {
		w.rounds = max(0, w.rounds-1)
	}
	w.record(choice{site: c.site, role: end, rank: w.rankOf(c.site)})
	words, _ := notation.ParseEnd(c.end)
	if len(words) > 0 {
		w.wantsLine = w.wantsLine || !c.isInner
		w.write(strings.Join(words, " "))
	}
	w.wantsLine = w.wantsLine || c.end == notation.EndOfLine
}

func (c *cursor) NextCase() bool {
	c.w.drainKeys()
	if !c.advance(startsCase) {
		return false
	}
	c.w.beginCase()
	return true
}

func (w *writer) beginCase() {
	w.open, w.rounds, w.shapeSites, w.wantsLine = nil, 0, nil, true
	w.caseNumber++
	w.cases.NextCase()
}

// drainKeys writes the keys that the file leaves unused.
func (w *writer) drainKeys() {
	pads, over := w.pads, w.game.Over
	w.pads, w.game.Over = false, true
	for _, c := range w.open {
		for c.names != nil && c.Next() {
		}
	}
	w.pads, w.game.Over = pads, over
}

func (c *cursor) Key() byte {
	if len(c.keys) == 0 {
		panic(hooks.NoKey)
	}
	return c.keys[len(c.keys)-1]
}

func (c *cursor) Number() int { return c.rounds }

// Left makes true a promise that no key is left. Otherwise it goes by the plan or the hint.
func (c *cursor) Left() (left int) {
	w := c.w
	c.change()
	switch {
	case c.ended:
	case c.names != nil && w.inPromise() && c.rounds >= c.least && len(w.waived.promises) == 0:
		c.close(0)
	case !w.stops:
		return c.plan(false) - c.rounds
	}
	for i := 0; !c.ended && i < len(w.hint) && (w.hint[i].site != c.site || w.hint[i].role == round); i++ {
		if w.hint[i].site == c.site {
			left++
		}
	}
	return left
}

// A repeat reads nothing, and so has no choice.
type repeat struct {
	w             *writer
	total, rounds int
}

func (r *repeat) Next() bool {
	if r.rounds >= r.total {
		return false
	}
	r.w.machine.OnUndo(func() { r.rounds-- })
	r.rounds++
	return true
}

func (r *repeat) NextCase() bool {
	r.w.drainKeys()
	if !r.Next() {
		return false
	}
	r.w.beginCase()
	return true
}

func (r *repeat) Key() byte   { panic(hooks.NoKey) }
func (r *repeat) Number() int { return r.rounds }
func (r *repeat) Left() int   { return max(0, r.total-r.rounds) }
