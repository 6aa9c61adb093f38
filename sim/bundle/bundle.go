// Package bundle joins the sources that one problem needs into a single file for a judge.
//
//	source, err := bundle.Make(os.DirFS("."), problem)
package bundle

import (
	"fmt"
	"go/format"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tetrisim/sim/judge"
)

const header = `// A solver for the problem %q, made by tetrisim bundle. It needs Go 1.12 or later.
package main

import (
%s
)
%s`

const mainFile = `package main

import (
	"fmt"
	"os"
)
%s
func main() {
	if err := new(session).run(%s, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tetrisim:", err)
		os.Exit(1)
	}
}
`

// Make returns the problem's solver as one gofmt-clean file of package main, in Go 1.12.
// The sources are the module's, from its root. To stay under SPOJ's 50,000 bytes it leaves
// out the functions that the problem never calls, and keeps the comments above functions,
// constants and variables only in the problem's own file.
func Make(sources fs.FS, problem judge.Problem) ([]byte, error) {
	files, err := load(sources, problem)
	if err != nil {
		return nil, err
	}
	used := usedNames(files)
	var imports []string
	var body strings.Builder
	for i, f := range files {
		if i > 0 {
			fmt.Fprintf(&body, "\n// ---- %s ----\n\n", f.name)
		}
		body.WriteString(f.declarations(used, i <= 1))
		imports = append(imports, f.imports(used)...)
	}
	slices.Sort(imports)
	return format.Source(fmt.Appendf(nil, header, problem.Name, strings.Join(slices.Compact(imports), "\n"), &body))
}

// load parses a main file, the problem's own file and then the others.
func load(sources fs.FS, problem judge.Problem) ([]file, error) {
	entry, names := problem.Sources()
	var baked string
	if problem.Format != nil {
		baked = fmt.Sprintf("\n// bakedFormat holds the rule flags.\nvar bakedFormat = %s\n", literal(*problem.Format))
		entry = fmt.Sprintf("func(s *session) { %s(s, bakedFormat) }", entry)
	}
	first, err := parse("main.go", fmt.Appendf(nil, mainFile, baked, entry))
	if err != nil {
		return nil, err
	}
	files := []file{first}
	for _, name := range names {
		name = path.Join("sim", name)
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		f, err := parse(name, source)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}
