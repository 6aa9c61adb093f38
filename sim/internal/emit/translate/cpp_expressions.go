package translate

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"math"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

func texts(codes []code) (texts []string) {
	for _, c := range codes {
		texts = append(texts, c.text)
	}
	return texts
}

func (c *cpp) literal(value constant.Value, kind source.Kind) code {
	switch kind {
	case source.Bool:
		return atom(value.String())
	case source.String:
		text := constant.StringVal(value)
		if strings.Contains(text, "\x00") {
			return callOf("string", quoted(text, '"'), fmt.Sprint(len(text)))
		}
		return atom(quoted(text, '"'))
	}
	n, _ := constant.Int64Val(constant.ToInt(value))
	switch {
	case kind != source.Int && isLegible(n):
		return atom(quoted(string(rune(n)), '\''))
	case n == math.MinInt64:
		return atom("(-9223372036854775807LL - 1)")
	case n <= math.MinInt32 || n > math.MaxInt32:
		return code{fmt.Sprint(n, "LL"), number(n).level}
	}
	return number(n)
}

func isLegible(char int64) bool { return ' ' <= char && char <= '~' || char == '\n' || char == '\t' }

func (c *cpp) binary(op token.Token, left, right code) code {
	return infix(op, op.String(), left, right)
}

// object is expr, but a string literal becomes a string.
func (c *cpp) object(e ast.Expr) code {
	value := c.expr(e)
	if c.Constant(e) != nil && strings.HasPrefix(value.text, `"`) {
		return callOf("string", value.text)
	}
	return value
}

// wide makes a constant a long long, where no other operand is one.
func (c *cpp) wide(e ast.Expr, value code) code {
	if c.Constant(e) == nil || strings.HasSuffix(value.text, "LL") {
		return value
	}
	if strings.Trim(value.text, "0123456789") == "" {
		return atom(value.text + "LL")
	}
	return callOf("ll", value.text)
}

// inOrder builds an expression of operands. If their order matters, it works them out first, in a lambda.
func (c *cpp) inOrder(operands []ast.Expr, result string, build func([]code) code) code {
	values, steps := make([]code, len(operands)), ""
	matters := c.OrderMatters(operands)
	for i, e := range operands {
		values[i] = c.expr(e)
		if matters && c.Constant(e) == nil && c.hasCall(e) {
			name, declared := c.fresh("part"), "auto &&"
			if t := c.TypeOf(e); t.Depth == 0 && !isObject(t.Kind) {
				declared = c.typeName(t) + " "
			}
			steps, values[i] = steps+declared+name+" = "+values[i].text+"; ", atom(name)
		}
	}
	if !matters {
		return build(values)
	}
	return atom("[&]() -> " + result + " { " + steps + "return " + build(values).text + "; }()")
}

func (c *cpp) hasCall(e ast.Expr) (found bool) {
	source.Each(e, func(*ast.CallExpr) { found = true })
	return found
}

// resultName is the C++ type of an expression.
func (c *cpp) resultName(e ast.Expr) string {
	if call, ok := e.(*ast.CallExpr); ok && c.Callee(call) != nil && len(c.Callee(call).Results) > 1 {
		return c.tupleOf(c.Callee(call).Results)
	}
	if c.TypeOf(e).Kind == source.None {
		return "void"
	}
	return c.typeName(c.TypeOf(e))
}

func (c *cpp) expr(e ast.Expr) code {
	if value, ok := c.constantCode(e); ok {
		return value
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return c.expr(e.X)
	case *ast.UnaryExpr:
		if e.Op == token.ADD {
			return c.expr(e.X)
		}
		if e.Op == token.NOT {
			return c.not(c.expr(e.X))
		}
		return c.narrowed(e, prefixed(strings.Replace(e.Op.String(), "^", "~", 1), c.expr(e.X)))
	case *ast.BinaryExpr:
		return c.operation(e)
	case *ast.IndexExpr:
		return c.element(e)
	case *ast.SliceExpr:
		return c.part(e)
	case *ast.CompositeLit:
		return c.composite(e, true)
	case *ast.CallExpr:
		return c.call(e)
	}
	return atom(c.nameOf(e.(*ast.Ident)))
}

func (c *cpp) narrowed(e ast.Expr, value code) code {
	if c.TypeOf(e).Is(source.Byte) {
		return callOf("uchar", value.text)
	}
	return value
}

