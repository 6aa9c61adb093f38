// Package bundle joins the sources that one problem needs into a single file for a judge.
//
//	source, err := bundle.Make(os.DirFS("."), problem)
package bundle

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tetrisim/sim/judge"
)

const enginePackage = "tetrisim/sim"

const mainFunction = `
func main() {
	if err := new(session).run(%s, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tetrisim:", err)
		os.Exit(1)
	}
}
`

// Make returns the problem's solver as one gofmt-clean file of package main, in Go 1.12.
// The sources are the module's, from its root.
func Make(sources fs.FS, problem judge.Problem) ([]byte, error) {
	entry, files := problem.Sources()
	imports := []string{`"fmt"`, `"os"`}
	var body strings.Builder
	if problem.Format != nil {
		fmt.Fprintf(&body, "\n// bakedFormat holds the rule flags.\nvar bakedFormat = %s\n", literal(*problem.Format))
		entry = fmt.Sprintf("func(s *session) { %s(s, bakedFormat) }", entry)
	}
	fmt.Fprintf(&body, mainFunction, entry)
	for _, name := range files {
		name = path.Join("sim", name)
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			return nil, err
		}
		code, needs, err := declarations(name, source)
		if err != nil {
			return nil, err
		}
		imports = append(imports, needs...)
		fmt.Fprintf(&body, "\n// ---- %s ----\n\n%s", name, code)
	}
	slices.Sort(imports)
	return format.Source(fmt.Appendf(nil,
		"// A solver for the problem %q, made by tetrisim bundle. It needs Go 1.12 or later.\npackage main\n\nimport (\n%s\n)\n%s",
		problem.Name, strings.Join(slices.Compact(imports), "\n"), &body))
}

// declarations returns a file without its package clause, its imports and the engine's
// qualifier, and the quoted paths of the other imports.
func declarations(name string, source []byte) (code string, imports []string, err error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
	if err != nil {
		return "", nil, err
	}
	var kept strings.Builder
	next := 0
	cut := func(from, to token.Pos) {
		kept.Write(source[next:files.Position(from).Offset])
		next = files.Position(to).Offset
	}
	cut(file.Package, file.Name.End())
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GenDecl:
			if node.Tok == token.IMPORT {
				cut(node.Pos(), node.End())
			}
		case *ast.ImportSpec:
			if node.Path.Value != `"`+enginePackage+`"` {
				imports = append(imports, node.Path.Value)
			}
		case *ast.SelectorExpr:
			if x, ok := node.X.(*ast.Ident); ok && x.Name == path.Base(enginePackage) {
				cut(x.Pos(), node.Sel.Pos())
			}
		}
		return true
	})
	kept.Write(source[next:])
	return kept.String(), imports, nil
}
