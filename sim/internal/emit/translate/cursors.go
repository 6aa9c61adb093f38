package translate

import (
	"go/ast"
	"go/token"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

// A loneCursor is that of a loop such as for games := io.Count(...); games.Next(); {...}, whose
// body asks it for nothing but its number. The loop then needs only a counter.
type loneCursor struct {
	name      string
	isCounted bool // the body asks
	made      *ast.CallExpr
	end       string // for Until
	isCase    bool
}

func (t *translator) loneCursorOf(s *ast.ForStmt) (c loneCursor, ok bool) {
	init, _ := s.Init.(*ast.AssignStmt)
	next, _ := s.Cond.(*ast.CallExpr)
	if init == nil || next == nil || s.Post != nil || init.Tok != token.DEFINE || len(init.Lhs) != 1 {
		return c, false
	}
	name := init.Lhs[0].(*ast.Ident)
	step, cursor := t.Verb(next)
	c.made, _ = init.Rhs[0].(*ast.CallExpr)
	if c.made == nil || !strings.HasPrefix(step, "Cursor.Next") || !t.Same(cursor[0], name) {
		return c, false
	}
	uses, numbers := 0, 0
	source.Each(s.Body, func(e ast.Expr) {
		if _, isName := e.(*ast.Ident); isName && t.Same(e, name) {
			uses++
		}
		if call, isCall := e.(*ast.CallExpr); isCall && t.IsVerb(call, "Cursor.Number") != nil && t.Same(t.valuesOfVerb(call)[0], name) {
			numbers++
		}
	})
	verb, _ := t.Verb(c.made)
	if verb == "IO.Until" {
		c.end = t.String(c.made.Args[0])
	}
	c.name, c.isCounted, c.isCase = t.nameOf(name), uses > 0, step == "Cursor.NextCase"
	t.counters[t.Object(name)] = uses == numbers && oneOf("IO.Count IO.Repeat IO.Until")(verb)
	return c, t.counters[t.Object(name)]
}

// turnsOf is the number of turns that a call of Count or Repeat gives.
func (t *translator) turnsOf(made *ast.CallExpr) code {
	if len(made.Args) == 0 {
		return t.helper("readInt")
	}
	return t.dialect.expr(made.Args[0])
}

func (t *translator) isCounter(cursor ast.Expr) bool {
	name, ok := ast.Unparen(cursor).(*ast.Ident)
	return ok && t.counters[t.Object(name)]
}
