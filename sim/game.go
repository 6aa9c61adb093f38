package sim

// A Game plays commands on a board under a set of rules. For each case: reset and load
// the board, Start, Play or Step, and Finish. Nothing is allocated on the way.
type Game struct {
	Board Board
	Tally

	rules   Rules
	shapes  tetrominoes
	actions [256]Action
	glides  [256]motion
	contact bool

	queue      []Kind
	next       int
	spawn      Cell
	live       Piece
	kind, held Kind
	holding    bool // held is a piece
	holdUsed   bool // since the last lock
	over       bool
}

// NewGame prepares the tables for a set of rules.
func NewGame(rules Rules) *Game {
	g := &Game{rules: rules, shapes: rules.Rotation.tetrominoes(), actions: rules.Actions(), over: true}
	g.Board.Roofed = rules.Ceiling == CeilingWall
	g.contact = rules.Lock == LockOnContact
	for key, action := range g.actions {
		g.glides[key] = glideOf(action)
	}
	return g
}

// Start brings in the first of the pieces, at least one, at that position.
func (g *Game) Start(pieces []Kind, at Cell) {
	g.Tally = Tally{Level: 1}
	g.queue, g.next, g.spawn = pieces, 0, at
	g.holding, g.holdUsed, g.over = false, false, false
	g.bringNext()
	if g.rules.Spawn != nil {
		g.spawn = *g.rules.Spawn
	}
}

// Step plays one key and reports whether that was a step: a command, in a game not yet over.
func (g *Game) Step(key byte) bool {
	action := g.actions[key]
	if action == NoAction || g.over {
		return false
	}
	landed := g.perform(action)
	if g.over {
		return true
	}
	if !landed && g.rules.Gravity {
		landed = g.perform(Fall)
	}
	if landed || g.contact && !g.Board.Fits(g.live.Shifted(1, 0)) {
		g.lock()
	}
	return true
}

// Finish deals with the piece still in play when the commands end.
func (g *Game) Finish() {
	if g.over || g.rules.Finish == FinishIgnore {
		return
	}
	if g.rules.Finish == FinishDrop {
		g.live = g.Board.Drop(g.live)
	}
	g.lock()
}

// perform carries out a command and reports whether the piece must now lock.
func (g *Game) perform(action Action) (landed bool) {
	m := motions[action]
	switch action {
	case HardDrop:
		from := g.live.Row
		g.live = g.Board.Drop(g.live)
		g.earnDrop(g.live.Row - from)
		return true
	case Hold:
		g.hold()
	case Clockwise, Anticlockwise:
		g.turn(int(m.turns))
	case Left, Right, Down, Fall:
		if !g.Board.Try(&g.live, g.live.Shifted(int(m.rows), int(m.cols))) {
			return m.rows > 0
		}
		g.earnDrop(int(m.paidRows))
	}
	return false
}

func (g *Game) earnDrop(rows int) {
	points := int64(rows) * g.rules.Scoring.DropPoints
	g.Score += points
	g.Board.Report(Scored, Piece{}, points)
}

func (g *Game) turn(turn int) {
	turned := g.live.Turned(turn)
	if g.Board.Try(&g.live, turned) {
		return
	}
	offsets, sign := g.rules.Kicks.offsets(g.kind, turned.State, turn)
	for _, k := range offsets {
		if kicked := turned.Shifted(-k.y*sign, k.x*sign); g.Board.Fits(kicked) {
			g.live = kicked
			g.Board.Report(Kicked, kicked, 0)
			return
		}
	}
}

func (g *Game) hold() {
	if g.holdUsed || !g.holding && !g.hasNext() {
		return
	}
	g.Board.Report(Held, g.live, 0)
	leaving := g.kind
	if g.holding {
		g.bring(g.held)
	} else {
		g.bringNext()
	}
	g.held, g.holding, g.holdUsed = leaving, true, true
}

func (g *Game) lock() {
	g.Board.Lock(g.live)
	points := g.countLock(&g.rules.Scoring, g.Board.ClearFullRows())
	g.Board.Report(Scored, Piece{}, points)
	g.holdUsed = false
	switch {
	case g.live.Top() < 0 && g.rules.Ceiling == CeilingOver:
		g.end(AboveCeiling)
	case !g.hasNext() || g.Score < 0: // playing on would hide an overflow
		g.end(OutOfPieces)
	default:
		g.bringNext()
	}
}

func (g *Game) hasNext() bool { return g.next < len(g.queue) || g.rules.Cycle }

func (g *Game) bringNext() {
	if g.next == len(g.queue) {
		g.next = 0
	}
	g.next++
	g.bring(g.queue[g.next-1])
}

func (g *Game) bring(kind Kind) {
	g.kind, g.live = kind, Piece{g.shapes[kind], 0, g.spawn.Row, g.spawn.Col}
	g.over = !g.Board.Admit(g.live)
}

func (g *Game) end(reason EventKind) {
	g.over = true
	g.Board.Report(reason, g.live, 0)
}
