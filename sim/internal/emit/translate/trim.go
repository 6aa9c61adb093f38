package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

// A trimmer takes out of a file what only checks or generates inputs, and then whatever that
// leaves unused, so that a compiler has nothing to warn of.
type trimmer struct {
	*source.File
	read    map[types.Object]bool
	least   map[*ast.CallExpr]ast.Expr // the lower limits that were taken from reads
	gone    []ast.Node
	changed bool
}

func trim(file *source.File) *trimmer {
	t := &trimmer{File: file, least: map[*ast.CallExpr]ast.Expr{}}
	source.Each(file.Syntax, t.dropLimits)
	for t.changed = true; t.changed; {
		t.changed, t.read = false, map[types.Object]bool{t.Object(file.Entry.Name): true}
		for known := 0; known < len(t.read); {
			known = len(t.read)
			t.findReads(file.Syntax)
		}
		file.Syntax.Decls = slices.DeleteFunc(file.Syntax.Decls, t.dropsDecl)
	}
	return t
}

// dropLimits leaves a read without its description and its limits.
func (t *trimmer) dropLimits(call *ast.CallExpr) {
	if verb, _ := t.Verb(call); !strings.HasPrefix(verb, "IO.") {
		return
	}
	params, args := t.Info.TypeOf(call.Fun).(*types.Signature).Params(), call.Args
	call.Args = nil
	for i, arg := range args {
		switch params.At(min(i, params.Len()-1)).Name() {
		case "least":
			t.least[call] = arg
		case "what", "most":
		default:
			call.Args = append(call.Args, arg)
		}
	}
}

// onlyChecks reports whether a statement can do nothing to a valid input's answer.
func (t *trimmer) onlyChecks(node ast.Node) bool {
	if s, ok := node.(*ast.ExprStmt); ok {
		call := ast.Unparen(s.X).(*ast.CallExpr)
		verb, _ := t.Verb(call)
		return verb == "IO.NewLine" || verb == "IO.Gap" || !t.Changes(call) && t.Builtin(call) != "copy"
	}
	return t.IsStrictBlock(node)
}

// findReads notes the names whose values matter to what is known to matter.
func (t *trimmer) findReads(root ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			return t.read[t.Object(n.Name)]
		case *ast.AssignStmt:
			t.findReadsOfStores(n.Lhs, n.Rhs)
			return false
		case *ast.IncDecStmt:
			t.findReadsOfStores([]ast.Expr{n.X}, nil)
			return false
		case *ast.ValueSpec:
			t.findReadsOfStores(namesOf(n), t.valuesOf(n))
			return false
		case *ast.CallExpr:
			t.findReadsOfVerb(n)
			if verb, _ := t.Verb(n); verb != "" {
				return false
			}
		}
		if e, ok := node.(ast.Expr); ok && t.Constant(e) != nil && !t.asWritten(e) {
			return false
		}
		if name, ok := node.(*ast.Ident); ok && t.Info.Uses[name] != nil {
			t.read[t.Info.Uses[name]] = true
		}
		return !t.onlyChecks(node)
	})
}

func (t *trimmer) findReadsOfVerb(call *ast.CallExpr) {
	verb, operands := t.Verb(call)
	for _, operand := range operands[:len(operands)-notations(verb)] {
		t.findReads(operand)
	}
}

func (t *trimmer) findReadsOfStores(targets, values []ast.Expr) {
	for _, target := range targets {
		if _, isName := ast.Unparen(target).(*ast.Ident); !isName {
			t.findReads(target)
		}
	}
	for i, value := range values {
		if len(values) != len(targets) || !t.isDead(targets[i]) || t.Changes(value) {
			t.findReads(value)
		}
	}
}

func (t *trimmer) isDead(target ast.Expr) bool {
	name, ok := ast.Unparen(target).(*ast.Ident)
	return ok && (name.Name == "_" || !t.read[t.Object(name)])
}

