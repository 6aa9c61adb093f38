package tape

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/notation"
	"tetrisim/sim/kit"
)

// No run makes more choices; a file that would is reading without end.
const maxChoices = 1 << 24

// A writer is an verbs.Input that writes each item instead of reading it. It takes its
// choices from a hint for as long as that fits, and otherwise from its chooser.
type writer struct {
	*Problem
	progress
	scene
	io      *kit.IO
	game    *hooks.Game
	cases   *kit.Cursor // the kit's own, which starts each case
	waived  waivers
	hint    []choice
	chooser *chooser // nil for the plainest choices
	pads    bool     // keys go on past the hint, or past what was planned
	stops   bool     // every list ends as soon as it may
	journal []oldCursor
	stamp   int // of the latest snapshot
	lists   map[string]*notation.Names
}

// progress is what a snapshot restores by copying. Its slices only grow.
type progress struct {
	tape  []choice
	text  []byte
	holes []hole
	open  []*cursor // made in this case

	lineStart, wantsLine bool
	gap                  string
	rounds               int // lists that are between their first round and their end
	caseNumber           int
	repeats              int     // the rounds of the first Repeat that has an end
	shapeSites           []int32 // that have been read in this case
}

// A hole is where a cursor's count or keys will stand.
type hole struct {
	at     int
	cursor *cursor
}

func (p *Problem) newWriter(waived waivers) *writer {
	w := &writer{Problem: p, waived: waived, lists: map[string]*notation.Names{}}
	w.lineStart, w.gap = true, " "
	return w
}

func (w *writer) start(io *kit.IO, st *hooks.Run) {
	w.io, w.game, w.cases = io, &st.Game, io.Repeat(kit.NoLimit)
	w.machine.Start(io, st, w)
}

func reject(format string, args ...any) { panic(hooks.Misuse(fmt.Sprintf(format, args...))) }

func (w *writer) site() int32 { return int32(w.machine.Site()) }

func (w *writer) record(c choice) {
	if len(w.tape) == maxChoices {
		reject("the file reads more than %d items, and may never stop", maxChoices)
	}
	if w.locked {
		c.flags, w.locked = c.flags|afterLock, false
	}
	w.tape = append(w.tape, c)
}

// hinted takes the hint's item for this read, if it has one before its next round.
func (w *writer) hinted() (c choice, ok bool) {
	site := w.site()
	for i := 0; i < len(w.hint) && w.hint[i].role == item && i < 64; i++ {
		if w.hint[i].site == site {
			c, w.hint = w.hint[i], w.hint[i+1:]
			return c, c.value != redrawn
		}
	}
	return c, false
}

// isShape reports whether this read is the first at its site, and outside any round.
func (w *writer) isShape() bool {
	if w.rounds > 0 || slices.Contains(w.shapeSites, w.site()) {
		return false
	}
	w.shapeSites = append(w.shapeSites, w.site())
	return true
}

func (w *writer) number(what string, least, most int, isLimit bool) int {
	if most < least {
		reject("the input leaves no room for %s", what)
	}
	c, ok := w.hinted()
	shape := w.isShape()
	w.noteNumber(w.site(), what, least, most)
	if fixed, isFixed := w.fixed[w.site()]; isFixed && w.waived.promises == nil {
		c.value = fixed
	} else if !ok && w.chooser != nil {
		c.value = w.chooser.number(w.site(), least, most, shape)
	}
	if !isLimit || !w.waived.limits {
		c.value = min(c.value, most)
	}
	c = choice{value: max(c.value, least), site: w.site()}
	if shape {
		c.flags = isShape
		w.sizes.noteRange(c.site, least, most)
	}
	w.record(c)
	w.separate()
	w.text = strconv.AppendInt(w.text, int64(c.value), 10)
	return c.value
}

func (w *writer) Int(what string, least, most int) int { return w.number(what, least, most, false) }

func (w *writer) Size(what string, least, most int) int { return w.number(what, least, most, true) }

func (w *writer) names(text string) *notation.Names {
	if w.lists[text] == nil {
		w.lists[text] = notation.ParseNames(text)
	}
	return w.lists[text]
}

// spelled is the name at a place in a list. Past its end lie the other characters of an open one.
func spelled(names *notation.Names, place int) string {
	if other := place - len(names.List); names.Open && other > ' ' && other < 256 && other != ',' {
		return string([]byte{byte(other)})
	}
	return names.List[max(0, min(place, len(names.List)-1))]
}

func placeOf(names *notation.Names, c byte) int {
	if place := names.Index[c]; place >= 0 {
		return int(place)
	}
	return len(names.List) + int(c)
}

func (w *writer) place(names *notation.Names) int {
	c, ok := w.hinted()
	if !ok && w.chooser != nil {
		c.value = w.chooser.name(w.site(), names)
	}
	c.value = max(c.value, 0)
	if !names.Open {
		c.value = min(c.value, len(names.List)-1)
	}
	w.record(choice{value: c.value, site: w.site()})
	w.write(spelled(names, c.value))
	return c.value
}

func (w *writer) Choice(_, names string) int { return w.place(w.names(names)) }

func (w *writer) Name(_, names string) string {
	return spelled(w.names(names), w.place(w.names(names)))
}

func (w *writer) Char(what, chars string) byte { return w.Name(what, chars)[0] }

