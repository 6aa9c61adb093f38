package hooks

import (
	"strconv"

	"tetrisim/sim/engine"
)

// A Listener is told of each thing that happens in a run, as it happens.
type Listener func(Event)

// An Event is one such thing. Its Kind says which other fields are set.
type Event struct {
	Kind Kind
	Place
	Engine  engine.Event
	Piece   engine.Piece
	N       int64
	Line    int64 // of the input
	Text    string
	Item    Item
	Command []Item
	Cells   []engine.Cell
	Places  []Place
	Pieces  []engine.Kind
	Numbers []int
	Look    *Look
	Manner  *Manner
	Cursor  Cursor
}

// An Item is a number or a text of the input.
type Item struct {
	Text     string
	Number   int
	IsNumber bool
}

func (i Item) String() string {
	if i.IsNumber {
		return strconv.Itoa(i.Number)
	}
	return i.Text
}

// A Look is how a statement shows a board.
type Look struct {
	Name, Symbols          string
	IsNumbered, IsSideways bool
	IsTopless              bool // it only stands in for a well with no top
	Top, Bottom, Left      int
}

// A Manner is how a file speaks of all its boards.
type Manner struct {
	Spelling   string // a character for each colour, as the file reads or prints it
	HasNotes   bool
	HasNumbers bool // it reads a grid of them, so even a 1 is shown as one
}

// A Place is a board or a well.
type Place struct {
	Board *engine.Board
	Well  *engine.Well
}

// A Kind is a kind of Event.
type Kind uint8

// The kit's events.
const (
	Engine      Kind = iota // the engine reported Engine, of Place
	CaseBegan               // and the boards of the case before are gone
	RoundBegan              // of a Cursor
	ListEnded               // a Cursor has no more rounds
	Read                    // Item, which the file calls Text
	KeyRead                 // Item, a key that stands on Line
	Made                    // Place is new
	MadeScratch             // Place is new, and reports nothing more
	Trying                  // Piece is about to be moved on Place
	Dropped                 // Piece is where one would land on Place
	CellSet                 // on Place, to another colour, which is N
	Copied                  // Place has new cells
	BoardRead               // Place was, and Text has a character for each colour
	Removed                 // Cells, row by row, from Place
	Fell                    // N cells of Place
	BoardTurned             // Place, by N quarter turns clockwise
	Scored                  // N points
	GameOver                // for the reason Text
	Printed                 // Text
	Noted                   // Text
	Drawn                   // Numbers, in N columns
	Described               // Place has that Look
	Emptied                 // Place was
	Changing                // Place may be about to, in a way that is told only afterwards
)

// The events that package solver adds, or that the standard format gives.
const (
	Shown     Kind = Changing + 1 + iota // what follows belongs to case N and happens on Place; Places may list the case's places
	Spelled                              // the file has that Manner
	StepEnded                            // its Command may be empty; N counts the case's keys, and Line is the latest one's
	Picked                               // Item names the next piece
	Dealt                                // the Pieces of a case, of which the first appears where Piece is; Text names the seven kinds
	Commands                             // Text is some, as they stand on Line
)

type relay struct {
	listener Listener
	place    Place
}

func (r relay) Observe(e engine.Event) { r.listener(Event{Kind: Engine, Place: r.place, Engine: e}) }

// Announce tells of a new place, and returns the observer that passes its events on.
func (l Listener) Announce(place Place) engine.Observer {
	l(Event{Kind: Made, Place: place})
	return relay{l, place}
}
