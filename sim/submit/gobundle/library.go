package gobundle

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"strings"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/lang"
	"tetrisim/sim/scan"
	"tetrisim/sim/standard"
)

const module = "tetrisim/"

// submitted holds the files of each package that a bundle may be cut from.
var submitted = map[string]embed.FS{
	"sim/engine": engine.Submitted, "sim/scan": scan.Submitted, "sim/kit": kit.Submitted, "sim/kit/hooks": hooks.Submitted,
	"sim/standard": standard.Submitted,
}

// A library is the module's packages, and which of their declarations a program reaches.
// The standard library is not at hand, so what comes from it has no types; none are needed.
type library struct {
	set      *token.FileSet
	info     *types.Info
	packages map[string]*types.Package
	files    []libraryFile // each package's after those that it imports
	failure  error

	homes   map[types.Object]ast.Decl
	reached map[ast.Decl]bool
	names   map[types.Object]string // where two packages share one
	taken   map[string]bool
}

type libraryFile struct {
	name   string
	text   []byte
	syntax *ast.File
}

func newLibrary() *library {
	return &library{
		set: token.NewFileSet(), packages: map[string]*types.Package{},
		info:  &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}, Scopes: map[ast.Node]*types.Scope{}},
		homes: map[types.Object]ast.Decl{}, reached: map[ast.Decl]bool{}, names: map[types.Object]string{},
		taken: map[string]bool{"main": true, "solveFiles": true, "fmt": true, "os": true},
	}
}

// Import implements types.Importer.
func (l *library) Import(importPath string) (*types.Package, error) {
	dir, ours := strings.CutPrefix(importPath, module)
	if !ours {
		return nil, errors.ErrUnsupported
	}
	if l.packages[importPath] != nil {
		return l.packages[importPath], nil
	}
	entries, err := submitted[dir].ReadDir(".")
	var files []libraryFile
	var trees []*ast.File
	for _, entry := range entries {
		if name := entry.Name(); err == nil {
			f := libraryFile{name: path.Join(dir, name)}
			f.text, err = submitted[dir].ReadFile(name)
			if err == nil {
				f.syntax, err = parser.ParseFile(l.set, f.name, f.text, parser.ParseComments|parser.SkipObjectResolution)
			}
			files, trees = append(files, f), append(trees, f.syntax)
		}
	}
	if err != nil {
		l.failure = err
		return nil, err
	}
	l.packages[importPath], _ = (&types.Config{Importer: l, Error: func(error) {}}).Check(importPath, l.set, trees, l.info)
	l.files = append(l.files, files...)
	for _, tree := range trees {
		l.resolveSkipped(tree)
		for _, decl := range tree.Decls {
			for _, o := range l.declared(decl) {
				l.homes[o] = decl
			}
		}
	}
	return l.packages[importPath], l.failure
}

// resolveSkipped looks up the qualified names that the checker passed over for lack of a type.
func (l *library) resolveSkipped(tree *ast.File) {
	lang.Each(tree, func(e *ast.SelectorExpr) {
		if name, ok := e.X.(*ast.Ident); ok && l.info.Uses[name] == nil {
			if p, ok := l.info.Scopes[tree].Lookup(name.Name).(*types.PkgName); ok {
				l.info.Uses[name], l.info.Uses[e.Sel] = p, p.Imported().Scope().Lookup(e.Sel.Name)
			}
		}
	})
}

// eachName visits the names of a declaration, and apart from them the statements that only tools reach.
func eachName(decl ast.Decl, visit func(*ast.Ident), skip func(ast.Stmt)) {
	ast.Inspect(decl, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			visit(name)
		}
		s, ok := node.(*ast.IfStmt)
		if ok && strings.TrimPrefix(types.ExprString(firstTerm(s.Cond)), "engine.") == "Tracing" {
			skip(s)
			return false
		}
		return true
	})
}

func firstTerm(condition ast.Expr) ast.Expr {
	if both, ok := condition.(*ast.BinaryExpr); ok && both.Op == token.LAND {
		return firstTerm(both.X)
	}
	return condition
}

// declared lists the functions, methods, types, constants and variables of a declaration.
func (l *library) declared(decl ast.Decl) (objects []types.Object) {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return []types.Object{l.info.Defs[fn.Name]}
	}
	lang.Each(decl, func(name *ast.Ident) {
		if o := l.info.Defs[name]; lang.IsGlobal(o) {
			objects = append(objects, o)
		}
	})
	return objects
}