func (w *writer) Word(_, chars string, least, most int) string {
	c, ok := w.hinted()
	names, places := w.names(chars), []int16(nil)
	if ok {
		places = c.grid.cells
	} else if w.chooser != nil {
		places = w.chooser.word(w.site(), names, least, most, w.rounds > 0)
	}
	if !w.waived.limits {
		places = places[:min(len(places), most)]
	}
	places = append(places[:len(places):len(places)], make([]int16, max(0, max(1, least)-len(places)))...)
	var word strings.Builder
	for _, place := range places {
		word.WriteString(spelled(names, int(place)))
	}
	w.record(choice{grid: &grid{cells: places}, site: w.site()})
	w.write(word.String())
	return word.String()
}

// grid writes one. A hinted grid of another size keeps its bottom left corner.
func (w *writer) grid(rows, cols int, cells, form string, draw func(colors int) []int16) []int16 {
	if rows < 1 || cols < 1 || rows > kit.MaxSide || cols > kit.MaxSide {
		reject("expected a picture with sides of 1 to %d, found %d by %d", kit.MaxSide, rows, cols)
	}
	spelling := notation.ParseGrid(cells, form)
	g := &grid{cols, make([]int16, rows*cols)}
	if c, ok := w.hinted(); ok {
		old := c.grid
		for row, from := rows-1, len(old.cells)-old.cols; row >= 0 && from >= 0; row, from = row-1, from-old.cols {
			copy(g.cells[row*cols:][:cols], old.cells[from:][:old.cols])
		}
	} else if w.chooser != nil {
		g.cells = draw(len(spelling.Cells[0]) - 1)
	}
	w.record(choice{grid: g, site: w.site()})
	w.wantsLine = w.wantsLine || strings.HasSuffix(form, "\n")
	w.separate()
	colors := make([]byte, cols)
	for row := range rows {
		for col := range colors {
			colors[col] = byte(g.cells[row*cols+col])
		}
		w.text = spelling.AppendRow(w.text, colors)
	}
	w.lineStart = strings.HasSuffix(form, "\n")
	if strings.HasSuffix(form, " ") && !spelling.HasBlank {
		w.text = w.text[:len(w.text)-1]
	}
	return g.cells
}

func (w *writer) Picture(_ string, rows, cols int, cells, form string) string {
	var picture strings.Builder
	for i, color := range w.grid(rows, cols, cells, form, func(int) []int16 { return w.chooser.picture(rows, cols) }) {
		if i > 0 && i%cols == 0 {
			picture.WriteByte('/')
		}
		picture.WriteByte(".#"[min(color, 1)])
	}
	return picture.String()
}

func (w *writer) ReadBoard(_ string, board *kit.Board, cells, form string) {
	rows, cols := board.Rows(), board.Cols()
	colors := w.grid(rows, cols, cells, form, func(colors int) []int16 { return w.chooser.board(rows, cols, colors) })
	board.Empty()
	for i, color := range colors {
		if color != 0 {
			board.Set(i/cols, i%cols, int(color))
		}
	}
}

func (w *writer) Expect(text string) {
	w.lineStart = w.lineStart || strings.HasPrefix(text, "\n") || strings.HasPrefix(text, " ")
	w.write(text)
	w.lineStart = strings.HasSuffix(text, "\n") || strings.HasSuffix(text, " ")
}

func (w *writer) SkipLoneNumber() {}

func (w *writer) NewLine() { w.wantsLine = true }

func (w *writer) Gap(text string) {
	w.gap = text
	if len(w.open) > 0 && w.open[len(w.open)-1].counted != "" {
		w.open[len(w.open)-1].separator = text
	}
}

func (w *writer) separate() {
	if w.wantsLine && !w.lineStart {
		w.text = append(w.text, '\n')
	} else if !w.lineStart {
		w.text = append(w.text, w.gap...)
	}
	w.lineStart, w.wantsLine, w.gap = false, false, " "
}

func (w *writer) write(text string) {
	w.separate()
	w.text = append(w.text, text...)
}

func (w *writer) Promise(kept bool, promise string) {
	if !kept && !w.waived.promises[promise] {
		panic(hooks.Misuse("the promise that " + promise))
	}
}

func (w *writer) Require(ok bool, parts ...any) {
	if !ok {
		panic(hooks.Misuse("the requirement: " + strings.Join(strings.Fields(fmt.Sprintln(parts...)), " ")))
	}
}

// input fills in the holes, once the file has ended.
func (w *writer) input() *Input {
	text, from := make([]byte, 0, len(w.text)+16*len(w.holes)), 0
	for _, h := range w.holes {
		text, from = h.cursor.appendTo(append(text, w.text[from:h.at]...)), h.at
	}
	text = append(text, w.text[from:]...)
	if !w.lineStart {
		text = append(text, '\n')
	}
	return &Input{Text: text, problem: w.Problem, tape: w.tape, waived: w.waived, hidden: w.hidden}
}

// replay makes the input that comes nearest to a tape, if that is valid.
func (in *Input) replay(tape []choice, c *chooser) (made *Input) {
	for _, pads := range []bool{false, true} {
		w := in.problem.newWriter(in.waived)
		w.hint, w.pads, w.chooser, w.stops = tape, pads, c, true
		if c != nil {
			c.scene = &w.scene
		}
		in.problem.run(nil, w.scene.listen, func(io *kit.IO, st *hooks.Run) {
			w.start(io, st)
			if _, fault := w.machine.Run(); fault == nil {
				w.drainKeys()
				made = w.input()
			}
		})
		if made != nil || !w.ranOutOfKeys {
			break
		}
	}
	return made
}
