package solver

import (
	"io"
	"slices"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/lang"
)

// NoCommand stands for the command of a step that has read nothing.
const NoCommand = "-"

// A cutter ends a step with each round of a cursor, or else between two reads. A step's command is
// the items that it read. Where there are keys, only they are commands.
type cutter struct {
	next   hooks.Listener
	run    *hooks.Run
	naming string

	number   int64
	hasCases bool
	places   []hooks.Place
	numbers  [4]int // the latest that were read
	ofCase
	ofStep
}

type ofCase struct {
	shown                                hooks.Place
	isShown, hasKeys, hasRounds, stepped bool
	keys, keyLine                        int64
	live                                 engine.Piece
	dropped                              engine.Piece // since the last lock
	lockedTop                            int
}

type ofStep struct {
	cursor              hooks.Cursor
	inRound, happened   bool
	locked, wasOver     bool
	acted               bool // on a board
	justRead, isReading bool // cells are being set to what is read
	items               []hooks.Item
}

// A Naming is what a file's source tells of the words for its pieces and cells.
type Naming struct {
	Read string // what it calls the item that picks a piece
	hooks.Manner
}

// NamingOf looks that up.
func NamingOf(file *lang.File) Naming {
	return Naming{file.NamingRead(), hooks.Manner{Spelling: file.Spelling(), HasNotes: file.CallsVerb("IO.Note"), HasNumbers: file.CallsVerb("IO.Numbers")}}
}

// RunInSteps is kit.Run with a listener.
func RunInSteps(play func(*kit.IO), run *hooks.Run, out io.Writer, listener hooks.Listener, names Naming) error {
	c := &cutter{next: listener, run: run, naming: names.Read, number: 1}
	listener(hooks.Event{Kind: hooks.Spelled, Manner: &names.Manner})
	run.Listener, run.Tells = c.listen, true
	return kit.Run(func(io *kit.IO) {
		play(io)
		c.end()
	}, run, out)
}

func (c *cutter) listen(e hooks.Event) {
	isReading := e.Kind == hooks.CellSet && !c.hasRounds && !c.acted && (c.justRead || c.isReading) && slices.Contains(c.places, e.Place)
	if c.justRead = e.Kind == hooks.Read; isReading {
		c.show(e.Place)
		c.isReading, c.items = true, c.items[:0]
		return
	}
	if c.isReading && !c.justRead && e.Kind != hooks.Described {
		c.endReading(hooks.Event{Kind: hooks.BoardRead, Place: c.shown})
	}
	switch e.Kind {
	case hooks.Engine:
		c.observe(e.Place, e.Engine)
	case hooks.CaseBegan:
		c.beginCase()
	case hooks.RoundBegan, hooks.ListEnded:
		c.hasKeys = c.hasKeys || e.Cursor == hooks.Keyed
		c.cut(c.inRound && (c.cursor == hooks.Keyed || !c.hasKeys))
		c.cursor, c.inRound, c.hasRounds = e.Cursor, e.Kind == hooks.RoundBegan, true
	case hooks.Read, hooks.KeyRead:
		c.read(e)
	case hooks.Made:
		c.remember(e.Place)
		c.next(hooks.Event{Kind: hooks.Described, Place: e.Place, Look: &hooks.Look{IsTopless: c.isStandIn(e.Board)}})
	case hooks.Trying:
		c.catchUp(e.Place, e.Piece)
	case hooks.Dropped:
		c.dropped = e.Piece
		c.change(e)
	case hooks.CellSet, hooks.Copied, hooks.Removed, hooks.Fell, hooks.BoardTurned, hooks.Emptied:
		c.change(e)
	case hooks.BoardRead:
		if c.inRound {
			c.change(e)
		} else if slices.Contains(c.places, e.Place) {
			c.endReading(e)
		}
	case hooks.Scored:
		if e.N != 0 {
			c.report(engine.Event{Kind: engine.Scored, N: e.N})
		}
	case hooks.GameOver:
		c.next(e)
		c.report(c.ending())
	case hooks.Noted, hooks.Drawn, hooks.Printed:
		c.showAny()
		c.happened = true
		c.next(e)
	case hooks.Described:
		c.next(e)
	case hooks.Changing:
		if e.Place == c.shown {
			c.next(e)
		}
	}
}

// endReading shows a board that was read by itself, as no step.
func (c *cutter) endReading(e hooks.Event) {
	c.show(e.Place)
	c.next(e)
	c.next(hooks.Event{Kind: hooks.StepEnded, Line: c.run.Stream.Line})
	c.ofStep, c.stepped = ofStep{cursor: c.cursor, wasOver: c.wasOver}, true
}

func (c *cutter) change(e hooks.Event) {
	if slices.Contains(c.places, e.Place) {
		c.show(e.Place)
		c.happened, c.acted = true, true
		c.next(e)
	}
}

// isStandIn takes a tall board for a well with no top, unless its height was among the latest numbers read.
func (c *cutter) isStandIn(board *engine.Board) bool {
	const tall, hiddenRows = 200, 8
	if board == nil {
		return false
	}
	rows, _ := board.Size()
	return rows >= tall && !slices.ContainsFunc(c.numbers[:], func(n int) bool { return rows-hiddenRows <= n && n <= rows })
}

