package python

import (
	"fmt"
	"go/token"
	"regexp"
	"strings"

	"tetrisim/sim/internal/emit/listing"
	"tetrisim/sim/internal/emit/plain"
	"tetrisim/sim/internal/lang/source"
)

// Python rounds a quotient down, where Go rounds it toward zero.
var divisions = map[token.Token]string{token.QUO: "div", token.REM: "mod"}

var capital = regexp.MustCompile(`[A-Z]`)

// call spells a function of the runtime, as in read_int for "readInt" and piece_top for "Piece.top".
func (p *printer) call(section string, args ...listing.Code) listing.Code {
	name := strings.ToLower(capital.ReplaceAllString(p.Use(section), "_$0"))
	receiver, method, isMethod := strings.Cut(strings.TrimPrefix(name, "_"), ".")
	switch {
	case !isMethod:
		return listing.Atom("%s(%s)", name, listing.Commas(args))
	case receiver == "piece": // it is a tuple, which is much quicker to make than an object
		return listing.Atom("piece_%s(%s)", method, listing.Commas(args))
	}
	return listing.Atom("%s.%s(%s)", args[0], method, listing.Commas(args[1:]))
}

func (p *printer) expr(e *plain.Expr) listing.Code {
	args := listing.Each(e.Args, p.expr)
	switch e.Op {
	case plain.Literal:
		return literal(e)
	case plain.Ref:
		return listing.Atom("%s", e.Var.Name)
	case plain.Unary:
		if e.Token == token.NOT {
			return listing.Negated(args[0])
		}
		return listing.Prefixed(strings.Replace(e.Token.String(), "^", "~", 1), args[0])
	case plain.Binary:
		if name := divisions[e.Token]; name != "" {
			return p.call(name, args...)
		}
		return listing.Infix(args[0], e.Token, strings.NewReplacer("&&", "and", "||", "or").Replace(e.Token.String()), args[1])
	case plain.Min:
		return listing.Atom("min(%s)", listing.Commas(args))
	case plain.Max:
		return listing.Atom("max(%s)", listing.Commas(args))
	case plain.Convert:
		return p.convert(e, args[0])
	case plain.Flatten:
		return listing.Atom("str(%s)", args[0])
	case plain.Call:
		return listing.Atom("%s(%s)", e.Func.Name, listing.Commas(args))
	case plain.Verb:
		return p.call(e.Text, args...)
	}
	return p.ofSequence(e, args)
}

func literal(e *plain.Expr) listing.Code {
	switch e.Type.Kind {
	case source.Int:
		return listing.Number(fmt.Sprint(e.Int))
	case source.Bool:
		return listing.Atom("%s", [...]string{"False", "True"}[e.Int])
	case source.Byte:
		return listing.Atom("%s", listing.Quote(string([]byte{byte(e.Int)}), '"'))
	case source.String:
		return listing.Atom("%s", listing.Quote(e.Text, '"'))
	}
	return listing.Atom("None")
}

func (p *printer) convert(e *plain.Expr, x listing.Code) listing.Code {
	switch from := e.Args[0].Type; {
	case e.Type.Depth > 0:
		return p.newSlice(e.Type, listing.Atom("list(%s)", x))
	case from.Depth > 0:
		return listing.Atom(`"".join(%s)`, x)
	case e.Type.Is(source.String):
		return x
	case e.Type.Is(source.Byte):
		return listing.Atom("chr(%s)", listing.Infix(x, token.AND, "&", listing.Atom("255")))
	}
	return listing.Atom("ord(%s)", x)
}

func (p *printer) newSlice(t source.Type, list listing.Code) listing.Code {
	if p.program.Queues[t] {
		return listing.Atom("%s(%s)", p.Use("Queue"), list)
	}
	return list
}

func (p *printer) ofSequence(e *plain.Expr, args []listing.Code) listing.Code {
	switch e.Op {
	case plain.List:
		return p.newSlice(e.Type, listing.Atom("[%s]", listing.Wrapped(args)))
	case plain.Make:
		if len(args) == 1 {
			return p.newSlice(e.Type, listing.Atom("[%s for _ in range(%s)]", p.newSlice(e.Type.Elem(), listing.Atom("[]")), args[0]))
		}
		return p.newSlice(e.Type, listing.Infix(listing.Atom("[%s]", args[1]), token.MUL, "*", args[0]))
	case plain.Len:
		return listing.Atom("len(%s)", args[0])
	case plain.Element:
		return listing.Atom("%s[%s]", args[0].Tight(), args[1])
	case plain.Part:
		return p.part(e, args)
	case plain.Extended:
		return p.call("extended", args...)
	case plain.Push:
		return listing.Atom("%s.append(%s)", args[0], args[1])
	case plain.PushAll:
		return listing.Atom("%s.extend(%s)", args[0], args[1])
	case plain.Copy:
		return p.call("copyInto", args...)
	}
	if p.program.Queues[e.Args[0].Type] {
		return listing.Atom("%s.keep(%s)", args[0], listing.Commas(args[1:]))
	}
	return listing.Atom("del %s[%s:]", args[0], args[2])
}

func (p *printer) part(e *plain.Expr, args []listing.Code) listing.Code {
	switch {
	case e.Type.Depth == 0 && p.program.KeepsParts:
		return listing.Atom("%s(%s)", p.Use("View"), listing.Commas(args))
	case p.program.Queues[e.Type]:
		return listing.Atom("%s.part(%s)", args[0], listing.Commas(args[1:]))
	}
	from, to := args[1].Text, args[2].Text
	if from == "0" {
		from = ""
	}
	if to == "len("+args[0].Text+")" {
		to = ""
	}
	return listing.Atom("%s[%s:%s]", args[0].Tight(), from, to)
}
