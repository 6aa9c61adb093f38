package watch

import (
	"cmp"
	"fmt"
	"strings"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/term"
)

// A Phase is a part of a step that has its own picture: a piece locks, rows go, or cells fall.
type Phase struct {
	Lines    []string
	Pictures []Picture // one for each board of the case, in the file's order
	Shown    int       // the one in which the phase happens
	IsStill  bool      // nothing is there that the picture before did not show
	Score    int64
	Locks    bool
	Clears   bool
}

// A change is a kind of thing that happens to a board. Each of boardChange is a phase, and a run of the others is.
type change int

const (
	noChange change = iota
	piecesChange
	boardChange
)

// A teller puts one step into words and pictures.
type teller struct {
	*Follower
	phases []Phase
	phase  Phase
	has    change
	shows  bool // something, though the board may be the same
	named  engine.Piece

	// These wait to be told, since more of their kind may follow.
	emptied, filled, drops, moves int
	landing                       engine.Piece
	lastMove, printed             string
}

// So many moves in a row are each told, and so many lines.
const fewMoves, mostLines = 6, 40

// say adds to the current line, and note starts another.
func (t *teller) say(sentence string) {
	t.flush()
	if n := len(t.phase.Lines); n > 0 && sentence != "" {
		t.phase.Lines[n-1] += "; " + sentence
	} else if sentence != "" {
		t.phase.Lines = []string{sentence}
	}
}

func (t *teller) note(line string) {
	t.flush()
	if len(t.phase.Lines) == mostLines {
		t.phase.Lines = append(t.phase.Lines[:mostLines-2], "...")
	}
	t.phase.Lines = append(t.phase.Lines, term.Printable(line))
}

// flush tells what has waited. A file with notes says for itself why it sets cells or tries drops.
func (t *teller) flush() {
	waiting := *t
	t.emptied, t.filled, t.drops, t.moves, t.printed = 0, 0, 0, 0, ""
	if skipped := waiting.moves - fewMoves; skipped > 0 {
		t.say(strings.TrimPrefix(fmt.Sprintf("%s more, ", count(skipped-1, "move")), "0 moves more, ") + waiting.lastMove)
	}
	if waiting.printed != "" {
		t.note(describePrint(waiting.printed))
	}
	if t.manner.HasNotes {
		return
	}
	if waiting.emptied > 0 {
		t.say("emptied " + count(waiting.emptied, "cell"))
	}
	if waiting.filled > 0 {
		t.say("filled " + count(waiting.filled, "cell"))
	}
	if waiting.drops == 1 {
		t.say("a drop ends in " + t.now.Well.extent(t.landing))
	} else if waiting.drops > 1 {
		t.say(fmt.Sprint(waiting.drops, " drops are worked out"))
	}
}

// begin comes before a change to the board, and ends the phase if that has had one of another kind.
func (t *teller) begin(next change) {
	if !t.now.hasPositions && (t.has == boardChange || t.has != noChange && next != t.has) {
		t.endPhase()
	}
	t.has = next
}

// leaveBoard comes before the step goes on in another.
func (t *teller) leaveBoard() {
	if t.has != noChange {
		t.endPhase()
	}
}

func (t *teller) endPhase() {
	t.flush()
	s := &t.now
	t.phase.Score, t.phase.IsStill = s.Score, t.has == noChange && !t.shows && !s.hasPositions
	if t.phase.Pictures == nil {
		t.phase.Pictures, t.phase.Shown = t.pictures()
	}
	t.phases, t.phase, t.has, t.shows = append(t.phases, t.phase), Phase{}, noChange, false
}

// finish may be called again.
func (t *teller) finish() []Phase {
	t.flush()
	switch last := len(t.phases) - 1; {
	case last < 0 || t.has != noChange || t.shows:
		if t.phase.Lines == nil && t.has == noChange {
			t.phase.Lines = []string{"no move"}
		}
		t.endPhase()
	default: // the words that came after the last picture belong to it
		t.phases[last].Lines, t.phases[last].Score, t.phase = append(t.phases[last].Lines, t.phase.Lines...), t.now.Score, Phase{}
	}
	return t.phases
}

