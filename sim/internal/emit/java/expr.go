package java

import (
	"fmt"
	"go/token"
	"math"
	"strings"

	"tetrisim/sim/internal/emit/listing"
	"tetrisim/sim/internal/emit/plain"
	"tetrisim/sim/internal/lang/source"
)

// methods are the operations that Slice and Ints have as such.
var methods = map[plain.Op]string{
	plain.Len: "size", plain.Element: "get", plain.Part: "part", plain.Extended: "pushAll",
	plain.Push: "push", plain.PushAll: "pushAll", plain.Keep: "keep", plain.Copy: "copy",
}

func (p *printer) Expr(e *plain.Expr) listing.Code {
	args := listing.Each(e.Args, p.Expr)
	switch e.Op {
	case plain.Literal:
		return p.literal(e)
	case plain.Ref:
		return listing.Atom("%s", e.Var.Name)
	case plain.Unary:
		return listing.Prefixed(strings.Replace(e.Token.String(), "^", "~", 1), args[0])
	case plain.Binary:
		return p.binary(e, args[0], args[1])
	case plain.Min:
		return listing.Atom("Math.min(%s)", listing.Commas(args))
	case plain.Max:
		return listing.Atom("Math.max(%s)", listing.Commas(args))
	case plain.Convert:
		return p.convert(e, args[0])
	case plain.Flatten:
		return listing.Atom("%s.toString()", args[0].Tight())
	case plain.Call:
		return listing.Atom("%s(%s)", e.Func.Name, listing.Commas(args))
	case plain.Verb:
		if _, name, isMethod := strings.Cut(p.Use(e.Text), "."); isMethod {
			return listing.Atom("%s.%s(%s)", args[0].Tight(), name, listing.Commas(args[1:]))
		}
		return listing.Atom("%s(%s)", e.Text, listing.Commas(args))
	case plain.List:
		return listing.Atom("%sof(%s)", p.maker(e.Type), listing.Wrapped(args))
	case plain.Make:
		return p.make(e.Type, args)
	}
	if e.Args[0].Type.Depth == 0 {
		return p.ofString(e.Op, args)
	}
	return p.ofSlice(e, args)
}

func (p *printer) literal(e *plain.Expr) listing.Code {
	switch e.Type.Kind {
	case source.Int:
		if e.Int < math.MinInt32 || e.Int > math.MaxInt32 {
			return listing.Number(fmt.Sprint(e.Int, "L"))
		}
		return listing.Number(fmt.Sprint(e.Int))
	case source.Bool:
		return listing.Atom("%t", e.Int != 0)
	case source.Byte:
		return listing.Atom("%s", listing.Quote(string([]byte{byte(e.Int)}), '\''))
	case source.String:
		return listing.Atom("%s", listing.Quote(e.Text, '"'))
	}
	return listing.Atom("null")
}

func (p *printer) binary(e *plain.Expr, x, y listing.Code) listing.Code {
	switch left := e.Args[0]; {
	case (e.Token == token.SHL || e.Token == token.SHR) && left.Op == plain.Literal:
		x = listing.Number(fmt.Sprint(left.Int, "L"))
	case left.Type.Is(source.String) && e.Token == token.EQL:
		return listing.Atom("%s.equals(%s)", x.Tight(), y)
	case left.Type.Is(source.String) && e.Token != token.ADD:
		x, y = listing.Atom("%s.compareTo(%s)", x.Tight(), y), listing.Atom("0")
	}
	return listing.Infix(x, e.Token, e.Token.String(), y)
}

func (p *printer) convert(e *plain.Expr, x listing.Code) listing.Code {
	switch from := e.Args[0].Type; {
	case e.Type.Depth > 0:
		return listing.Atom("%s(%s)", p.Use("bytesOf"), x)
	case from.Depth > 0:
		return listing.Atom("%s(%s)", p.Use("textOf"), x)
	case e.Type.Is(source.String):
		return listing.Atom("String.valueOf(%s)", x)
	case e.Type.Is(source.Byte):
		return listing.Prefixed("(char) ", listing.Infix(x, token.AND, "&", listing.Atom("255")))
	}
	return listing.Prefixed("(long) ", x)
}

// maker is what stands before a static method that makes a slice.
func (p *printer) maker(t source.Type) string {
	class, element, isGeneric := strings.Cut(p.Type(t), "<")
	if isGeneric {
		return class + ".<" + element
	}
	return class + "."
}

func (p *printer) make(t source.Type, args []listing.Code) listing.Code {
	switch {
	case t.Depth == 1:
		return listing.Atom("%sfilled(%s)", p.maker(t), listing.Commas(args))
	case p.Type(t.Elem()) == "Ints":
		return listing.Atom("%s(%s)", p.Use("emptyIntRows"), args[0])
	}
	p.Use("Slice.emptyRows")
	return listing.Atom("%semptyRows(%s)", p.maker(t.Elem()), args[0])
}

func (p *printer) ofString(op plain.Op, args []listing.Code) listing.Code {
	name := map[plain.Op]string{plain.Len: "lengthOf", plain.Element: "charAt", plain.Part: "copyOfPart"}[op]
	if op == plain.Part && p.program.KeepsParts {
		name = "viewOfPart"
	}
	return listing.Atom("%s(%s)", p.Use(name), listing.Commas(args))
}

func (p *printer) ofSlice(e *plain.Expr, args []listing.Code) listing.Code {
	class, _, _ := strings.Cut(p.Type(e.Args[0].Type), "<")
	p.Use(class + "." + methods[e.Op])
	call := listing.Atom("%s.%s(%s)", args[0].Tight(), methods[e.Op], listing.Commas(args[1:]))
	if e.Op == plain.Element && (e.Type.Is(source.Byte) || e.Type.Is(source.Bool)) { // or == would compare the boxes
		return listing.Prefixed("("+p.Type(e.Type)+") ", call)
	}
	return call
}
