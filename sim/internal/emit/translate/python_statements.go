package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/internal/notation"
)

func (p *python) suite(header string, at token.Pos, body func()) {
	p.line("%s:", header)
	if at.IsValid() {
		p.passed(at)
	}
	p.depth++
	first := len(p.lines)
	body()
	if !slices.ContainsFunc(p.lines[first:], func(line string) bool { return line != "" && strings.TrimSpace(line)[0] != '#' }) {
		p.line("pass")
	}
	p.depth--
}

func (p *python) arm(first bool, condition string, at token.Pos, body func()) {
	switch {
	case first:
		p.suite("if "+condition, at, body)
	case condition != "":
		p.suite("elif "+condition, at, body)
	default:
		p.suite("else", at, body)
	}
}

func (p *python) endArms() {}

func (p *python) set(name string, _ source.Type, value string, _ bool) {
	p.line("%s = %s", name, value)
}

func (p *python) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.DeclStmt:
		p.declaration(s.Decl.(*ast.GenDecl))
	case *ast.ExprStmt:
		p.callStatement(ast.Unparen(s.X).(*ast.CallExpr))
	case *ast.IncDecStmt:
		p.update(s.X, operatorOf(s.Tok), nil)
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			p.assignment(s.Lhs, s.Rhs)
		} else {
			p.update(s.Lhs[0], operatorOf(s.Tok), s.Rhs[0])
		}
	case *ast.BlockStmt:
		p.block(s.List, s.Rbrace)
	case *ast.SwitchStmt:
		p.statement(s.Init)
		p.switchAsIfs(s)
	case *ast.ForStmt:
		p.forStatement(s)
	case *ast.RangeStmt:
		p.rangeStatement(s)
	case *ast.BranchStmt:
		if s.Tok == token.CONTINUE {
			p.statement(p.posts[len(p.posts)-1])
		}
		p.line("%s", s.Tok)
	case *ast.ReturnStmt:
		p.line("%s", strings.TrimSpace("return "+p.exprs(s.Results)))
	}
}

func (p *python) declaration(decl *ast.GenDecl) {
	source.Each(decl, func(spec *ast.ValueSpec) {
		p.commentsBefore(spec.Pos())
		if spec.Values != nil {
			p.assignment(namesOf(spec), spec.Values)
		}
		for i := 0; spec.Values == nil && i < len(spec.Names); i++ {
			value := p.zero(p.TypeOf(spec.Names[i]))
			if c, ok := p.Object(spec.Names[i]).(*types.Const); ok {
				value = p.literal(c.Val(), p.TypeOf(spec.Names[i]).Kind).text
			}
			p.line("%s = %s", p.nameOf(spec.Names[i]), value)
		}
		p.passed(spec.End())
	})
}

func (p *python) zero(t source.Type) string {
	if t.Depth > 0 {
		return "[]"
	} else if t.Kind >= source.Piece {
		return "None"
	}
	return map[source.Kind]string{source.Int: "0", source.Rune: "0", source.Bool: "False", source.Byte: `"\0"`, source.String: `""`}[t.Kind]
}

func (p *python) callStatement(call *ast.CallExpr) {
	switch verb, _ := p.Verb(call); verb {
	case "IO.AddScore":
		points, mayScore := p.expr(call.Args[0]), false
		source.Each(call.Args[0], func(inner *ast.CallExpr) {
			mayScore = mayScore || p.Callee(inner) != nil || p.IsVerb(inner, "Cursor.NextCase") != nil
		})
		if mayScore {
			p.line("io.score = %s + io.score", points.at(sum))
		} else {
			p.line("io.score += %s", points.text)
		}
	case "IO.GameOver":
		p.line("io.over = True")
	default:
		p.line("%s", p.expr(call).text)
	}
}

// assignment changes a slice in place where it can, so that the time is as in Go.
func (p *python) assignment(targets, values []ast.Expr) {
	switch e := values[0].(type) {
	case *ast.SliceExpr:
		if len(targets) == 1 && p.TypeOf(e).Depth > 0 && p.Same(targets[0], e.X) && (e.Low == nil) != (e.High == nil) {
			p.line("del %s[%s:%s]", p.expr(e.X).text, p.index(e.High), p.index(e.Low))
			return
		}
	case *ast.CallExpr:
		if len(targets) == 1 && p.Builtin(e) == "append" && p.Same(targets[0], e.Args[0]) {
			if len(e.Args) == 2 && !e.Ellipsis.IsValid() {
				p.line("%s.append(%s)", p.expr(targets[0]).text, p.expr(e.Args[1]).text)
			} else {
				p.line("%s.extend(%s)", p.expr(targets[0]).text, p.appended(e).text)
			}
			return
		}
	}
	p.line("%s = %s", p.exprs(targets), p.exprs(values))
}