func (t *teller) change(e hooks.Event) {
	switch e.Kind {
	case hooks.Changing:
		t.begin(noChange)
	case hooks.CellSet:
		t.begin(piecesChange)
		if e.N == 0 {
			t.emptied++
		} else {
			t.filled++
		}
	case hooks.Dropped:
		if t.drops == 0 || e.Piece != t.landing {
			t.drops, t.landing, t.shows = t.drops+1, e.Piece, t.shows || !t.manner.HasNotes
		}
	case hooks.Noted:
		t.note(e.Text)
	case hooks.Printed:
		if t.printed == "" {
			t.flush()
		}
		t.printed += e.Text[:min(len(e.Text), max(1, longestPrint-len(t.printed)))]
	case hooks.Drawn:
		t.begin(boardChange)
		t.phase.Pictures = []Picture{gridPicture(e.Numbers, int(e.N), t.Rows, t.Cols)}
		t.endPhase()
	default:
		t.say(t.now.Well.describeChange(e))
		t.has, t.phase.Clears = boardChange, t.phase.Clears || e.Kind == hooks.Removed
	}
}

func (t *teller) observe(e Event) {
	s := &t.now
	if t.drops == 1 && t.landing == e.Piece { // the event tells of that drop
		t.drops = 0
	}
	defer func() { t.landing = engine.Piece{} }()
	text, piece := s.describe(e), e.Piece
	if e.Kind == engine.Blocked && e.From.Shapes != nil {
		piece = e.From
	}
	isOfPiece := piece.Shapes != nil && (e.Kind <= engine.Locked || e.Kind == engine.NoRoom || e.Kind == engine.AboveCeiling)
	isNews := piece.Shapes != t.named.Shapes || s.hasPositions && piece.State != t.named.State || e.Kind == engine.Appeared
	switch {
	case text == "" || !isOfPiece || !isNews:
	case s.hasPositions:
		text, t.named = fmt.Sprintf("%s [%s, state %d]", text, e.Name, piece.State), piece
	case !strings.Contains(e.Name, "#") && !e.IsRemnant: // its picture says more than a name made of it
		text, t.named = fmt.Sprintf("%s [%s]", text, e.Name), piece
	}
	t.shows = t.shows || isOfPiece
	switch e.Kind {
	case engine.Moved, engine.Blocked:
		moves := t.moves + 1
		if t.lastMove = text; moves <= fewMoves {
			t.say(text)
		}
		t.moves = moves
		return
	case engine.Locked, engine.AboveCeiling:
		t.phase.Locks = true
	case engine.Cleared, engine.Discarded:
		t.has, t.phase.Clears = boardChange, t.phase.Clears || e.Kind == engine.Cleared
	}
	t.say(text)
}

// Text is the phase as a trace tells it. Its first line follows the label, and a phase with no label starts with "then".
func (p Phase) Text(label string, withPicture bool) string {
	var b strings.Builder
	b.WriteString(cmp.Or(label, "    then") + ": ")
	if name := p.BoardName(); name != "" {
		b.WriteString("in " + name + ", ")
	}
	b.WriteString(cmp.Or(strings.Join(p.Lines, "\n    "), "the board changes as drawn") + "\n")
	if withPicture && p.Pictures != nil && !p.IsStill {
		b.WriteString(p.Pictures[p.Shown].Text(nil))
	}
	return b.String()
}

// BoardName is empty unless the phase happens in one of several.
func (p Phase) BoardName() string {
	if len(p.Pictures) < 2 || p.IsStill {
		return ""
	}
	return p.Pictures[p.Shown].Name
}

// Text is the step as a trace tells it.
func (s *Step) Text() (text string) {
	label := s.Label()
	for _, phase := range s.Story() {
		text, label = text+phase.Text(label, true), ""
	}
	return text
}