func (c *cutter) beginCase() {
	if c.hasCases {
		c.number++
		c.places = nil
	}
	c.hasCases, c.ofCase, c.inRound, c.wasOver = true, ofCase{}, false, false
}

// end tells of the last step, or of the one picture that a run without events has.
func (c *cutter) end() {
	isEventless := !c.stepped && !c.hasRounds && !c.hasCases && c.places != nil
	c.happened = c.happened || isEventless
	c.cut(c.inRound && !c.stepped)
}

// cut ends the step. One in which nothing happened is told only if it is a command, and the game is on.
func (c *cutter) cut(isCommand bool) {
	if c.happened || isCommand && !c.wasOver && c.places != nil {
		c.tell()
	}
	c.items, c.wasOver = c.items[:0], c.run.Over
}

func (c *cutter) tell() {
	c.showAny()
	command, line := c.command(), c.run.Stream.Line
	if len(command) > 0 && c.keys > 0 {
		line = c.keyLine
	}
	c.next(hooks.Event{Kind: hooks.StepEnded, Command: command, N: c.keys, Line: line})
	c.happened, c.acted, c.locked, c.stepped = false, false, false, true
}

func (c *cutter) command() []hooks.Item {
	switch {
	case c.inRound && c.hasKeys && c.cursor != hooks.Keyed:
		return nil
	case c.inRound && len(c.items) > 0:
		return slices.Clone(c.items)
	case !c.inRound && (c.hasRounds || !c.acted):
		return nil
	case len(c.items) > 0 && c.items[len(c.items)-1].IsNumber:
		return []hooks.Item{c.items[len(c.items)-1]}
	}
	return []hooks.Item{{Text: NoCommand}}
}

func (c *cutter) read(e hooks.Event) {
	if c.happened && !c.inRound || c.locked {
		c.cut(true)
	}
	c.items = append(c.items, e.Item)
	if e.Item.IsNumber {
		c.numbers = [...]int{e.Item.Number, c.numbers[0], c.numbers[1], c.numbers[2]}
	}
	if e.Kind == hooks.KeyRead {
		c.keys, c.keyLine = c.keys+1, e.Line
	}
	if e.Text == c.naming {
		c.next(hooks.Event{Kind: hooks.Picked, Item: e.Item})
	}
	c.next(e)
}

// A file that makes boards in a loop of its own has only so many remembered.
const maxPlaces = 8

func (c *cutter) remember(place hooks.Place) {
	if len(c.places) == maxPlaces {
		c.places = nil
	}
	c.places = append(c.places, place)
}

func (c *cutter) show(place hooks.Place) {
	if c.shown != place || !c.isShown {
		c.shown, c.isShown = place, true
		c.next(hooks.Event{Kind: hooks.Shown, N: c.number, Place: place, Places: c.places})
	}
}

// showAny is for an event that belongs to no board. A file may have none.
func (c *cutter) showAny() {
	if c.shown == (hooks.Place{}) && c.places != nil {
		c.show(c.places[0])
	} else {
		c.show(c.shown)
	}
}

func (c *cutter) observe(place hooks.Place, e engine.Event) {
	if !slices.Contains(c.places, place) { // it was made before the first case
		c.remember(place)
	}
	c.show(place)
	switch e.Kind {
	case engine.Appeared:
		if c.locked && !c.inRound && !c.hasRounds {
			c.cut(true)
		}
		c.live = e.Piece
	case engine.Moved:
		c.live = e.Piece
	case engine.Locked:
		c.live, c.dropped, c.locked, c.lockedTop = engine.Piece{}, engine.Piece{}, true, e.Piece.Top()
	}
	c.happened, c.acted = true, true
	c.next(hooks.Event{Kind: hooks.Engine, Place: place, Engine: e})
}

// catchUp makes up for a piece that the file placed by itself.
func (c *cutter) catchUp(place hooks.Place, piece engine.Piece) {
	if piece.Shapes != c.live.Shapes {
		c.observe(place, engine.Event{Kind: engine.Appeared, Piece: piece})
	} else if piece != c.live {
		c.observe(place, engine.Event{Kind: engine.Moved, Piece: piece})
	}
}

// ending is the engine's nearest event to a game that the file ends.
func (c *cutter) ending() engine.Event {
	const spawnRows = 2
	switch {
	case c.dropped.Shapes != nil && c.dropped.Top() < 0:
		return engine.Event{Kind: engine.AboveCeiling, Piece: c.dropped}
	case c.locked && c.lockedTop < spawnRows:
		return engine.Event{Kind: engine.ToppedOut, N: int64(max(c.lockedTop, 0))}
	}
	return engine.Event{Kind: engine.OutOfPieces}
}

// report gives an event that belongs to no board to the one that is shown.
func (c *cutter) report(e engine.Event) {
	c.showAny()
	c.happened = true
	c.next(hooks.Event{Kind: hooks.Engine, Place: c.shown, Engine: e})
}
