package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"

	"tetrisim/sim/internal/lang/source"
)

// A chain is a switch that is written as ifs.
type chain struct {
	inChain bool
	broke   string // the variable that stands for a break, if one is needed
}

// block writes statements. After one that may have left a switch, the rest depend on that.
func (t *translator) block(list []ast.Stmt, end token.Pos) {
	for i, s := range list {
		t.reach(s.Pos())
		t.anyStatement(s)
		if t.broke != "" && breaks(s) && i+1 < len(list) {
			t.dialect.arm(true, t.dialect.binary(token.EQL, atom(t.broke), atom("0")).text, token.NoPos, func() { t.block(list[i+1:], end) })
			t.dialect.endArms()
			return
		}
	}
	t.commentsBefore(end)
}

func (t *translator) anyStatement(s ast.Stmt) {
	switch s := s.(type) {
	case nil:
	case *ast.IfStmt:
		t.ifStatement(s)
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt:
		outer := t.chain
		t.chain = chain{}
		t.dialect.statement(s)
		t.chain = outer
	case *ast.BlockStmt:
		t.dialect.statement(s)
	default:
		if !t.inChain || !breaks(s) {
			t.dialect.statement(s)
		} else if t.broke != "" {
			t.dialect.set(t.broke, anInt, "1", false)
		}
		t.passed(s.End())
	}
}

// breaks reports whether a statement may leave the switch or loop around it.
func breaks(root ast.Node) (found bool) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt:
			return false
		case *ast.BranchStmt:
			found = found || n.Tok == token.BREAK
		}
		return true
	})
	return found
}

// skips reports whether a break may pass over some of the statements.
func skips(list []ast.Stmt) bool {
	if len(list) == 0 {
		return false
	}
	found := slices.ContainsFunc(list[:len(list)-1], func(s ast.Stmt) bool { return breaks(s) })
	switch last := list[len(list)-1].(type) {
	case *ast.BlockStmt:
		return found || skips(last.List)
	case *ast.IfStmt:
		return found || skips(last.Body.List) || last.Else != nil && skips([]ast.Stmt{last.Else})
	}
	return found
}

func (t *translator) ifStatement(s *ast.IfStmt) {
	if s.Init != nil {
		t.dialect.statement(s.Init)
	}
	for first := true; ; first = false {
		body := s.Body
		t.dialect.arm(first, t.dialect.expr(s.Cond).text, body.Lbrace, func() { t.block(body.List, body.Rbrace) })
		next, isIf := s.Else.(*ast.IfStmt)
		if !isIf || next.Init != nil {
			break
		}
		s = next
	}
	switch rest := s.Else.(type) {
	case *ast.BlockStmt:
		t.dialect.arm(false, "", rest.Lbrace, func() { t.block(rest.List, rest.Rbrace) })
	case *ast.IfStmt:
		t.dialect.arm(false, "", token.NoPos, func() { t.ifStatement(rest) })
	}
	t.dialect.endArms()
}

// switchAsIfs writes a switch whose init has been written.
func (t *translator) switchAsIfs(s *ast.SwitchStmt) {
	var tag code
	if s.Tag != nil {
		tag = t.dialect.expr(s.Tag)
		if _, isName := s.Tag.(*ast.Ident); !isName || source.IsGlobal(t.Object(s.Tag.(*ast.Ident))) {
			name := t.fresh("tag")
			t.dialect.set(name, t.TypeOf(s.Tag), tag.text, true)
			tag = atom(name)
		}
	}
	clauses := clausesOf(s)
	t.inChain = true
	if slices.ContainsFunc(clauses, func(c clause) bool { return skips(c.Body) }) {
		t.broke = t.fresh("broke")
		t.dialect.set(t.broke, anInt, "0", true)
	}
	slices.SortStableFunc(clauses, func(a, b clause) int { return min(len(b.List), 1) - min(len(a.List), 1) })
	for i, c := range clauses {
		condition := t.dialect.anyOf(s.Tag, tag, c.List)
		if i == 0 && c.List == nil {
			condition = t.dialect.literal(constant.MakeBool(true), source.Bool)
		}
		t.from = c.start
		t.dialect.arm(i == 0, condition.text, c.Colon, func() { t.block(c.Body, c.end) })
	}
	t.dialect.endArms()
	t.from = s.Pos()
}

// anyOf tests the cases one by one.
func (t *translator) anyOf(tag ast.Expr, value code, cases []ast.Expr) (condition code) {
	for i, e := range cases {
		test := t.dialect.expr(e)
		if tag != nil {
			test = t.dialect.binary(token.EQL, value, test)
		}
		if i > 0 {
			test = t.dialect.binary(token.LOR, condition, test)
		}
		condition = test
	}
	return condition
}

// A clause has the places between which its comments lie.
type clause struct {
	*ast.CaseClause
	start, end token.Pos
}

// clausesOf also takes out the breaks that end a clause.
func clausesOf(s *ast.SwitchStmt) (clauses []clause) {
	start := s.Body.Lbrace
	for _, stmt := range s.Body.List {
		c := clause{stmt.(*ast.CaseClause), start, stmt.End()}
		if n := len(c.Body); n > 0 {
			if last, ok := c.Body[n-1].(*ast.BranchStmt); ok && last.Tok == token.BREAK {
				c.Body = c.Body[:n-1]
			}
		}
		clauses, start = append(clauses, c), c.end
	}
	return clauses
}
