package cpp

import (
	"fmt"
	"go/token"
	"math"
	"strings"
	"unicode"

	"tetrisim/sim/internal/emit/listing"
	"tetrisim/sim/internal/emit/plain"
	"tetrisim/sim/internal/lang/source"
)

// methods are the operations that Slice has as such, and Text too where they apply.
var methods = map[plain.Op]string{
	plain.Len: "size", plain.Part: "part", plain.Extended: "pushAll", plain.Push: "push", plain.PushAll: "pushAll", plain.Keep: "keep", plain.Copy: "copy",
}

// argument is Expr for the runtime and for cout, which also take literals and the standard strings of verbs.
func (p *printer) argument(e *plain.Expr) listing.Code {
	switch {
	case e.Op == plain.Verb:
		return p.verb(e)
	case e.Op == plain.Literal && e.Type.Is(source.String) && !strings.Contains(e.Text, "\x00"):
		return listing.Atom("%s", listing.Quote(e.Text, '"'))
	}
	return p.Expr(e)
}

func (p *printer) verb(e *plain.Expr) listing.Code {
	args := listing.Each(e.Args, p.argument)
	receiver, name, isMethod := strings.Cut(p.Use(e.Text), ".")
	switch {
	case !isMethod:
		return listing.Atom("%s(%s)", e.Text, listing.Commas(args))
	case receiver == source.Piece.String():
		return listing.Atom("%s.%s(%s)", args[0], name, listing.Commas(args[1:]))
	}
	return listing.Atom("%s->%s(%s)", args[0], name, listing.Commas(args[1:]))
}

func (p *printer) Expr(e *plain.Expr) listing.Code {
	if e.Op == plain.Verb && e.Type.Is(source.String) {
		return listing.Atom("%s(%s)", p.Type(e.Type), p.verb(e))
	} else if e.Op == plain.Verb {
		return p.verb(e)
	}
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
		return listing.Atom("min<ll>(%s)", listing.Commas(args))
	case plain.Max:
		return listing.Atom("max<ll>(%s)", listing.Commas(args))
	case plain.Convert:
		return p.convert(e, args[0])
	case plain.Flatten:
		return args[0]
	case plain.Call:
		return listing.Atom("%s(%s)", e.Func.Name, listing.Commas(args))
	case plain.Element:
		return listing.Atom("%s[%s]", args[0].Tight(), args[1])
	case plain.List:
		return listing.Atom("%s{%s}", p.Type(e.Type), listing.Wrapped(args))
	case plain.Make:
		p.Use("Slice.make")
		return listing.Atom("%s::make(%s)", p.Type(e.Type), listing.Commas(args))
	}
	owner := "Slice."
	if e.Args[0].Type.Depth == 0 {
		owner = "Text."
	}
	p.Use(owner + methods[e.Op])
	return listing.Atom("%s.%s(%s)", args[0].Tight(), methods[e.Op], listing.Commas(args[1:]))
}

func (p *printer) literal(e *plain.Expr) listing.Code {
	switch e.Type.Kind {
	case source.Int:
		if e.Int == math.MinInt64 {
			return listing.Atom("(%d - 1)", e.Int+1)
		}
		return listing.Number(fmt.Sprint(e.Int))
	case source.Bool:
		return listing.Atom("%t", e.Int != 0)
	case source.Byte:
		if e.Int > unicode.MaxASCII {
			return listing.Atom("uchar(%d)", e.Int)
		}
		return listing.Atom("%s", listing.Quote(string(rune(e.Int)), '\''))
	case source.String:
		return listing.Atom("%s(%s)", p.Type(e.Type), listing.Quote(e.Text, '"'))
	}
	return listing.Atom("%s()", p.Type(e.Type))
}

func (p *printer) binary(e *plain.Expr, x, y listing.Code) listing.Code {
	switch left := e.Args[0]; {
	case e.Token == token.SHL && left.Op == plain.Literal && left.Int >= 0:
		return listing.Infix(listing.Atom("%dLL", left.Int), token.SHL, "<<", y)
	case e.Token == token.SHL: // a negative number may not be shifted left
		return listing.Infix(x, token.MUL, "*", listing.Infix(listing.Atom("1LL"), token.SHL, "<<", y))
	case e.Token == token.SHR && left.Op == plain.Literal:
		x = listing.Atom("ll(%s)", x)
	case left.Type.Is(source.String) && e.Token != token.ADD:
		x, y = listing.Atom("%s(%s, %s)", p.Use("compareTexts"), x, y), listing.Atom("0")
	case left.Type.Is(source.String):
		p.Use("Text.plus")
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
		return listing.Atom("%s(%s)", p.Use("charText"), x)
	}
	return listing.Atom("%s(%s)", p.Type(e.Type), x)
}
