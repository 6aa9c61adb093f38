package play

import (
	"math/rand/v2"
	"time"

	"tetrisim/sim"
	"tetrisim/sim/term"
)

var actions = map[term.Code]sim.Action{
	term.Left: sim.Left, 'a': sim.Left, term.Right: sim.Right, 'd': sim.Right, term.Down: sim.Down, 's': sim.Down,
	term.Up: sim.Clockwise, 'w': sim.Clockwise, 'z': sim.Anticlockwise, ' ': sim.HardDrop, 'c': sim.Hold,
}

type state uint8

const (
	inMenu state = iota
	playing
	paused
	gameOver
	quit
)

// An app is the state machine. It has no clock and no terminal of its own.
type app struct {
	Config
	state      state
	round      *round // nil in the menu
	random     *rand.Rand
	rows, cols int          // of the window
	ended      func(*round) // called once for every round
}

func newApp(c Config, ended func(*round)) *app {
	return &app{Config: c, random: rand.New(rand.NewPCG(c.Seed, 0)), ended: ended}
}

func (a *app) resize(rows, cols int) {
	if a.rows, a.cols = rows, cols; !a.fitsWindow() && a.state == playing {
		a.state = paused
	}
}

func (a *app) fitsWindow() bool { return a.rows >= viewRows && a.cols >= viewCols }

func (a *app) advance(elapsed time.Duration) {
	if a.state == playing {
		a.round.advance(elapsed)
		a.noticeGameOver()
	}
}

// handle takes a key from a terminal that reports releases, or from one that does not.
func (a *app) handle(key term.Key, releases bool) {
	switch code := key.Code; {
	case key.Stroke == term.Release && a.round != nil:
		a.round.release(code)
	case key.Stroke != term.Press || a.state == quit:
	case code == 'q' || code == term.CtrlC:
		a.enter(quit)
	case !a.fitsWindow():
	case code == 'g':
		a.Ghost = !a.Ghost
	case a.state == playing && code == 'p':
		a.enter(paused)
	case a.state == playing:
		a.round.press(code, releases)
		a.noticeGameOver()
	case a.state == paused && (code == 'p' || code == term.Enter):
		a.enter(playing)
	case a.state != paused && code == term.Enter:
		a.round = newRound(a.Config, a.random)
		a.enter(playing)
	}
}

func (a *app) noticeGameOver() {
	if a.round.engine.Over() {
		a.enter(gameOver)
	}
}

func (a *app) enter(next state) {
	inRound := a.state == playing || a.state == paused
	if a.state = next; inRound && (next == gameOver || next == quit) {
		a.ended(a.round)
	}
}