// update writes x op= operand, or without an operand x++ and x--.
func (p *python) update(target ast.Expr, op token.Token, operand ast.Expr) {
	t, place, amount := p.TypeOf(target), p.expr(target), number(1)
	if operand != nil {
		amount = p.number(operand)
	}
	isPlain := op != token.QUO && op != token.REM || p.isNatural(target) && p.isNatural(operand)
	if isPlain && !t.Is(source.Byte) && op != token.AND_NOT {
		p.line("%s %s= %s", place.text, pythonOperator(op), amount.text)
		return
	}
	if element, ok := ast.Unparen(target).(*ast.IndexExpr); ok && p.Changes(target) { // it is to be worked out once
		list, index := p.fresh("items"), p.fresh("index")
		p.line("%s, %s = %s, %s", list, index, p.expr(element.X).text, p.index(element.Index))
		place = atom(list + "[" + index + "]")
	}
	if t.Is(source.Byte) {
		p.line("%s = chr(%s)", place.text, wrapped(p.arithmetic(op, callOf("ord", place.text), amount, true)).text)
	} else {
		p.line("%s = %s", place.text, p.arithmetic(op, place, amount, false).text)
	}
}

func (p *python) loop(header string, body *ast.BlockStmt, post ast.Stmt, first ...string) {
	p.posts = append(p.posts, post)
	if len(p.posts) > maxLoops {
		p.tooDeep = body.Pos()
	}
	p.suite(header, body.Lbrace, func() {
		for _, line := range first {
			p.line("%s", line)
		}
		p.block(body.List, body.Rbrace)
		p.statement(post)
	})
	p.posts = p.posts[:len(p.posts)-1]
}

func (p *python) turns(turns loneCursor, body *ast.BlockStmt) {
	var first []string
	if turns.isCase && (p.used["score"] || p.used["over"]) {
		first = []string{"io.score, io.over = 0, False"}
	}
	if turns.end == notation.EndOfLine {
		p.line("more()")
	}
	switch {
	case turns.end != "":
		if turns.isCounted {
			p.line("%s = 0", turns.name)
			first = append(first, turns.name+" += 1")
		}
		p.loop("while "+p.goesOn(turns.end).text, body, nil, first...)
	case turns.isCounted:
		p.loop("for "+turns.name+" in "+callOf("range", "1", p.binary(token.ADD, p.turnsOf(turns.made), number(1)).text).text, body, nil, first...)
	default:
		p.loop("for _ in "+callOf("range", p.turnsOf(turns.made).text).text, body, nil, first...)
	}
}

func (p *python) forStatement(s *ast.ForStmt) {
	if turns, ok := p.loneCursorOf(s); ok {
		p.turns(turns, s.Body)
		return
	}
	test, _ := s.Cond.(*ast.BinaryExpr)
	if i := p.counter(s); i != nil && !p.Assigns(s.Body, i) && p.steady(test.Y, s.Body) && !p.Mentions(test.Y, i) {
		args := []string{p.expr(s.Init.(*ast.AssignStmt).Rhs[0]).text, p.expr(test.Y).text}
		if step := map[token.Token]token.Token{token.LEQ: token.ADD, token.GEQ: token.SUB}[test.Op]; step != token.ILLEGAL {
			args[1] = p.binary(step, p.expr(test.Y), number(1)).text
			if end := p.Constant(test.Y); end != nil {
				args[1] = constant.BinaryOp(constant.ToInt(end), step, constant.MakeInt64(1)).ExactString()
			}
		}
		if test.Op == token.GTR || test.Op == token.GEQ {
			args = append(args, "-1")
		} else if args[0] == "0" {
			args = args[1:]
		}
		p.loop("for "+p.names[i]+" in "+callOf("range", args...).text, s.Body, nil)
		return
	}
	p.statement(s.Init)
	if s.Cond == nil {
		p.loop("while True", s.Body, s.Post)
	} else {
		p.loop("while "+p.expr(s.Cond).text, s.Body, s.Post)
	}
}

func (p *python) rangeStatement(s *ast.RangeStmt) {
	over, t := p.expr(s.X), p.TypeOf(s.X)
	variables := slices.DeleteFunc([]ast.Expr{s.Key, s.Value}, source.IsBlank)
	switch {
	case t.Is(source.Int):
		over = callOf("range", over.text)
	case s.Value == nil && s.Key != nil:
		over = callOf("range", "len("+over.text+")")
	case s.Value != nil && t.Is(source.String):
		over = callOf("map", "ord", over.text)
	}
	if len(variables) == 2 {
		over = callOf("enumerate", over.text)
	} else if len(variables) == 0 {
		variables = []ast.Expr{ast.NewIdent("_")}
	}
	p.loop("for "+p.exprs(variables)+" in "+over.text, s.Body, nil)
}
