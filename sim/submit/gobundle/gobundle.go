// Package gobundle takes a problem and the sources of the kit and the engine. It gives one file of package
// main, in Go 1.12, with only what that problem needs.
package gobundle

import (
	"fmt"
	"go/format"
	"path/filepath"
	"slices"
	"strings"

	"tetrisim/sim/lang"
	"tetrisim/sim/solver"
)

const header = `// A solver for the problem %+q, made by tetrisim bundle. It needs Go 1.12 or later.
package main

import (
%s
)

%s`

const mainOnStreams = `
func main() {
	if err := %s; err != nil {
		fmt.Fprintln(os.Stderr, "tetrisim:", err)
		os.Exit(1)
	}
}
`

const mainOnFiles = `
func main() {
	if err := solveFiles(%+q, %+q); err != nil {
		fmt.Fprintln(os.Stderr, "tetrisim:", err)
		os.Exit(1)
	}
}

func solveFiles(inName, outName string) error {
	in, err := os.Open(inName)%s
	if err != nil {
		return err
	}
	out, err := os.Create(outName)
	if err != nil {
		return err
	}
	if err := %s; err != nil {
		return err
	}
	return out.Close()
}
`

const useStreams = `
	if os.IsNotExist(err) {
		return %s
	}`

// Problem returns the program, gofmt-clean and in Go 1.12. It uses the files named, or else the
// problem's own where they are there, or else the standard streams. To stay small it leaves out what the problem never reaches, and
// the library's comments.
func Problem(problem solver.Problem, files lang.Files) ([]byte, error) {
	lib := newLibrary()
	var run, own string
	var whenMissing string // the input file
	if name, text := problem.File(); text != nil {
		file, err := lang.Load(name, text)
		if err != nil {
			return nil, err
		}
		if files.In == "" && file.Directives.Files.In != "" {
			files, whenMissing = file.Directives.Files, useStreams
		}
		if err := lib.reachKit(file); err != nil {
			return nil, err
		}
		lib.chooseNames()
		var entry string
		entry, own = lower(file, lib.taken)
		run = "Run(" + entry + ", %s)"
	} else {
		solve := "solveStandard"
		if problem.Format.Read != nil {
			solve = "solveLayout"
		}
		if err := lib.reachStandard(solve); err != nil {
			return nil, err
		}
		lib.chooseNames()
		own = fmt.Sprintf("// bakedFormat holds the rule flags.\nvar bakedFormat = %s\n", literal(*problem.Format))
		run = "new(session).run(" + solve + ", bakedFormat, %s)"
	}
	main := fmt.Sprintf(mainOnStreams, fmt.Sprintf(run, "os.Stdin, os.Stdout"))
	if whenMissing != "" {
		whenMissing = fmt.Sprintf(whenMissing, fmt.Sprintf(run, "os.Stdin, os.Stdout"))
	}
	if files.In != "" {
		main = fmt.Sprintf(mainOnFiles, files.In, files.Out, whenMissing, fmt.Sprintf(run, "in, out"))
	}
	body, imports := lib.text()
	imports = append(imports, `"fmt"`, `"os"`)
	slices.Sort(imports)
	return format.Source(fmt.Appendf(nil, header, filepath.Base(problem.Name), strings.Join(slices.Compact(imports), "\n"), own+main+body))
}
