package sim

// A motion is what an action asks of the piece's pose.
type motion struct{ rows, cols, turns, paidRows int16 }

var motions = [Wait + 1]motion{
	Left:          {cols: -1},
	Right:         {cols: 1},
	Down:          {rows: 1, paidRows: 1},
	Fall:          {rows: 1},
	Clockwise:     {turns: 1},
	Anticlockwise: {turns: -1},
}

// glideOf gives the actions that are more than a motion one that never fits, which spares
// the loop below a test.
func glideOf(action Action) motion {
	if action == HardDrop || action == Hold {
		return motion{cols: 2 * MaxSide}
	}
	return motions[action]
}

// Play steps through the keys, skipping those that are no command.
func (g *Game) Play(keys []byte) {
	mayGlide := !g.rules.Gravity && g.Board.Observer == nil
	for i := 0; i < len(keys) && !g.over; i++ {
		if mayGlide {
			if i += g.glide(keys[i:]); i == len(keys) {
				return
			}
		}
		g.Step(keys[i])
	}
}

// glide plays keys for as long as each leaves the piece fitting and in mid-air, where no
// rule has anything to add, and returns how many it played.
func (g *Game) glide(keys []byte) int {
	shapes, state, row, col := g.live.Shapes, g.live.State, g.live.Row, g.live.Col
	played, paidRows := 0, 0
	for ; played < len(keys); played++ {
		m := &g.glides[keys[played]]
		state, row, col = state+int(m.turns), row+int(m.rows), col+int(m.cols)
		if s := &shapes[state&3]; g.Board.obstacles(row+s.top, col+s.left, 1)&s.mask != 0 {
			state, row, col = state-int(m.turns), row-int(m.rows), col-int(m.cols)
			break
		}
		paidRows += int(m.paidRows)
	}
	g.live.State, g.live.Row, g.live.Col = state&3, row, col
	g.Score += int64(paidRows) * g.rules.Scoring.DropPoints
	return played
}