func (c *cpp) operation(e *ast.BinaryExpr) code {
	if e.Op == token.LAND || e.Op == token.LOR {
		return c.binary(e.Op, c.expr(e.X), c.expr(e.Y))
	}
	return c.inOrder([]ast.Expr{e.X, e.Y}, c.resultName(e), func(values []code) code {
		left, right := values[0], values[1]
		switch e.Op {
		case token.AND_NOT:
			return c.narrowed(e, c.binary(token.AND, left, prefixed("~", right)))
		case token.SHR:
			return c.binary(e.Op, c.wide(e.X, left), right)
		case token.SHL: // a negative number may not be shifted
			if power := c.binary(e.Op, atom("1LL"), right); left.text != "1" {
				return c.binary(token.MUL, left, power)
			}
			left = atom("1LL")
		case token.LSS, token.LEQ, token.GTR, token.GEQ:
			if c.TypeOf(e.X).Is(source.Byte) && slices.ContainsFunc(values, func(v code) bool { return v.text == "0" || v.text == "255" }) {
				left, right = callOf("max<ll>", left.text, "0"), callOf("max<ll>", right.text, "0") // or the compiler warns of the range
			}
		}
		return c.narrowed(e, c.binary(e.Op, left, right))
	})
}

func (c *cpp) element(e *ast.IndexExpr) code {
	result := c.resultName(e)
	if c.isPlace(e) {
		result = "decltype(" + c.expr(e.X).at(primary) + ".at(0))"
	}
	value := c.inOrder([]ast.Expr{e.X, e.Index}, result, func(values []code) code {
		if c.Constant(e.X) != nil {
			values[0] = c.object(e.X)
		}
		return callOf(values[0].at(primary)+".at", values[1].text)
	})
	if c.TypeOf(e.X).Is(source.String) {
		return callOf("uchar", value.text)
	}
	return value
}

// isPlace reports whether an expression is a variable, or an element of a slice that is one.
func (c *cpp) isPlace(e ast.Expr) bool {
	if element, ok := ast.Unparen(e).(*ast.IndexExpr); ok {
		return c.TypeOf(element.X).Depth > 0 && c.isPlace(element.X)
	}
	_, isName := ast.Unparen(e).(*ast.Ident)
	return isName
}

func (c *cpp) part(e *ast.SliceExpr) code {
	operands := slices.DeleteFunc([]ast.Expr{e.X, e.Low, e.High}, func(e ast.Expr) bool { return e == nil })
	return c.inOrder(operands, c.resultName(e), func(values []code) code {
		if c.Constant(e.X) != nil {
			values[0] = c.object(e.X)
		}
		if e.Low == nil {
			values = slices.Insert(values, 1, atom("0"))
		}
		if e.High == nil {
			return callOf(c.use("tail"), texts(values)...)
		}
		return callOf(c.use("part"), texts(values)...)
	})
}

// bounds are those of a part of that list, with nothing left out.
func (c *cpp) bounds(e *ast.SliceExpr, list code) []string {
	bounds := []string{"0", callOf("len", list.text).text}
	for i, bound := range []ast.Expr{e.Low, e.High} {
		if bound != nil {
			bounds[i] = c.expr(bound).text
		}
	}
	return bounds
}

// composite writes a literal. Braces work out their elements from left to right.
func (c *cpp) composite(e *ast.CompositeLit, named bool) code {
	t := c.TypeOf(e)
	text := "{" + c.elements(e, func(element ast.Expr) string {
		if inner, ok := element.(*ast.CompositeLit); ok {
			return c.composite(inner, t.Depth > 2 || t.Kind == source.String || len(inner.Elts) == 0).text
		}
		return c.expr(element).text
	}) + "}"
	if named {
		text = c.typeName(t) + text
	}
	return atom(text)
}

// appended is the list that an append adds.
func (c *cpp) appended(call *ast.CallExpr) string {
	var more []string
	for _, arg := range call.Args[1:] {
		more = append(more, c.expr(arg).text)
	}
	if call.Ellipsis.IsValid() {
		return more[0]
	}
	return c.resultName(call) + "{" + strings.Join(more, ", ") + "}"
}