func namesOf(spec *ast.ValueSpec) (names []ast.Expr) {
	for _, name := range spec.Names {
		names = append(names, name)
	}
	return names
}

// valuesOf is empty for constants, which are declared by their values alone.
func (t *trimmer) valuesOf(spec *ast.ValueSpec) []ast.Expr {
	if source.IsConst(t.Object(spec.Names[0])) {
		return nil
	}
	return spec.Values
}

// asWritten reports whether a constant expression means the same in every language. Any other
// is replaced by its value.
func (t *trimmer) asWritten(e ast.Expr) bool {
	small := func() bool {
		n, exact := constant.Int64Val(t.Constant(e))
		return exact && math.MinInt32 < n && n <= math.MaxInt32
	}
	isInt := t.TypeOf(e).Is(source.Int) && t.Constant(e).Kind() == constant.Int
	switch e := e.(type) {
	case *ast.Ident:
		o := t.Object(e)
		return o.Parent() != types.Universe && source.Classify(o.Type()) == t.TypeOf(e)
	case *ast.BasicLit:
		return isInt && small()
	case *ast.ParenExpr:
		return t.asWritten(e.X)
	case *ast.BinaryExpr:
		return isInt && small() && (e.Op == token.ADD || e.Op == token.SUB || e.Op == token.MUL) && t.asWritten(e.X) && t.asWritten(e.Y)
	}
	return false
}

func (t *trimmer) drop(node ast.Node) bool {
	t.gone, t.changed = append(t.gone, node), true
	return true
}

func (t *trimmer) dropsDecl(decl ast.Decl) bool {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		if !t.read[t.Object(fn.Name)] {
			return t.drop(fn)
		}
		fn.Body.List = t.allTrimmed(fn.Body.List)
		return false
	}
	values := decl.(*ast.GenDecl)
	values.Specs = slices.DeleteFunc(values.Specs, func(s ast.Spec) bool {
		spec, ok := s.(*ast.ValueSpec)
		if !ok {
			return true
		}
		start, names := span{spec.Pos(), spec.End()}, []ast.Expr(nil)
		names, spec.Values = t.liveStores(namesOf(spec), t.valuesOf(spec))
		if len(names) == 0 {
			return t.drop(start)
		}
		spec.Names = nil
		for _, name := range names {
			spec.Names = append(spec.Names, name.(*ast.Ident))
		}
		return false
	})
	return len(values.Specs) == 0 && (values.Tok == token.IMPORT || t.drop(span{values.TokPos, max(values.TokPos, values.Rparen)}))
}

// A span stands for a node that has lost its parts.
type span struct{ from, to token.Pos }

func (s span) Pos() token.Pos { return s.from }
func (s span) End() token.Pos { return s.to }

// liveStores leaves out the targets that are never read. One whose value has effects becomes blank.
func (t *trimmer) liveStores(targets, values []ast.Expr) (keptTargets, keptValues []ast.Expr) {
	paired := len(values) == len(targets)
	for i, target := range targets {
		if t.isDead(target) {
			if len(values) == 0 || paired && !t.Changes(values[i]) {
				continue
			}
			target = &ast.Ident{NamePos: target.Pos(), Name: "_"}
		}
		keptTargets = append(keptTargets, target)
		if paired {
			keptValues = append(keptValues, values[i])
		}
	}
	if !paired {
		keptValues = values
	}
	return keptTargets, keptValues
}

func (t *trimmer) allTrimmed(list []ast.Stmt) (kept []ast.Stmt) {
	for i, s := range list {
		s = t.trimmed(s)
		if s != nil {
			kept = append(kept, s)
		}
		if _, jumps := s.(*ast.BranchStmt); jumps && i+1 < len(list) {
			t.drop(span{list[i+1].Pos(), list[len(list)-1].End()})
			break
		}
	}
	return kept
}

