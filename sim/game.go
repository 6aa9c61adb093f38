package sim

// A Game plays commands on a board under a set of rules. For each case: reset and load
// the board, Start, Play, and Finish. Nothing is allocated for a command or a piece.
type Game struct {
	Board Board
	Tally

	rules   Rules
	contact bool
	shapes  tetrominoes
	tables  [len(Letters)]footprints
	actions [256]Action // by key
	moves   [256]pose   // by key

	queue       []Kind
	next        int
	live, spawn pose
	kind, held  Kind
	table       footprints // of kind
	holding     bool       // held is a piece
	holdUsed    bool       // since the last lock
	over        bool
}

// NewGame prepares the tables for a set of rules.
func NewGame(rules Rules) *Game {
	g := &Game{rules: rules, shapes: rules.Rotation.tetrominoes(), actions: rules.Actions(), over: true}
	g.Board.Roofed = rules.Ceiling == CeilingWall
	g.contact = rules.Lock == LockOnContact
	for key, action := range g.actions {
		g.moves[key] = moves[action]
	}
	return g
}

// Start brings in the first of the pieces, at least one, at that position.
func (g *Game) Start(pieces []Kind, at Cell) {
	for kind := range g.tables {
		g.tables[kind] = g.tables[kind].widened(g.shapes[kind], g.Board.cols)
	}
	g.Tally = Tally{Level: 1}
	g.queue, g.next, g.holding, g.holdUsed = pieces, 0, false, false
	g.setSpawn(at)
	g.live = g.bring(g.takeNext())
	if g.rules.Spawn != nil {
		g.setSpawn(*g.rules.Spawn)
	}
}

// setSpawn pulls a far position in to where the tables reach; it is still in the same wall.
func (g *Game) setSpawn(at Cell) {
	g.spawn = poseAt(Cell{lesser(at.Row, g.Board.rows), greater(lesser(at.Col, g.Board.cols), -boxSize)})
}

// Takes reports whether a key would be a step: a command, in a game not yet over.
func (g *Game) Takes(key byte) bool { return g.actions[key] != NoAction && !g.over }

// Play steps through the keys, skipping those that are no command.
func (g *Game) Play(keys []byte) {
	p, mayGlide := g.live, !g.rules.Gravity && g.Board.Observer == nil
	for i := 0; i < len(keys) && !g.over; i++ {
		if mayGlide {
			var played int
			p, played = glide(p, keys[i:], &g.moves, g.table, g.Board.cells)
			if i += played; i == len(keys) {
				break
			}
		}
		p = g.step(p, keys[i])
	}
	g.live = g.pay(p)
}

// Finish deals with the piece still in play when the commands end.
func (g *Game) Finish() {
	if g.over || g.rules.Finish == FinishIgnore {
		return
	}
	if g.rules.Finish == FinishDrop {
		g.live += pose(g.Board.room(g.table.of(g.live))) * oneRow
	}
	g.live = g.lock(g.live)
}

// step performs a command, then gravity, then the lock on contact. It locks one piece at most.
func (g *Game) step(p pose, key byte) pose {
	switch action := g.actions[key]; action {
	case HardDrop:
		return g.lock(p + pose(g.Board.room(g.table.of(p)))*moves[Down])
	case NoAction:
		return p
	case Wait:
	case Hold:
		if p = g.hold(p); g.over {
			return p
		}
	default:
		to := (p + g.moves[key]) &^ turnCarry
		if g.try(to) {
			p = to
		} else if action == Down || action == Fall {
			return g.lock(p)
		} else if action == Clockwise || action == Anticlockwise {
			p = g.kick(p, to)
		}
	}
	if g.rules.Gravity {
		if !g.try(p + oneRow) {
			return g.lock(p)
		}
		p += oneRow
	}
	if g.contact && !g.fits(p+oneRow) {
		return g.lock(p)
	}
	return p
}

func (g *Game) fits(p pose) bool { return g.Board.cells.fits(g.table.of(p)) }

func (g *Game) try(to pose) bool {
	fits := g.fits(to)
	if g.Board.Observer != nil {
		g.reportEither(fits, Moved, Blocked, to)
	}
	return fits
}

func (g *Game) kick(from, turned pose) pose {
	offsets, sign := g.rules.Kicks.offsets(g.kind, int(from&3), int(turned&3))
	for _, k := range offsets {
		if to := turned + pose(sign)*(pose(k.x)*oneCol-pose(k.y)*oneRow); g.fits(to) {
			g.report(Kicked, to)
			return to
		}
	}
	return from
}

func (g *Game) hold(p pose) pose {
	if g.holdUsed || !g.holding && !g.hasNext() {
		return p
	}
	g.report(Held, g.pay(p))
	incoming := g.held
	if !g.holding {
		incoming = g.takeNext()
	}
	g.held, g.holding, g.holdUsed = g.kind, true, true
	return g.bring(incoming)
}

// pay scores the rows that the piece was moved down by command.
func (g *Game) pay(p pose) pose {
	points := int64(p>>32) * g.rules.Scoring.DropPoints
	g.Score += points
	g.Board.Report(Scored, Piece{}, points)
	return p & (unpaidRow - 1)
}

// lock settles the piece, clears, scores and returns the pose of the next piece.
func (g *Game) lock(p pose) pose {
	f := g.table.of(p)
	if g.Board.Colored || g.Board.Observer != nil {
		g.Board.Lock(p.piece(g.shapes[g.kind]))
	} else {
		g.Board.settle(f)
	}
	p = g.pay(p)
	g.Board.Report(Scored, Piece{}, g.countLock(&g.rules.Scoring, g.Board.ClearFullRows()))
	g.holdUsed = false
	switch {
	case f.row < 0 && g.rules.Ceiling == CeilingOver:
		g.report(AboveCeiling, p)
	case !g.hasNext() || g.Score < 0: // playing on would hide an overflow
		g.report(OutOfPieces, p)
	default:
		return g.bring(g.takeNext())
	}
	g.over = true
	return p
}

func (g *Game) hasNext() bool { return g.next < len(g.queue) || g.rules.Cycle }

func (g *Game) takeNext() Kind {
	if g.next == len(g.queue) {
		g.next = 0
	}
	g.next++
	return g.queue[g.next-1]
}

func (g *Game) bring(kind Kind) pose {
	g.kind, g.table = kind, g.tables[kind]
	g.over = !g.fits(g.spawn)
	if g.Board.Observer != nil {
		g.reportEither(g.over, NoRoom, Appeared, g.spawn)
	}
	return g.spawn
}

func (g *Game) report(kind EventKind, p pose) { g.Board.Report(kind, p.piece(g.shapes[g.kind]), 0) }

func (g *Game) reportEither(first bool, kind, otherwise EventKind, p pose) {
	if !first {
		kind = otherwise
	}
	g.report(kind, p)
}
