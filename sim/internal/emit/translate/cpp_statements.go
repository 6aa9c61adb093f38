package translate

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/internal/notation"
)

// A block of one statement joins its header if the line is then no longer than this.
const shortLine = 100

// noneOpened is no line: the block that is being written has another in it.
const noneOpened = -2

func (c *cpp) open(header string, at token.Pos) {
	c.line("%s", strings.TrimSpace(header+" {"))
	if at.IsValid() {
		c.passed(at)
	}
	c.depth++
	c.opened = len(c.lines) - 1
}

func (c *cpp) close() {
	c.depth--
	opened := c.opened
	c.opened = noneOpened
	if n := len(c.lines); n == opened+2 {
		header, isBare := strings.CutSuffix(c.lines[n-2], " {")
		body := strings.TrimSpace(c.lines[n-1])
		starts := strings.TrimSpace(header)
		if isBare && len(header)+len(body) < shortLine && strings.HasSuffix(starts, ")") && !strings.Contains(header, "//") &&
			starts[0] != '}' && !strings.HasPrefix(body, "//") && !strings.HasPrefix(body, "if ") {
			c.lines = append(c.lines[:n-2], header+" "+body)
			return
		}
	}
	c.line("}")
}

func (c *cpp) arm(first bool, condition string, at token.Pos, body func()) {
	header := ""
	if condition != "" {
		header = "if (" + condition + ")"
	}
	if !first {
		c.depth--
		header = strings.TrimSpace("} else " + header)
	}
	c.open(header, at)
	body()
}

func (c *cpp) endArms() { c.close() }

func (c *cpp) set(name string, t source.Type, value string, isNew bool) {
	if isNew {
		name = c.typeName(t) + " " + name
	}
	c.line("%s = %s;", name, value)
}

func (c *cpp) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.DeclStmt:
		c.declaration(s.Decl.(*ast.GenDecl))
	case *ast.BlockStmt:
		c.open("", s.Lbrace)
		c.block(s.List, s.Rbrace)
		c.close()
	case *ast.SwitchStmt:
		c.switchStatement(s)
	case *ast.ForStmt:
		c.forStatement(s)
	case *ast.RangeStmt:
		c.rangeStatement(s)
	case *ast.BranchStmt:
		c.line("%s;", s.Tok)
	case *ast.ReturnStmt:
		c.returnStatement(s)
	default:
		c.lineEach(c.simple(s))
	}
}

func (c *cpp) lineEach(statements []string) {
	for _, s := range statements {
		c.line("%s;", s)
	}
}

func (c *cpp) returnStatement(s *ast.ReturnStmt) {
	switch len(s.Results) {
	case 0:
		c.line("return;")
	case 1:
		c.line("return %s;", c.expr(s.Results[0]).text)
	default:
		c.line("return %s;", c.tupleCode(c.function.Results, s.Results))
	}
}

func (c *cpp) tupleCode(types []source.Type, values []ast.Expr) string {
	return c.inOrder(values, c.tupleOf(types), func(values []code) code { return callOf(c.tupleOf(types), texts(values)...) }).text
}

func (c *cpp) switchStatement(s *ast.SwitchStmt) {
	c.lineEach(c.simple(s.Init))
	isPlain := s.Tag != nil && !c.TypeOf(s.Tag).Is(source.String) && !c.TypeOf(s.Tag).Is(source.Bool) && c.Constant(s.Tag) == nil
	for _, clause := range s.Body.List {
		isPlain = isPlain && !slices.ContainsFunc(clause.(*ast.CaseClause).List, func(e ast.Expr) bool { return c.Constant(e) == nil })
	}
	if !isPlain && len(s.Body.List) > 0 {
		c.switchAsIfs(s)
		return
	} else if !isPlain {
		if s.Tag != nil {
			c.line("(void)%s;", c.expr(s.Tag).at(primary))
		}
		return
	}
	c.open("switch ("+c.expr(s.Tag).text+")", s.Body.Lbrace)
	c.depth, c.opened = c.depth-1, noneOpened
	for _, clause := range clausesOf(s) {
		c.caseClause(clause)
	}
	c.line("}")
}

func (c *cpp) caseClause(clause clause) {
	labels := []string{"default:"}
	for i, e := range clause.List {
		labels = append(labels[:i], "case "+c.expr(e).text+":")
	}
	declares := false
	for _, s := range clause.Body {
		source.Each(s, func(name *ast.Ident) { declares = declares || c.Info.Defs[name] != nil })
		source.Each(s, func(*ast.SwitchStmt) { declares = true })
	}
	if declares {
		labels = append(labels, "{")
	}
	c.reach(clause.Pos())
	c.line("%s", strings.Join(labels, " "))
	c.passed(clause.Colon)
	c.depth++
	c.block(clause.Body, clause.end)
	var last ast.Stmt
	if n := len(clause.Body); n > 0 {
		last = clause.Body[n-1]
	}
	switch last.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
	default:
		c.line("break;")
	}
	c.depth--
	if declares {
		c.line("}")
	}
}

