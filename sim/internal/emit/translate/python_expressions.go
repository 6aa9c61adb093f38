package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"regexp"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

func (p *python) literal(value constant.Value, kind source.Kind) code {
	switch kind {
	case source.Bool:
		return atom(map[bool]string{false: "False", true: "True"}[constant.BoolVal(value)])
	case source.String:
		return atom(quoted(constant.StringVal(value), '"'))
	}
	n, _ := constant.Int64Val(constant.ToInt(value))
	switch char := quoted(string([]byte{byte(n)}), '"'); {
	case kind == source.Byte:
		return atom(char)
	case kind == source.Rune && isLegible(n):
		return callOf("ord", char)
	}
	return number(n)
}

func pythonOperator(op token.Token) string {
	if word := map[token.Token]string{token.LAND: "and", token.LOR: "or", token.QUO: "//"}[op]; word != "" {
		return word
	}
	return op.String()
}

func (p *python) binary(op token.Token, left, right code) code {
	return infix(op, pythonOperator(op), left, right)
}

// arithmetic is binary with Go's division, which Python's is only if neither operand is negative.
func (p *python) arithmetic(op token.Token, left, right code, areNatural bool) code {
	switch {
	case op == token.AND_NOT:
		return p.binary(token.AND, left, prefixed("~", right))
	case op == token.QUO && !areNatural:
		return callOf(p.use("div"), left.text, right.text)
	case op == token.REM && !areNatural:
		return callOf(p.use("mod"), left.text, right.text)
	}
	return p.binary(op, left, right)
}

func wrapped(value code) code { return infix(token.REM, "%", value, number(256)) }

func (p *python) exprs(list []ast.Expr) string {
	texts := make([]string, len(list))
	for i, e := range list {
		texts[i] = p.expr(e).text
	}
	return strings.Join(texts, ", ")
}

// number is expr, but a byte gives its code.
func (p *python) number(e ast.Expr) code {
	if !p.TypeOf(e).Is(source.Byte) {
		return p.expr(e)
	}
	if _, isFolded := p.constantCode(e); isFolded {
		return p.literal(p.Constant(e), source.Rune)
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return wrapped(prefixed(strings.Replace(e.Op.String(), "^", "~", 1), p.number(e.X)))
	case *ast.BinaryExpr:
		return wrapped(p.arithmetic(e.Op, p.number(e.X), p.number(e.Y), true))
	case *ast.CallExpr:
		if p.IsConversion(e) {
			return wrapped(p.number(e.Args[0]))
		}
	}
	return callOf("ord", p.expr(e).text)
}

// index is an index or a bound, which may be missing.
func (p *python) index(e ast.Expr) string {
	switch {
	case e == nil:
		return ""
	case p.isNatural(e):
		return p.number(e).text
	}
	return callOf(p.use("checked"), p.number(e).text).text
}

func (p *python) expr(e ast.Expr) code {
	if source.IsBlank(e) {
		return atom("_")
	}
	if value, ok := p.constantCode(e); ok {
		return value
	}
	isByte := p.TypeOf(e).Is(source.Byte)
	switch e := e.(type) {
	case *ast.ParenExpr:
		return p.expr(e.X)
	case *ast.UnaryExpr:
		if isByte {
			return callOf("chr", p.number(e).text)
		} else if e.Op == token.NOT {
			return p.not(p.expr(e.X))
		}
		return prefixed(strings.Replace(e.Op.String(), "^", "~", 1), p.expr(e.X))
	case *ast.BinaryExpr:
		if isByte {
			return callOf("chr", p.number(e).text)
		} else if p.TypeOf(e).Is(source.Bool) {
			return p.binary(e.Op, p.expr(e.X), p.expr(e.Y))
		}
		return p.arithmetic(e.Op, p.expr(e.X), p.number(e.Y), p.isNatural(e.X) && p.isNatural(e.Y))
	case *ast.IndexExpr:
		return atom(p.expr(e.X).at(primary) + "[" + p.index(e.Index) + "]")
	case *ast.SliceExpr:
		return atom(p.expr(e.X).at(primary) + "[" + p.index(e.Low) + ":" + p.index(e.High) + "]")
	case *ast.CompositeLit:
		return atom("[" + p.elements(e, func(element ast.Expr) string { return p.expr(element).text }) + "]")
	case *ast.CallExpr:
		return p.call(e)
	}
	return atom(p.nameOf(e.(*ast.Ident)))
}