// trimmed returns what is left of a statement, which may be nothing.
func (t *trimmer) trimmed(s ast.Stmt) ast.Stmt {
	if s == nil {
		return nil
	}
	if whole := (span{s.Pos(), s.End()}); t.onlyChecks(s) || t.isIdle(s) {
		t.drop(whole)
		return nil
	}
	return s
}

// isIdle trims the parts of a statement, and reports whether it then does nothing.
func (t *trimmer) isIdle(s ast.Stmt) bool {
	pure := func(node ast.Node) bool { return node == nil || !t.Changes(node) }
	switch s := s.(type) {
	case *ast.EmptyStmt:
		return true
	case *ast.DeclStmt:
		return t.dropsDecl(s.Decl)
	case *ast.IncDecStmt:
		return t.isDead(s.X)
	case *ast.AssignStmt:
		s.Lhs, s.Rhs = t.liveStores(s.Lhs, s.Rhs)
		if len(s.Lhs) == 1 && source.IsBlank(s.Lhs[0]) {
			s.Tok = token.ASSIGN
		}
		return len(s.Lhs) == 0 || len(s.Lhs) == 1 && s.Tok == token.ASSIGN && t.Same(s.Lhs[0], s.Rhs[0])
	case *ast.BlockStmt:
		s.List = t.allTrimmed(s.List)
		return len(s.List) == 0
	case *ast.IfStmt:
		s.Init, s.Else = t.trimmed(s.Init), t.trimmed(s.Else)
		return t.isIdle(s.Body) && s.Init == nil && s.Else == nil && pure(s.Cond)
	case *ast.SwitchStmt:
		s.Init = t.trimmed(s.Init)
		idle := s.Init == nil
		for _, clause := range s.Body.List {
			clause := clause.(*ast.CaseClause)
			clause.Body = t.allTrimmed(clause.Body)
			idle = idle && len(clause.Body) == 0
		}
		return idle && pure(s)
	case *ast.ForStmt:
		s.Init, s.Post = t.trimmed(s.Init), t.trimmed(s.Post)
		return t.isIdle(s.Body) && pure(s) && t.counter(s) != nil
	case *ast.RangeStmt:
		for _, variable := range []*ast.Expr{&s.Key, &s.Value} {
			if *variable != nil && t.isDead(*variable) {
				*variable = nil
			}
		}
		return t.isIdle(s.Body) && pure(s.X)
	}
	return false
}

// counter is the variable of a loop such as for i := a; i < b; i++, or nil for any other loop.
func (t *trimmer) counter(loop *ast.ForStmt) types.Object {
	init, _ := loop.Init.(*ast.AssignStmt)
	test, _ := loop.Cond.(*ast.BinaryExpr)
	post, _ := loop.Post.(*ast.IncDecStmt)
	if init == nil || test == nil || post == nil || init.Tok != token.DEFINE || len(init.Lhs) != 1 {
		return nil
	}
	name := init.Lhs[0]
	rises := post.Tok == token.INC && (test.Op == token.LSS || test.Op == token.LEQ)
	falls := post.Tok == token.DEC && (test.Op == token.GTR || test.Op == token.GEQ)
	if !rises && !falls || !t.Same(name, test.X) || !t.Same(name, post.X) || !t.TypeOf(name).Is(source.Int) {
		return nil
	}
	return t.Object(name.(*ast.Ident))
}

// steady reports whether an expression has one value all through some code, and does nothing.
func (t *trimmer) steady(e ast.Expr, during ast.Node) bool {
	steady := true
	source.Each(e, func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.Ident:
			_, isVariable := t.Object(e).(*types.Var)
			steady = steady && !(isVariable && t.Assigns(during, t.Object(e)))
		case *ast.IndexExpr, *ast.SliceExpr:
			steady = false
		case *ast.CallExpr:
			verb, _ := t.Verb(e)
			steady = steady && (t.Builtin(e) == "len" || strings.HasPrefix(verb, "Piece.") || strings.HasSuffix(verb, ".Rows") || strings.HasSuffix(verb, ".Cols"))
		}
	})
	return steady
}
