package judge

import (
	"fmt"
	"io"
	"sync"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/interp"
	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/internal/watch/steps"
	"tetrisim/sim/kit"
	"tetrisim/sim/problems"
)

// StandardName is the name of the problem whose rules are a Format.
const StandardName = "standard"

// A Problem is a solver: the standard format under some rules, or a problem file.
type Problem struct {
	Name, Title, Host string
	Twist             string  // what sets it apart, in a few words
	Format            *Format // nil if the problem fixes its own rules
	Strict            bool    // inputs are also held to the statement's limits and promises

	format Format        // as it was given
	play   func(*kit.IO) // if it is built in
	file   *source.File  // if it is loaded
}

// Standard is the standard problem under a format.
func Standard(f Format) Problem {
	return Problem{
		Name: StandardName, Title: "Rules set by flags", Host: "your own statement", Twist: "a board, pieces and keys; rules by flags",
		Format: &f, format: f,
	}
}

// Load reads a problem file, which is then interpreted. The error for a mistake in it starts
// with NAME:LINE:COLUMN.
func Load(name string, file io.Reader) (Problem, error) {
	text, err := io.ReadAll(io.LimitReader(file, 2*source.MaxBytes))
	if err != nil {
		return Problem{}, fmt.Errorf("cannot read %q: %w", name, err)
	}
	p := Problem{Name: name}
	p.file, err = source.Load(name, text)
	return p, err
}

// File returns the name and the text of the problem's file. The standard format has none.
func (p Problem) File() (name string, text []byte) {
	switch {
	case p.file != nil:
		return p.file.Name, p.file.Text
	case p.play != nil:
		return p.Name + ".go", problems.Source(p.Name)
	}
	return "", nil
}

// Solve answers every case. On bad input it writes the earlier answers and returns an
// error that names the line.
func (p Problem) Solve(in io.Reader, out io.Writer) error { return p.Watch(in, out, nil, nil) }

// Watch is Solve with listeners, either of which may be nil. onCommands is given the
// standard format's commands as they are read, in whole characters.
func (p Problem) Watch(in io.Reader, out io.Writer, watcher Watcher, onCommands func(text []byte, line int64)) error {
	if p.play == nil && p.file == nil {
		solve := solveStandard
		if p.format.Read != nil {
			solve = solveLayout
		}
		if listener, ok := watcher.(hooks.Listener); ok && onCommands == nil {
			onCommands = listener.Commands
		}
		s := &session{watcher: watcher, onCommands: onCommands}
		return s.run(solve, p.format, in, out)
	}
	run := &hooks.Run{Reader: in, Strict: p.Strict}
	play := p.play
	if play == nil {
		machine := interp.New(p.file, interp.Options{Strict: p.Strict})
		play = func(io *kit.IO) { machine.Solve(io, run) }
	}
	if watcher == nil {
		return kit.Run(play, run, out)
	}
	return steps.Run(play, run, out, hooks.ListenerOf(watcher), steps.NamesOf(p.loaded()))
}

// builtInFiles holds those that have been loaded, by name.
var builtInFiles sync.Map

// loaded is the checked file of a problem that has one.
func (p Problem) loaded() *source.File {
	if p.file != nil {
		return p.file
	}
	known, ok := builtInFiles.Load(p.Name)
	if !ok {
		known, _ = source.Load(p.File()) // the tests load every built-in file
		builtInFiles.Store(p.Name, known)
	}
	return known.(*source.File)
}
