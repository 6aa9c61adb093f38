package play

import (
	"math/rand/v2"
	"time"

	"tetrisim/sim/term"
)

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
	best       standing
	rows, cols int          // of the window
	ended      func(*round) // called once for every round
}

func newApp(c Config, ended func(*round)) *app {
	if c.Keys.bound == nil {
		c.Keys.bound = usualKeys
	}
	return &app{Config: c, random: rand.New(rand.NewPCG(c.Seed, 0)), ended: ended}
}

func (a *app) resize(rows, cols int) {
	a.rows, a.cols = rows, cols
	if !a.fitsWindow() && a.state == playing {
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
	switch code, control := key.Code, a.Keys.controlOf(key.Code); {
	case key.Stroke == term.Release && a.round != nil:
		a.round.release(code)
	case key.Stroke != term.Press || a.state == quit:
	case code == term.FocusLost || code == term.CtrlZ:
		a.letGo()
	case control == "quit" || code == term.CtrlC:
		a.enter(quit)
	case !a.fitsWindow():
	case control == "ghost":
		a.Ghost = !a.Ghost
	case a.state == playing && control == "pause":
		a.enter(paused)
	case a.state == playing:
		a.round.press(code, actions[control], releases)
		a.noticeGameOver()
	case a.state == paused && (control == "pause" || code == term.Enter):
		a.enter(playing)
	case a.state != paused && code == term.Enter:
		a.round = newRound(a.Config, a.random)
		a.enter(playing)
	}
}

// letGo pauses, for a player who has gone elsewhere: no release will come of the keys that are down.
func (a *app) letGo() {
	if a.round != nil {
		a.round.releaseAll()
	}
	if a.state == playing {
		a.enter(paused)
	}
}

func (a *app) noticeGameOver() {
	if a.round.isOver() {
		a.enter(gameOver)
	}
}

func (a *app) enter(next state) {
	inRound := a.state == playing || a.state == paused
	a.state = next
	if inRound && (next == gameOver || next == quit) {
		a.ended(a.round)
	}
}
