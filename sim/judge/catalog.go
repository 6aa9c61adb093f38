package judge

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// StandardName is the name of the problem whose rules are a Format.
const StandardName = "standard"

// A Problem is a solver, and what is needed to submit it.
type Problem struct {
	Name, Title, Host string
	Format            *Format // nil if the problem fixes its own rules

	solve func(*session)
	entry string   // the name of solve in the sources
	files []string // under sim/, besides commonFiles
}

var commonFiles = []string{
	"judge/session.go", "judge/scanner.go", "judge/fields.go", "shape.go", "piece.go", "footprint.go", "board.go", "rows.go", "event.go",
}

// RealProblems lists the problems that fix their own rules.
func RealProblems() []Problem {
	return []Problem{
		{Name: "kickstart-2014", Title: "Tetris", Host: "Google Kick Start 2014 Round C, BOJ 12196, Luogu P16489",
			solve: solveKickstart, entry: "solveKickstart", files: []string{"judge/kickstart.go", "judge/printer.go"}},
		{Name: "spoj-tetris2d", Title: "Exciting Time", Host: "SPOJ TETRIS2D, HDU 3224, UVa 1458",
			solve: solveSpoj, entry: "solveSpoj", files: []string{"judge/spoj.go", "judge/sparse.go", "judge/alphabet.go"}},
		{Name: "hdu-5374", Title: "Tetris", Host: "HDU 5374, UESTC Lutece tetris-1",
			solve: solveHdu, entry: "solveHdu", files: []string{"judge/hdu.go", "judge/held.go"}},
		{Name: "csp-201604-2", Title: "Tetris", Host: "CCF CSP, April 2016, problem 2",
			solve: solveCsp, entry: "solveCsp", files: []string{"judge/csp.go", "judge/alphabet.go", "judge/printer.go"}},
		{Name: "boj-20061", Title: "Monominodomino 2", Host: "Baekjoon 20061",
			solve: solveBoj, entry: "solveBoj", files: []string{"judge/boj.go"}},
		{Name: "tencent-2021", Title: "Score a Tetris record", Host: "Tencent Geek Challenge 2021",
			solve: solveTencent, entry: "solveTencent", files: []string{"judge/tencent.go"}},
		{Name: "learntris", Title: "Learntris test plan", Host: "github.com/LearnProgramming/learntris",
			solve: solveLearntris, entry: "solveLearntris", files: []string{"judge/learntris.go", "judge/alphabet.go"}},
	}
}

// Standard is the standard problem under a format.
func Standard(f Format) Problem {
	solve, entry, files := solveStandard, "solveStandard", []string{"judge/standard.go"}
	if f.Read != nil {
		solve, entry, files = solveLayout, "solveLayout", []string{"judge/layout.go", "judge/held.go"}
	}
	return Problem{
		Name: StandardName, Title: "Rules set by flags", Host: "your own statement", Format: &f,
		solve: func(s *session) { solve(s, f) }, entry: entry,
		files: append(files, "judge/player.go", "judge/format.go", "judge/alphabet.go", "judge/printer.go",
			"rules.go", "game.go", "pose.go", "score.go", "tetromino.go", "kicks.go"),
	}
}

// Find returns the real problem of that name.
func Find(name string) (Problem, error) {
	known := []string{StandardName}
	for _, p := range RealProblems() {
		if p.Name == name {
			return p, nil
		}
		known = append(known, p.Name)
	}
	return Problem{}, fmt.Errorf("want one of %s", strings.Join(known, ", "))
}

// Sources names the solver's function, and the files under sim/ that it needs, its own first.
func (p Problem) Sources() (entry string, files []string) {
	return p.entry, slices.Concat(p.files, commonFiles)
}

// Solve answers every case. On bad input it writes the earlier answers and returns an
// error that names the line.
func (p Problem) Solve(in io.Reader, out io.Writer) error { return p.Watch(in, out, nil, nil) }

// Watch is Solve with onlookers, either of which may be nil. onCommands is given the
// standard format's commands as they are read, in whole characters.
func (p Problem) Watch(in io.Reader, out io.Writer, watcher Watcher, onCommands func(text []byte, line int64)) error {
	s := &session{watcher: watcher, onCommands: onCommands}
	return s.run(p.solve, in, out)
}