func (c *cpp) openTurns(turns loneCursor, at token.Pos) {
	if turns.end == notation.EndOfLine {
		c.line("more();")
	}
	switch {
	case turns.end != "" && turns.isCounted:
		c.open(fmt.Sprintf("for (ll %s = 1; %s; %[1]s++)", turns.name, c.goesOn(turns.end).text), at)
	case turns.end != "":
		c.open("while ("+c.goesOn(turns.end).text+")", at)
	case turns.isCounted:
		c.open(fmt.Sprintf("for (ll %s = 1, %s = %s; %[1]s <= %[2]s; %[1]s++)", turns.name, c.fresh("last"), c.turnsOf(turns.made).text), at)
	default:
		c.open(fmt.Sprintf("for (ll %s = %s; %[1]s > 0; %[1]s--)", turns.name, c.turnsOf(turns.made).text), at)
	}
	for _, reset := range [][2]string{{"score", "0"}, {"over", "false"}} {
		if turns.isCase && c.used[reset[0]] {
			c.line("%s = %s;", reset[0], reset[1])
		}
	}
}

func (c *cpp) forStatement(s *ast.ForStmt) {
	if turns, ok := c.loneCursorOf(s); ok {
		c.openTurns(turns, s.Body.Lbrace)
	} else {
		c.openFor(s)
	}
	c.block(s.Body.List, s.Body.Rbrace)
	c.close()
}

func (c *cpp) openFor(s *ast.ForStmt) {
	init, condition := c.simple(s.Init), ""
	if hoistedInit(s) != nil || len(init) > 1 {
		c.lineEach(init)
		init = nil
	}
	if s.Cond != nil {
		condition = " " + c.expr(s.Cond).text
	}
	switch post := strings.Join(c.simple(s.Post), ", "); {
	case init != nil || post != "":
		c.open("for ("+strings.Join(init, "")+";"+condition+strings.TrimSuffix("; "+post, " ")+")", s.Body.Lbrace)
	case condition == "":
		c.open("while (true)", s.Body.Lbrace)
	default:
		c.open("while ("+condition[1:]+")", s.Body.Lbrace)
	}
}

func (c *cpp) rangeStatement(s *ast.RangeStmt) {
	key, _ := s.Key.(*ast.Ident)
	value, _ := s.Value.(*ast.Ident)
	over, t := c.object(s.X), c.TypeOf(s.X)
	call, isCall := s.X.(*ast.CallExpr)
	isCall = isCall && !c.IsConversion(call)
	isHeld := !c.steady(s.X, s.Body) && value != nil && (key != nil || t.Is(source.String) && !isCall)
	if isHeld {
		held, declared := c.fresh("list"), "auto &&"
		if t.Is(source.String) {
			declared = "string "
		}
		c.open("", token.NoPos)
		c.line("%s%s = %s;", declared, held, over.text)
		over = atom(held)
	}
	if value != nil && key == nil {
		c.open("for ("+c.declarator(value)+" : "+over.text+")", s.Body.Lbrace)
	} else {
		index := c.countUp(s, key, over, isHeld)
		if value != nil {
			c.line("%s = %s.at(%s);", c.declarator(value), over.at(primary), index)
		}
	}
	c.block(s.Body.List, s.Body.Rbrace)
	c.close()
	if isHeld {
		c.close()
	}
}

// countUp opens a loop over the indexes of a range, and returns the name of its counter.
func (c *cpp) countUp(s *ast.RangeStmt, key *ast.Ident, over code, isHeld bool) (index string) {
	isOwn := key != nil && !c.Assigns(s.Body, c.Object(key))
	if isOwn {
		index = c.nameOf(key)
	} else {
		index = c.fresh("step")
	}
	if !c.TypeOf(s.X).Is(source.Int) {
		over = callOf(c.use("len"), over.text)
	}
	start := "ll " + index + " = 0"
	if !isHeld && !c.steady(s.X, s.Body) {
		end := c.fresh("end")
		start, over = start+", "+end+" = "+over.text, atom(end)
	}
	c.open("for ("+start+"; "+index+" < "+over.at(sum)+"; "+index+"++)", s.Body.Lbrace)
	if key != nil && !isOwn {
		c.line("%s = %s;", c.declarator(key), index)
	}
	return index
}