// reach takes a name of the package, or a method as "Board.Fits", with all that it uses.
func (l *library) reach(p *types.Package, name string) {
	owner, method, isMethod := strings.Cut(name, ".")
	o := p.Scope().Lookup(owner)
	if isMethod {
		o, _, _ = types.LookupFieldOrMethod(o.Type(), true, p, method)
	}
	l.reachObject(o)
}

func (l *library) reachObject(o types.Object) {
	if decl := l.homes[o]; decl != nil && !l.reached[decl] {
		l.reached[decl] = true
		eachName(decl, func(name *ast.Ident) { l.reachObject(l.info.Uses[name]) }, func(ast.Stmt) {})
	}
}

func (l *library) reachKit(file *lang.File) error {
	verbs, err := l.Import(lang.KitPath)
	if err != nil {
		return err
	}
	l.reach(verbs, "Run")
	file.Needed(true).Each(func(node ast.Node) {
		if e, ok := node.(*ast.SelectorExpr); ok {
			name, _ := file.Verb(&ast.CallExpr{Fun: e})
			l.reach(verbs, name)
		}
	})
	return nil
}

func (l *library) reachStandard(solve string) error {
	format, err := l.Import(module + "sim/standard")
	if err != nil {
		return err
	}
	for _, name := range []string{solve, "session.run"} {
		l.reach(format, name)
	}
	return nil
}

// chooseNames lets the outermost package keep a name that two of them have.
func (l *library) chooseNames() {
	for i := len(l.files) - 1; i >= 0; i-- {
		for _, spec := range l.files[i].syntax.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !strings.HasPrefix(imported, module) {
				l.taken[path.Base(imported)] = true
			}
		}
		for _, decl := range l.files[i].syntax.Decls {
			for _, o := range l.declared(decl) {
				if !l.reached[decl] || !lang.IsGlobal(o) {
					continue
				}
				name := o.Name()
				if l.taken[name] {
					name = o.Pkg().Name() + strings.ToUpper(name[:1]) + name[1:]
					l.names[o] = name
				}
				l.taken[name] = true
			}
		}
	}
}

// text returns the declarations that were reached, the outermost package's first, and the quoted
// paths that they import.
func (l *library) text() (body string, imports []string) {
	var b strings.Builder
	for i := len(l.files) - 1; i >= 0; i-- {
		f, titled := l.files[i], false
		for _, decl := range f.syntax.Decls {
			if !l.reached[decl] {
				continue
			}
			if !titled {
				fmt.Fprintf(&b, "\n// ---- %s ----\n", strings.TrimPrefix(f.name, "sim/"))
				titled = true
			}
			text, needed := l.rewrite(f, decl)
			imports = append(imports, needed...)
			fmt.Fprintf(&b, "\n%s\n", text)
		}
	}
	return b.String(), imports
}

func (l *library) rewrite(f libraryFile, decl ast.Decl) (text string, imports []string) {
	var changes edits
	lang.Each(decl, func(spec *ast.TypeSpec) {
		if spec.Name.Name == "integer" {
			changes.replace(spec.Type.Pos(), spec.Type.End(), "int64")
		}
	})
	for _, comment := range f.syntax.Comments {
		before := bytes.TrimRight(f.text[:comment.Pos()-f.syntax.FileStart], " \t\n")
		changes.replace(f.syntax.FileStart+token.Pos(len(before)), comment.End(), "")
	}
	eachName(decl, func(name *ast.Ident) {
		o := l.info.ObjectOf(name)
		if p, ok := o.(*types.PkgName); ok && strings.HasPrefix(p.Imported().Path(), module) {
			changes.replace(name.Pos(), name.End()+1, "")
		} else if ok {
			imports = append(imports, fmt.Sprintf("%q", p.Imported().Path()))
		} else if renamed := l.names[o]; renamed != "" {
			changes.replace(name.Pos(), name.End(), renamed)
		}
	}, func(s ast.Stmt) {
		line := l.set.File(s.Pos()).LineStart(l.set.Position(s.Pos()).Line)
		changes.replace(line-1, s.End(), "")
	})
	return changes.apply(f.syntax, f.text, decl.Pos(), decl.End()), imports
}
