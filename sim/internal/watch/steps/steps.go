// Package steps cuts what the kit reports into the cases and steps that a watcher is told of.
package steps

import (
	"io"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/sparse"
	"tetrisim/sim/kit"
)

// A Watcher is a judge.Watcher.
type Watcher interface {
	sim.Observer
	Case(number int64, board *sim.Board)
	OpenCase(number int64, width int)
	Step(command ...any)
}

// A Detailed watcher is also told what events cannot carry.
type Detailed interface {
	// Begin gives the run, and what the file calls the item that picks a piece.
	Begin(st *hooks.Stage, naming string)
	// OpenWell follows OpenCase.
	OpenWell(*sparse.Well)
	// Item gives what was read, before the events that come of it.
	Item(what string, item any, isKey bool)
	// Changed says that cells were set, which is no event.
	Changed()
	// Ending comes before the event that ends a game.
	Ending(reason string)
}

// A cutter is a hooks.Onlooker. A step is a turn of a cursor, or else what happens between two
// reads, and its command is the items that it read. Where there are keys, only they are commands.
type cutter struct {
	watcher  Watcher
	detailed Detailed // may be nil
	game     *hooks.Game

	number    int64
	hasCases  bool
	places    []*place
	shown     *place // the one that the watcher knows
	keyed     bool   // this case has keys
	hasTurns  bool
	stepped   bool // in this case
	live      sim.Piece
	dropped   sim.Piece // since the last lock
	lockedTop int

	// Of the current step.
	kind                      hooks.Cursor
	inTurn, happened, printed bool
	locked, wasOver           bool
	items                     []any
}

// A place is a board or a well.
type place struct {
	*cutter
	board *sim.Board
	well  *sparse.Well
}

// Run is kit.Run with a watcher. It asks for the naming read only if the watcher wants it.
func Run(play func(*kit.IO), st *hooks.Stage, out io.Writer, watcher Watcher, naming func() string) error {
	c := &cutter{watcher: watcher, game: &st.Game, number: 1}
	c.detailed, _ = watcher.(Detailed)
	if c.detailed != nil {
		c.detailed.Begin(st, naming())
	}
	st.Onlooker = c
	return kit.Run(func(io *kit.IO) {
		play(io)
		c.end()
	}, st, out)
}

func (c *cutter) Case() {
	if c.hasCases {
		c.number++
		c.places = nil
	}
	c.hasCases, c.shown, c.inTurn, c.wasOver = true, nil, false, false
	c.keyed, c.hasTurns, c.stepped, c.live, c.dropped = false, false, false, sim.Piece{}, sim.Piece{}
}

// end tells of the last step, or of the one picture that a run without events has.
func (c *cutter) end() {
	c.happened = c.happened || !c.stepped && !c.hasTurns && !c.hasCases
	c.cut(c.inTurn && !c.stepped)
}

func (c *cutter) Turn(kind hooks.Cursor, more bool) {
	c.keyed = c.keyed || kind == hooks.Keyed
	c.cut(c.inTurn && (c.kind == hooks.Keyed || !c.keyed))
	c.kind, c.inTurn, c.hasTurns = kind, more, true
}

// cut ends the step. One in which nothing happened is told only if it is a command, and the
// game is on or it printed something.
func (c *cutter) cut(isCommand bool) {
	if c.happened || isCommand && (!c.wasOver || c.printed) {
		c.tell()
	}
	c.items, c.printed, c.wasOver = c.items[:0], false, c.game.Over
}

func (c *cutter) tell() {
	if len(c.places) == 0 {
		c.happened = false
		return
	}
	if c.shown == nil {
		c.places[0].show()
	}
	command := c.command()
	if len(command) > 0 && len(c.places) > 1 {
		command = append(command, "in well", slices.Index(c.places, c.shown)+1)
	}
	c.watcher.Step(command...)
	c.happened, c.locked, c.stepped = false, false, true
}

