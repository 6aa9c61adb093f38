// Package play is the game in a terminal. It has no rules of its own: it turns time and keys
// into the engine's commands.
//
//	tallies, err := play.Run(ctx, play.Config{Rules: rules, DAS: das, ARR: arr})
package play

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"tetrisim/sim"
	"tetrisim/sim/term"
)

const frameTime = time.Second / 60

// A Config says how to play.
type Config struct {
	Rules    sim.Rules // with a key for every action, and locking when blocked
	Seed     uint64
	DAS, ARR time.Duration // a held direction repeats after the first, and then at the second
	Ghost    bool
	ASCII    bool
	Sound    bool
	Record   string // a path, or empty
}

// Run plays on the standard streams until the user quits or the context ends, and returns
// what each game earned. Even in a panic it records the game and restores the terminal.
func Run(ctx context.Context, c Config) (games []sim.Tally, err error) {
	if !term.IsTerminal(os.Stdin) || !term.IsTerminal(os.Stdout) {
		return nil, errors.New("play needs a terminal for its input and its output")
	}
	var record *recorder
	if c.Record != "" {
		if record, err = openRecord(c.Record); err != nil {
			return nil, err
		}
		defer func() { err = cmp.Or(record.close(), err) }()
	}
	terminal, err := term.Open(os.Stdin, os.Stdout)
	if err != nil {
		return nil, err
	}
	defer terminal.Close()
	a := newApp(c, func(r *round) {
		if games = append(games, r.engine.Tally); record != nil {
			record.add(r)
		}
	})
	defer a.enter(quit)
	err = a.loop(ctx, terminal)
	return games, err
}

// loop draws, waits, lets the time pass and then takes the input.
func (a *app) loop(ctx context.Context, terminal *term.Session) error {
	var decoder term.Decoder
	var screen term.Screen
	color := term.WantsColor(os.Stdout)
	ticker := time.NewTicker(frameTime)
	defer ticker.Stop()
	a.resize(terminal.Size())
	for last := time.Now(); a.state != quit; {
		if out := append(screen.Update(a.draw(), color), a.bell()...); len(out) > 0 {
			if _, err := os.Stdout.Write(out); err != nil {
				return err
			}
		}
		var tick <-chan time.Time
		if a.state == playing {
			tick = ticker.C
		}
		var keys []term.Key
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-tick:
		case <-terminal.Resized:
			screen = term.Screen{}
			a.resize(terminal.Size())
		case input, open := <-terminal.Input:
			if !open {
				return nil
			}
			keys = decoder.Feed(input)
		}
		now := time.Now()
		a.advance(now.Sub(last))
		last = now
		for _, key := range keys {
			a.handle(key, decoder.ReportsReleases)
		}
	}
	return nil
}

// bell is the character that rings it, once after each clear.
func (a *app) bell() string {
	if !a.Sound || a.round == nil || !a.round.cleared {
		return ""
	}
	a.round.cleared = false
	return "\a"
}
