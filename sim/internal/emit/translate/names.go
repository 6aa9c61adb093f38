package translate

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tetrisim/sim/internal/lang/source"
)

// A namer keeps the file's names, but for those that the language or the runtime has, and
// those that hide another: Python has no blocks, and in C++ x = x + 1 would read the new x.
type namer struct {
	names map[types.Object]string
	taken map[string]bool
}

func newNamer(file *source.File, reserved func(string) bool) *namer {
	n := &namer{map[types.Object]string{}, map[string]bool{}}
	source.Each(file.Syntax, func(name *ast.Ident) { n.taken[name.Name] = true })
	for _, decl := range file.Syntax.Decls {
		var declared []types.Object
		source.Each(decl, func(name *ast.Ident) {
			if o := file.Info.Defs[name]; o != nil && name.Name != "_" {
				declared = append(declared, o)
			}
		})
		hoisted := hoistedIn(file, decl)
		for i, o := range declared {
			_, outer := o.Parent().Parent().LookupParent(o.Name(), o.Pos())
			hides := outer != nil && outer.Parent() != types.Universe && outer.Name() != "kit"
			meets := slices.ContainsFunc(declared[:i], func(other types.Object) bool {
				return other.Name() == o.Name() && (hoisted[o] || hoisted[other])
			})
			switch name := plainName(o.Name()); {
			case name != o.Name() || hides || meets:
				n.names[o] = n.freshFor(name, reserved)
			case reserved(name):
				n.names[o] = n.freshFor(strings.TrimSuffix(name, "_")+"_", reserved)
			default:
				n.names[o] = name
			}
		}
	}
	return n
}

// hoistedIn finds the variables that a statement's header declares, and C++11 must declare before it.
func hoistedIn(file *source.File, root ast.Node) map[types.Object]bool {
	hoisted := map[types.Object]bool{}
	source.Each(root, func(s ast.Stmt) {
		if init := hoistedInit(s); init != nil {
			source.Each(init, func(name *ast.Ident) { hoisted[file.Info.Defs[name]] = true })
		}
	})
	return hoisted
}

func hoistedInit(s ast.Stmt) ast.Stmt {
	switch s := s.(type) {
	case *ast.IfStmt:
		return s.Init
	case *ast.SwitchStmt:
		return s.Init
	case *ast.ForStmt:
		if init, ok := s.Init.(*ast.AssignStmt); ok && len(init.Lhs) > 1 {
			return init
		}
	}
	return nil
}

// plainName is in ASCII, and without the underscores that mark a language's own names.
func plainName(name string) string {
	var plain strings.Builder
	for _, c := range name {
		if c > unicode.MaxASCII {
			fmt.Fprintf(&plain, "u%04x", c)
		} else {
			plain.WriteRune(c)
		}
	}
	return regexp.MustCompile(`_+`).ReplaceAllString(regexp.MustCompile(`^_`).ReplaceAllString(plain.String(), "v_"), "_")
}

func (n *namer) freshFor(base string, reserved func(string) bool) string {
	name := n.fresh(base)
	for reserved(name) {
		name = n.fresh(strings.TrimSuffix(base, "_") + "_")
	}
	return name
}

// fresh makes a name that nothing else has.
func (n *namer) fresh(base string) string {
	name := base
	for i := 2; n.taken[name]; i++ {
		name = fmt.Sprint(base, i)
	}
	n.taken[name] = true
	return name
}

func oneOf(list string) func(string) bool {
	words := strings.Fields(list)
	return func(word string) bool { return slices.Contains(words, word) }
}

func lowerCamel(name string) string { return strings.ToLower(name[:1]) + name[1:] }

func snakeCase(name string) string {
	return strings.ToLower(regexp.MustCompile(`[A-Z]`).ReplaceAllString(lowerCamel(name), "_$0"))
}