func (c *cutter) command() []any {
	switch {
	case c.inTurn && c.keyed && c.kind != hooks.Keyed:
		return nil
	case c.inTurn && len(c.items) > 0:
		return slices.Clone(c.items)
	case c.hasTurns && !c.inTurn:
		return nil
	case len(c.items) > 0:
		if n, ok := c.items[len(c.items)-1].(int); ok {
			return []any{n}
		}
	}
	return []any{"-"}
}

func (c *cutter) Read(what string, item any) {
	if c.happened && (!c.inTurn || c.locked) {
		c.cut(true)
	}
	c.items = append(c.items, item)
	if c.detailed != nil {
		c.detailed.Item(what, item, c.inTurn && c.kind == hooks.Keyed && len(c.items) == 1)
	}
}

func (c *cutter) Printed() { c.printed = true }

func (c *cutter) Board(board *sim.Board) sim.Observer { return c.add(&place{cutter: c, board: board}) }

func (c *cutter) Well(well *sparse.Well) sim.Observer { return c.add(&place{cutter: c, well: well}) }

// A file that makes boards in a loop of its own has only so many remembered.
const maxPlaces = 8

func (c *cutter) add(p *place) sim.Observer {
	if len(c.places) == maxPlaces {
		c.places = nil
	}
	c.places = append(c.places, p)
	return p
}

func (p *place) show() {
	if p.shown == p {
		return
	}
	if p.happened && p.shown != nil {
		p.tell()
	}
	p.shown = p
	if p.board != nil {
		p.watcher.Case(p.number, p.board)
		return
	}
	p.watcher.OpenCase(p.number, p.well.Width())
	if p.detailed != nil {
		p.detailed.OpenWell(p.well)
	}
}

func (p *place) Observe(e sim.Event) {
	if !slices.Contains(p.places, p) { // it was made before the first case
		p.add(p)
	}
	p.show()
	switch e.Kind {
	case sim.Appeared:
		if p.locked && !p.inTurn && !p.hasTurns {
			p.cut(true)
		}
		p.live = e.Piece
	case sim.Moved:
		p.live = e.Piece
	case sim.Locked:
		p.live, p.dropped, p.locked, p.lockedTop = sim.Piece{}, sim.Piece{}, true, e.Piece.Top()
	}
	p.happened = true
	p.watcher.Observe(e)
}

// Trying makes up for a piece that the file placed by itself.
func (c *cutter) Trying(board *sim.Board, piece sim.Piece) {
	if piece.Shapes != c.live.Shapes {
		board.Report(sim.Appeared, piece, 0)
	} else if piece != c.live {
		board.Report(sim.Moved, piece, 0)
	}
}

func (c *cutter) Changed(board *sim.Board) {
	if i := slices.IndexFunc(c.places, func(p *place) bool { return p.board == board }); i >= 0 && c.detailed != nil {
		c.places[i].show()
		c.happened = true
		c.detailed.Changed()
	}
}

func (c *cutter) Dropped(_ *sim.Board, landed sim.Piece) { c.dropped = landed }

func (c *cutter) Scored(points int64) { c.report(sim.Event{Kind: sim.Scored, N: points}) }

// GameOver reports the nearest event that the engine has.
func (c *cutter) GameOver(reason string) {
	if c.detailed != nil {
		c.detailed.Ending(reason)
	}
	switch {
	case c.dropped.Shapes != nil && c.dropped.Top() < 0:
		c.report(sim.Event{Kind: sim.AboveCeiling, Piece: c.dropped})
	case c.locked && c.lockedTop < 2:
		c.report(sim.Event{Kind: sim.ToppedOut, N: int64(max(c.lockedTop, 0))})
	default:
		c.report(sim.Event{Kind: sim.OutOfPieces})
	}
}

func (c *cutter) report(e sim.Event) {
	if c.shown != nil {
		c.shown.Observe(e)
	} else if len(c.places) > 0 {
		c.places[0].Observe(e)
	}
}
