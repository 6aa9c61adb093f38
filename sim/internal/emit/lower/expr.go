package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"unicode/utf8"

	"tetrisim/sim/internal/emit/plain"
	"tetrisim/sim/internal/lang/source"
)

var (
	anInt   = source.Type{Kind: source.Int}
	aBool   = source.Type{Kind: source.Bool}
	aByte   = source.Type{Kind: source.Byte}
	aString = source.Type{Kind: source.String}
	nothing = source.Type{}
)

func plainType(t source.Type) source.Type {
	if t.Kind == source.Rune {
		t.Kind = source.Int
	}
	return t
}

func (l *lowerer) typeOf(e ast.Expr) source.Type { return plainType(l.TypeOf(e)) }

func operation(op plain.Op, t source.Type, args ...*plain.Expr) *plain.Expr {
	return &plain.Expr{Op: op, Type: t, Args: args}
}

func number(n int64) *plain.Expr { return &plain.Expr{Type: anInt, Int: n} }

func text(s string) *plain.Expr { return &plain.Expr{Type: aString, Text: s} }

func truth(b bool) *plain.Expr {
	if b {
		return &plain.Expr{Type: aBool, Int: 1}
	}
	return &plain.Expr{Type: aBool}
}

// place is a variable that is only assigned.
func place(v *plain.Var) *plain.Expr { return &plain.Expr{Op: plain.Ref, Type: v.Type, Var: v} }

func read(v *plain.Var) *plain.Expr {
	v.IsRead = true
	return place(v)
}

func verb(section string, t source.Type, args ...*plain.Expr) *plain.Expr {
	return &plain.Expr{Op: plain.Verb, Type: t, Text: section, Args: args}
}

func unary(op token.Token, x *plain.Expr) *plain.Expr {
	return &plain.Expr{Op: plain.Unary, Type: x.Type, Token: op, Args: []*plain.Expr{x}}
}

func binary(op token.Token, t source.Type, x, y *plain.Expr) *plain.Expr {
	return &plain.Expr{Op: plain.Binary, Type: t, Token: op, Args: []*plain.Expr{x, y}}
}

func not(x *plain.Expr) *plain.Expr {
	if x.Op == plain.Unary {
		return x.Args[0]
	} else if opposite := source.Opposite(x.Token); x.Op == plain.Binary && opposite != token.ILLEGAL {
		return binary(opposite, aBool, x.Args[0], x.Args[1])
	}
	return unary(token.NOT, x)
}

func (l *lowerer) zero(t source.Type) *plain.Expr {
	switch {
	case t.Depth > 0:
		return operation(plain.List, t)
	case t.Is(source.Piece): // a zero piece has only a position and a state, so any shape serves
		return verb("spinPiece", t, text("#"))
	}
	return &plain.Expr{Type: t}
}

func (l *lowerer) literal(value constant.Value, t source.Type) *plain.Expr {
	switch value.Kind() {
	case constant.Bool:
		return truth(constant.BoolVal(value))
	case constant.String:
		l.usage.noteText(constant.StringVal(value))
		return text(constant.StringVal(value))
	}
	n, _ := constant.Int64Val(constant.ToInt(value))
	l.usage.makesBytes = l.usage.makesBytes || t == aByte && n >= utf8.RuneSelf
	return &plain.Expr{Type: t, Int: n}
}

// constant keeps the name of a number or a string. A truth is spelled out, so that dead code shows.
func (l *lowerer) constant(e ast.Expr) *plain.Expr {
	t := l.typeOf(e)
	if name, ok := e.(*ast.Ident); ok && t != aBool {
		if v := l.vars[l.Object(name)]; v != nil && v.Type == t {
			return read(v)
		}
	}
	return l.literal(l.Constant(e), t)
}

