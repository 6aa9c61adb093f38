package bundle

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strings"
)

const engineQualifier = "sim"

// A file is one parsed source.
type file struct {
	name   string
	source []byte
	syntax *ast.File
}

func parse(name string, source []byte) (file, error) {
	syntax, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments|parser.SkipObjectResolution)
	return file{name, source, syntax}, err
}

// usedNames collects the identifiers that main can reach, and "x." for each x that stands
// before a dot. A method counts as reached if any of its name is.
func usedNames(files []file) map[string]bool {
	used := map[string]bool{"main": true}
	for known := 0; known < len(used); {
		known = len(used)
		for _, f := range files {
			ast.Inspect(f.syntax, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.FuncDecl:
					return used[node.Name.Name]
				case *ast.SelectorExpr:
					used[qualifier(node)+"."] = true
				case *ast.Ident:
					used[node.Name] = true
				}
				return true
			})
		}
	}
	return used
}

func qualifier(selector *ast.SelectorExpr) string {
	if x, ok := selector.X.(*ast.Ident); ok {
		return x.Name
	}
	return ""
}

// imports lists the quoted paths of the standard packages that are still needed.
func (f file) imports(used map[string]bool) (paths []string) {
	for _, spec := range f.syntax.Imports {
		if name := path.Base(strings.Trim(spec.Path.Value, `"`)); name != engineQualifier && used[name+"."] {
			paths = append(paths, spec.Path.Value)
		}
	}
	return paths
}

// declarations is the source without its package clause, its imports, the engine's
// qualifier and the functions that are not used.
func (f file) declarations(used map[string]bool, documented bool) string {
	var kept strings.Builder
	next := f.syntax.FileStart
	cut := func(from, to token.Pos) {
		kept.Write(f.source[next-f.syntax.FileStart : from-f.syntax.FileStart])
		next = to
	}
	cut(f.syntax.Package, f.syntax.Name.End())
	ast.Inspect(f.syntax, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.GenDecl:
			if node.Tok == token.IMPORT {
				cut(node.Pos(), node.End())
			} else if node.Tok != token.TYPE && node.Doc != nil && !documented {
				cut(node.Doc.Pos(), node.Pos())
			}
		case *ast.FuncDecl:
			if node.Doc != nil && !(documented && used[node.Name.Name]) {
				cut(node.Doc.Pos(), node.Pos())
			}
			if !used[node.Name.Name] {
				cut(node.Pos(), node.End())
				return false
			}
		case *ast.SelectorExpr:
			if qualifier(node) == engineQualifier {
				cut(node.Pos(), node.Sel.Pos())
			}
		}
		return true
	})
	cut(f.syntax.FileEnd, token.NoPos)
	return kept.String()
}