func (p *python) call(call *ast.CallExpr) code {
	if fn := p.Callee(call); fn != nil {
		return callOf(p.nameOf(fn.Name), p.exprs(p.operandsOf(call)))
	}
	if p.IsConversion(call) {
		return p.conversion(call)
	}
	if builtin := p.Builtin(call); builtin != "" {
		return p.builtin(builtin, call)
	}
	var values []code
	verb, _ := p.Verb(call)
	for _, e := range p.valuesOfVerb(call) {
		value := p.expr(e)
		if p.TypeOf(e).Is(source.Rune) {
			value = callOf("chr", wrapped(value).text)
			if p.Constant(e) != nil {
				value = p.literal(p.Constant(e), source.Byte)
			}
		}
		values = append(values, value)
	}
	switch verb {
	case "IO.Print":
		return printOf(texts(values))
	case "Index":
		return callOf(values[0].at(primary)+".find", values[1].text)
	}
	return p.verb(call, values)
}

// printOf leaves a final line break to print.
func printOf(parts []string) code {
	end := []string{`end=""`}
	if n := len(parts); n > 0 && regexp.MustCompile(`^"([^"\\]|\\.)*\\n"$`).MatchString(parts[n-1]) {
		parts[n-1], end = strings.TrimSuffix(parts[n-1], `\n"`)+`"`, nil
		if parts[n-1] == `""` {
			parts = parts[:n-1]
		}
	}
	if len(parts) > 1 {
		parts = append(parts, `sep=""`)
	}
	return callOf("print", append(parts, end...)...)
}

func (p *python) spell(camel string) string { return snakeCase(camel) }

func (p *python) list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func (p *python) selector(source.Kind) string { return "." }

func (p *python) cursorWhile(test code) code { return callOf("turns_while", "lambda: "+test.text) }

func (p *python) after(first, value code) code {
	return atom("(" + first.text + ", " + value.text + ")[1]")
}

func (p *python) not(value code) code { return code{"not " + value.at(sum), negation} }

func (p *python) conversion(call *ast.CallExpr) code {
	arg := call.Args[0]
	switch to, from := p.TypeOf(call), p.TypeOf(arg); {
	case to == from, to.Is(source.String) && from.Is(source.Byte):
		return p.expr(arg)
	case to.Depth > 0:
		return callOf("list", p.expr(arg).text)
	case from.Depth > 0:
		return callOf(`"".join`, p.expr(arg).text)
	case to.Is(source.Byte):
		return callOf("chr", p.number(call).text)
	case to.Is(source.String):
		return callOf("chr", p.expr(arg).text)
	}
	return p.number(arg)
}

func (p *python) builtin(name string, call *ast.CallExpr) code {
	switch name {
	case "make":
		if t := p.TypeOf(call); t.Depth == 1 {
			return p.binary(token.MUL, atom("["+p.zero(t.Elem())+"]"), p.number(call.Args[1]))
		}
		return atom("[[] for _ in range(" + p.number(call.Args[1]).text + ")]")
	case "append":
		return p.binary(token.ADD, p.expr(call.Args[0]), p.appended(call))
	case "copy":
		name = p.use("copy_into")
	case "min", "max":
		if len(call.Args) == 1 {
			return p.expr(call.Args[0])
		}
	}
	return callOf(name, p.exprs(call.Args))
}

// appended is the list that an append adds.
func (p *python) appended(call *ast.CallExpr) code {
	if call.Ellipsis.IsValid() {
		return p.expr(call.Args[1])
	}
	return atom("[" + p.exprs(call.Args[1:]) + "]")
}

// anyOf looks a character up among constants.
func (p *python) anyOf(tag ast.Expr, value code, cases []ast.Expr) code {
	var chars []byte
	for _, e := range cases {
		if tag != nil && p.TypeOf(tag).Is(source.Byte) && p.Constant(e) != nil {
			n, _ := constant.Int64Val(constant.ToInt(p.Constant(e)))
			chars = append(chars, byte(n))
		}
	}
	if len(cases) < 2 || len(chars) < len(cases) {
		return p.translator.anyOf(tag, value, cases)
	}
	return code{value.at(sum) + " in " + p.quote(string(chars)), comparison}
}

func (p *python) state(name string) string { return "io." + name }