func (c *cpp) call(call *ast.CallExpr) code {
	if fn := c.Callee(call); fn != nil {
		return c.callFunction(call, fn)
	}
	if c.IsConversion(call) {
		return c.conversion(call)
	}
	if builtin := c.Builtin(call); builtin == "make" {
		return callOf(c.resultName(call), c.expr(call.Args[1]).text)
	} else if builtin != "" {
		return c.inOrder(call.Args, c.resultName(call), func(values []code) code { return c.builtin(builtin, call, values) })
	}
	verb, _ := c.Verb(call)
	switch verb {
	case "IO.Print":
		return c.print(call)
	case "IO.AddScore":
		return code{"score += " + c.expr(call.Args[0]).text, disjunction}
	case "IO.GameOver":
		return code{"over = true", disjunction}
	}
	return c.inOrder(c.valuesOfVerb(call), c.resultName(call), func(values []code) code {
		value := c.verb(call, values)
		if kind := c.TypeOf(call).Kind; isObject(kind) && c.shared[kind] {
			return callOf("make_shared<"+kind.String()+">", value.text)
		}
		return value
	})
}

func (c *cpp) spell(camel string) string { return lowerCamel(camel) }

func (c *cpp) list(items []string) string { return "{" + strings.Join(items, ", ") + "}" }

func (c *cpp) cursorWhile(test code) code { return callOf("Cursor", "+[] { return "+test.text+"; }") }

func (c *cpp) after(first, value code) code { return atom("(" + first.text + ", " + value.text + ")") }

// not binds loosely, since !a == b draws a warning.
func (c *cpp) not(value code) code { return code{"!" + value.at(primary), negation} }

func (c *cpp) state(name string) string { return name }

func (c *cpp) selector(receiver source.Kind) string {
	if isObject(receiver) && c.shared[receiver] {
		return "->"
	}
	return "."
}

func (c *cpp) callFunction(call *ast.CallExpr, fn *source.Func) code {
	name, operands := c.nameOf(fn.Name), c.operandsOf(call)
	isFromStd := func(e ast.Expr) bool {
		t := c.TypeOf(e)
		return t.Depth > 0 || t.Is(source.String) || isObject(t.Kind) && c.shared[t.Kind]
	}
	if name == strings.ToLower(name) && slices.ContainsFunc(operands, isFromStd) || oneOf("draw turn")(name) {
		name = "problem::" + name // or one of that name may be found beside its arguments' types
	}
	return c.inOrder(operands, c.resultName(call), func(values []code) code {
		for i, e := range operands {
			if t := c.TypeOf(e); t.Depth > 0 && fn.Alters(t) && !c.isPlace(e) {
				values[i] = callOf(c.use("held"), values[i].text)
			}
		}
		return callOf(name, texts(values)...)
	})
}

func (c *cpp) conversion(call *ast.CallExpr) code {
	to, from, value := c.TypeOf(call), c.TypeOf(call.Args[0]), c.object(call.Args[0])
	switch {
	case c.typeName(to) == c.typeName(from):
		return value
	case to.Is(source.String) && from.Depth == 0:
		return callOf("string", "1", "char("+value.text+")")
	case to.Depth > 0 || from.Depth > 0:
		return callOf(c.use("converted")+"<"+c.typeName(to)+">", value.text)
	}
	return callOf(c.typeName(to), value.text)
}

func (c *cpp) builtin(name string, call *ast.CallExpr, values []code) code {
	switch name {
	case "len":
		return callOf(c.use("len"), values[0].text)
	case "copy":
		return callOf(c.use("copyInto"), texts(values)...)
	case "append":
		more := c.resultName(call) + "{" + strings.Join(texts(values[1:]), ", ") + "}"
		if call.Ellipsis.IsValid() {
			more = values[1].text
		}
		return callOf(c.use("joined"), values[0].text, more)
	}
	if len(values) == 2 {
		return callOf(name+"<ll>", texts(values)...)
	}
	return callOf(name+"<ll>", "{"+strings.Join(texts(values), ", ")+"}")
}

// print works out every part before it writes the first, as Go does.
func (c *cpp) print(call *ast.CallExpr) code {
	text, steps := "cout", ""
	for _, arg := range call.Args {
		value, t := c.expr(arg), c.TypeOf(arg)
		if c.Constant(arg) == nil && slices.ContainsFunc(call.Args, func(e ast.Expr) bool { return c.Changes(e) }) && c.hasCall(arg) {
			name := c.fresh("part")
			steps, value = steps+c.typeName(t)+" "+name+" = "+value.text+"; ", atom(name)
		}
		if isChar := strings.HasPrefix(value.text, "'") && c.Constant(arg) != nil; !isChar && (t.Is(source.Rune) || t.Is(source.Byte) && c.Constant(arg) != nil) {
			value = callOf("char", value.text)
		}
		text += " << " + value.at(sum)
	}
	switch {
	case len(call.Args) == 0:
		text += ` << ""`
	case steps != "":
		return atom("[&] { " + steps + text + "; }()")
	}
	return code{text, disjunction}
}
