package bundle

import (
	"go/ast"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A bundle puts both packages into one, beside the names of its own main file.
func TestTopLevelNamesAreUnique(t *testing.T) {
	engine, _ := filepath.Glob("../*.go")
	solvers, _ := filepath.Glob("../judge/*.go")
	homes := map[string]string{"main": "the bundle", "bakedFormat": "the bundle"}
	for _, path := range append(engine, solvers...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		f, err := parse(path, source)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range topLevelNames(f.syntax) {
			if home, taken := homes[name.Name]; taken {
				t.Errorf("%s is declared in %s and in %s", name.Name, home, path)
			}
			homes[name.Name] = path
		}
	}
	if homes["Board"] == "" || homes["scanner"] == "" {
		t.Error("the sources were not found")
	}
}

func topLevelNames(f *ast.File) (names []*ast.Ident) {
	ast.Inspect(f, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name)
		case *ast.ValueSpec:
			names = append(names, node.Names...)
		}
		return false
	})
	return names
}
