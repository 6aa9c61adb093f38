package translate

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

func (c *cpp) declaration(decl *ast.GenDecl) {
	source.Each(decl, func(spec *ast.ValueSpec) {
		c.commentsBefore(spec.Pos())
		switch {
		case spec.Values != nil && source.IsGlobal(c.Object(spec.Names[0])):
			for i, name := range spec.Names {
				c.line("%s;", c.assignment(name, spec.Values[i]))
			}
		case spec.Values != nil:
			c.lineEach(c.assignments(namesOf(spec), spec.Values))
		default:
			for _, name := range spec.Names {
				c.line("%s;", c.withoutValue(name))
			}
		}
		c.passed(spec.End())
	})
}

func (c *cpp) declarator(name *ast.Ident) string {
	if c.IsView(c.Object(name)) {
		return "auto &" + c.nameOf(name)
	}
	return c.typeName(c.TypeOf(name)) + " " + c.nameOf(name)
}

// withoutValue declares a constant, or a variable that starts at zero.
func (c *cpp) withoutValue(name *ast.Ident) string {
	t := c.TypeOf(name)
	switch constant, isConstant := c.Object(name).(*types.Const); {
	case isConstant:
		return "const " + c.declarator(name) + " = " + c.literal(constant.Val(), t.Kind).text
	case t.Is(source.Bool):
		return c.declarator(name) + " = false"
	case t.Is(source.Piece):
		return c.declarator(name) + " = Piece()"
	case t.Depth == 0 && t.Kind < source.String:
		return c.declarator(name) + " = 0"
	}
	return c.declarator(name)
}

// simple writes a call or an assignment, as statements without their semicolons.
func (c *cpp) simple(s ast.Stmt) []string {
	switch s := s.(type) {
	case *ast.ExprStmt:
		return []string{c.expr(s.X).text}
	case *ast.IncDecStmt:
		return []string{c.expr(s.X).text + s.Tok.String()}
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			return c.assignments(s.Lhs, s.Rhs)
		}
		target, value := c.expr(s.Lhs[0]).text, c.expr(s.Rhs[0])
		switch s.Tok {
		case token.AND_NOT_ASSIGN:
			return []string{target + " &= ~" + c.wide(s.Rhs[0], value).at(primary)}
		case token.SHL_ASSIGN:
			return []string{target + " *= 1LL << " + value.at(unary)}
		}
		return []string{target + " " + s.Tok.String() + " " + value.text}
	}
	return nil
}

func (c *cpp) isNew(target ast.Expr) (*ast.Ident, bool) {
	name, ok := target.(*ast.Ident)
	return name, ok && c.Info.Defs[name] != nil && name.Name != "_"
}

func (c *cpp) assignments(targets, values []ast.Expr) (statements []string) {
	switch {
	case len(values) == 1 && !slices.ContainsFunc(targets, func(e ast.Expr) bool { return !source.IsBlank(e) }):
		return []string{c.assignment(targets[0], values[0])}
	case len(values) == len(targets) && c.independent(targets, values):
		for i := range targets {
			statements = append(statements, c.assignment(targets[i], values[i]))
		}
		return statements
	case len(values) == 2 && c.Same(targets[0], values[1]) && c.Same(targets[1], values[0]):
		return []string{callOf("std::swap", c.expr(targets[0]).text, c.expr(targets[1]).text).text}
	}
	var places []string
	var kept []ast.Expr
	var types []source.Type
	for i, target := range targets {
		name, isNew := c.isNew(target)
		switch {
		case isNew && c.IsView(c.Object(name)):
			statements = append(statements, c.assignment(name, values[i]))
			continue
		case source.IsBlank(target):
			places = append(places, "std::ignore")
		case isNew:
			statements, places = append(statements, c.withoutValue(name)), append(places, c.nameOf(name))
		default:
			places = append(places, c.expr(target).text)
		}
		if len(values) > 1 {
			kept, types = append(kept, values[i]), append(types, c.TypeOf(values[i]))
		}
	}
	c.use("tuple")
	if len(values) == 1 {
		return append(statements, callOf("tie", places...).text+" = "+c.expr(values[0]).text)
	}
	return append(statements, callOf("tie", places...).text+" = "+c.tupleCode(types, kept))
}

// independent reports whether assignments can be made one after another.
func (c *cpp) independent(targets, values []ast.Expr) bool {
	for i, target := range targets[:len(targets)-1] {
		name, isName := ast.Unparen(target).(*ast.Ident)
		if !source.IsBlank(target) && slices.ContainsFunc(values[i+1:], func(later ast.Expr) bool {
			return c.Constant(later) == nil && (!isName || source.IsGlobal(c.Object(name)) || c.Mentions(later, c.Object(name)))
		}) {
			return false
		}
	}
	return true
}

func (c *cpp) assignment(target, value ast.Expr) string {
	call, _ := ast.Unparen(value).(*ast.CallExpr)
	name, isNew := c.isNew(target)
	switch {
	case source.IsBlank(target):
		return "(void)" + c.expr(value).at(primary)
	case !isNew:
		return c.replacement(target, value)
	}
	text, declarator := c.expr(value).text, c.declarator(name)
	made, isMade := strings.CutPrefix(text, c.typeName(c.TypeOf(name)))
	_, isLiteral := value.(*ast.CompositeLit)
	switch {
	case isMade && isLiteral && strings.HasPrefix(made, "{"):
		return declarator + " = " + made
	case isMade && call != nil && c.Callee(call) == nil && c.TypeOf(name).Kind >= source.Board || isMade && call != nil && c.Builtin(call) == "make":
		if !strings.HasPrefix(made, "(ll(") && strings.HasPrefix(made, "(") { // that would declare a function
			return declarator + made
		}
	}
	return declarator + " = " + text
}

// replacement changes a slice or a string in place where it can, so that the time is as in Go.
func (c *cpp) replacement(target, value ast.Expr) string {
	place := c.expr(target).text
	switch e := value.(type) {
	case *ast.SliceExpr:
		if c.Same(target, e.X) && !c.Changes(e) {
			return callOf(c.use("keep"), append([]string{place}, c.bounds(e, c.expr(target))...)...).text
		}
	case *ast.CallExpr:
		if c.Builtin(e) != "append" || !c.Same(target, e.Args[0]) || len(e.Args) == 1 {
			break
		}
		if len(e.Args) == 2 && !e.Ellipsis.IsValid() {
			return callOf(place+".push_back", c.expr(e.Args[1]).text).text
		}
		more := c.appended(e)
		if !strings.Contains(more, strings.SplitN(place, ".", 2)[0]) && !c.Changes(e) {
			return place + " = " + callOf(c.use("joined"), "std::move("+place+")", more).text
		}
	}
	return place + " = " + c.expr(value).text
}