// expr may emit statements, which have to come before the value is used.
func (l *lowerer) expr(e ast.Expr) *plain.Expr {
	e = ast.Unparen(e)
	if l.Constant(e) != nil {
		return l.constant(e)
	}
	switch e := e.(type) {
	case *ast.Ident:
		return read(l.vars[l.Object(e)])
	case *ast.CallExpr:
		return l.call(e)
	case *ast.IndexExpr:
		both := l.operands(e.X, e.Index)
		return operation(plain.Element, l.typeOf(e), both[0], l.convert(both[1], anInt))
	case *ast.SliceExpr:
		whole, from, to := l.span(e)
		return operation(plain.Part, whole.Type, whole, from, to)
	case *ast.CompositeLit:
		return operation(plain.List, l.typeOf(e), l.operands(e.Elts...)...)
	case *ast.UnaryExpr:
		return l.unary(e.Op, l.expr(e.X))
	}
	b := e.(*ast.BinaryExpr)
	if b.Op == token.LAND || b.Op == token.LOR {
		return l.shortCircuit(b.Op, l.expr(b.X), func() *plain.Expr { return l.expr(b.Y) })
	}
	both := l.operands(b.X, b.Y)
	return l.binary(b.Op, both[0], both[1])
}

// operands works out a list from left to right. Where the order matters, every call but the last
// goes into a variable. A missing operand gives nil.
func (l *lowerer) operands(list ...ast.Expr) []*plain.Expr {
	var given []ast.Expr
	last := -1
	for i, e := range list {
		if e != nil {
			if given = append(given, e); l.Calls(e) {
				last = i
			}
		}
	}
	if !l.OrderMatters(given) {
		last = -1
	}
	return l.hoisting(list, last)
}

// hoisting puts the calls among the first so many operands into variables.
func (l *lowerer) hoisting(list []ast.Expr, count int) []*plain.Expr {
	values := make([]*plain.Expr, len(list))
	for i, e := range list {
		if e == nil {
			continue
		}
		if values[i] = l.expr(e); i < count && l.Calls(e) {
			values[i] = l.temporary("value", values[i])
		}
	}
	return values
}

// shortCircuit keeps the statements of the right operand from running unless it is needed.
func (l *lowerer) shortCircuit(op token.Token, left *plain.Expr, lowerRight func() *plain.Expr) *plain.Expr {
	result := &plain.Var{Name: l.names.local("holds"), Type: aBool}
	var right *plain.Expr
	before := l.nested(func() { right = lowerRight() })
	if len(before) == 0 {
		l.names.release(result.Name)
		return binary(op, aBool, left, right)
	}
	l.emit(plain.Declare{Var: result, Value: left})
	isNeeded := read(result)
	if op == token.LOR {
		isNeeded = not(isNeeded)
	}
	l.emit(plain.If{Cond: isNeeded, Then: append(before, plain.Assign{Target: place(result), Value: right})})
	return read(result)
}

func (l *lowerer) unary(op token.Token, x *plain.Expr) *plain.Expr {
	switch op {
	case token.ADD:
		return x
	case token.NOT:
		return not(x)
	}
	return l.convert(unary(op, l.convert(x, anInt)), x.Type)
}

func (l *lowerer) binary(op token.Token, x, y *plain.Expr) *plain.Expr {
	isComparison := source.Opposite(op) != token.ILLEGAL
	switch {
	case isComparison && x.Type == aString && l.KeepsParts:
		return binary(op, aBool, verb("compareTexts", anInt, x, y), number(0))
	case isComparison:
		return binary(op, aBool, x, y)
	case x.Type == aString:
		return binary(op, aString, l.flat(x), l.flat(y))
	}
	if y = l.convert(y, anInt); op == token.AND_NOT {
		op, y = token.AND, unary(token.XOR, y)
	}
	return l.convert(binary(op, anInt, l.convert(x, anInt), y), x.Type)
}

func (l *lowerer) convert(x *plain.Expr, to source.Type) *plain.Expr {
	switch {
	case x.Type == to:
		return x
	case x.Type == anInt && to == aString:
		x = operation(plain.Convert, aByte, x) // the interpreter takes only ASCII
	case to == aByte:
		l.usage.makesBytes = true
	case to == aString && x.Type.Depth > 0:
		l.usage.showsBytes = true
	}
	return operation(plain.Convert, to, l.flat(x))
}
