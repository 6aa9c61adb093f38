package translate

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/directives"
	"tetrisim/sim/internal/lang/source"
)

// A cpp translates to C++11.
type cpp struct {
	*translator
	shared   map[source.Kind]bool // boards, wells or cursors that need a shared_ptr
	function *source.Func
	opened   int // the line of the last block that began
}

var isCppWord = oneOf(`alignas alignof and and_eq asm auto bitand bitor bool catch char char8_t char16_t char32_t class compl
	concept consteval constexpr constinit const_cast co_await co_return co_yield decltype delete do double dynamic_cast enum
	explicit export extern false float friend inline int long mutable namespace new noexcept not not_eq nullptr operator or
	or_eq private protected public register reinterpret_cast requires short signed sizeof static static_assert static_cast
	template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile
	wchar_t while xor xor_eq
	alloca assert errno i386 linux major minor makedev offsetof stderr stdin stdout strdupa strndupa unix
	std problem cout string vector tuple tie shared_ptr make_shared min max ll uchar score over len part tail keep joined copyInto
	converted held more moreOnLine take takeChar expect skipLoneNumber toPicture readInt readChar readAnyChar readChoice
	readOneOf readName readWord readPicture readFramed readKeys readLine readAnyLine readRuns
	Index Cursor Piece Board Well Spin Rect Box Pivot States`)

// mayBeMacro goes by how the standard headers name theirs.
func mayBeMacro(name string) bool {
	return regexp.MustCompile(`^([A-Z][A-Z0-9]+|[A-Z]\w*_[^_]+|PRI\w*[^_]|SCN\w*[^_]|(pthread|sched|sa|si|st|va)_\w*[^_]|(hto[bl]e\d+|[bl]e\d+toh))$`).MatchString(name)
}

// Cpp translates a problem file. The program uses the standard streams, or else the two files named.
func Cpp(name string, text []byte, files directives.Files) ([]byte, error) {
	t, err := newTranslator(name, text, func(name string) bool { return isCppWord(name) || mayBeMacro(name) }, "\t", cppComment)
	if err != nil {
		return nil, err
	}
	c := &cpp{translator: t, shared: map[source.Kind]bool{}}
	t.dialect = c
	c.findShared()
	heading := c.heading()
	c.declarations()
	problem := c.text()
	if strings.Contains(problem, "uchar") {
		c.use("uchar")
	}
	streams := "\tios::sync_with_stdio(false);\n\tcin.tie(0);\n"
	if own := c.Directives.Files; files.In == "" && own.In != "" {
		c.use("files")
		streams = fmt.Sprintf("\tif (fopen(%s, \"r\") && (!freopen(%[1]s, \"r\", stdin) || !freopen(%s, \"w\", stdout))) return 1;\n", quoted(own.In, '"'), quoted(own.Out, '"')) + streams
	} else if files.In != "" {
		c.use("files")
		streams = fmt.Sprintf("\tif (!freopen(%s, \"r\", stdin) || !freopen(%s, \"w\", stdout)) return 1;\n", quoted(files.In, '"'), quoted(files.Out, '"')) + streams
	}
	return fmt.Appendf(nil, "%s%s\nnamespace problem {\n\n%s\n}\n\nint main() {\n%s\tproblem::%s();\n}\n",
		heading, sections(cppRuntime, "//@", c.used), problem, streams, c.nameOf(c.Entry.Name)), nil
}

// cppComment keeps a comment from running on into the next line.
func cppComment(text string) string {
	if strings.HasSuffix(text, `\`) {
		text += "."
	}
	return "// " + strings.ReplaceAll(text, "??/", "? ?/")
}

// findShared finds the kinds whose values cannot each live in the variable that is given them when they are made.
func (c *cpp) findShared() {
	lives := map[ast.Expr]bool{}
	for _, fn := range c.funcs() {
		for _, t := range fn.Results {
			c.shared[t.Kind] = true
		}
		for _, param := range fn.Params {
			kind := source.Classify(param.Type()).Kind
			c.shared[kind] = c.shared[kind] || c.Assigns(fn.Body, param)
		}
		source.Each(fn.Body, func(s *ast.AssignStmt) {
			name, isName := s.Lhs[0].(*ast.Ident)
			if call, ok := s.Rhs[0].(*ast.CallExpr); ok && isName && len(s.Lhs) == 1 && c.Info.Defs[name] != nil && c.Callee(call) == nil {
				lives[name], lives[call] = !c.Assigns(fn.Body, c.Object(name)), true
			}
		})
		source.Each(fn.Type, func(name *ast.Ident) { lives[name] = true })
	}
	source.Each(c.Syntax, func(e ast.Expr) {
		name, _ := e.(*ast.Ident)
		_, isCall := e.(*ast.CallExpr)
		if t := c.TypeOf(e); t.Depth > 0 || (isCall || c.Info.Defs[name] != nil) && !lives[e] {
			c.shared[t.Kind] = true
		}
	})
}

func isObject(kind source.Kind) bool { return kind >= source.Board }

func (c *cpp) typeName(t source.Type) string {
	switch {
	case t == source.Type{Kind: source.Bool, Depth: 1}:
		return "vector<char>"
	case t.Depth > 0:
		return "vector<" + c.typeName(t.Elem()) + ">"
	case isObject(t.Kind) && c.shared[t.Kind]:
		c.use("shared")
		return "shared_ptr<" + c.use(t.Kind.String()) + ">"
	case t.Kind >= source.Piece:
		return c.use(t.Kind.String())
	}
	return map[source.Kind]string{source.Int: "ll", source.Rune: "ll", source.Bool: "bool", source.Byte: "uchar", source.String: "string"}[t.Kind]
}

func (c *cpp) tupleOf(types []source.Type) string {
	var names []string
	for _, t := range types {
		names = append(names, c.typeName(t))
	}
	return c.use("tuple") + "<" + strings.Join(names, ", ") + ">"
}

// declarations puts each function after those that it calls, where that can be done.
func (c *cpp) declarations() {
	for _, decl := range c.globals() {
		c.startDecl(decl)
		c.declaration(decl)
	}
	var ordered []*source.Func
	for rest := c.funcs(); len(rest) > 0; {
		i := slices.IndexFunc(rest, func(fn *source.Func) bool {
			return !slices.ContainsFunc(rest, func(other *source.Func) bool {
				return fn.Reaches(other) && !other.Reaches(fn)
			})
		})
		ordered, rest = append(ordered, rest[i]), slices.Delete(rest, i, i+1)
	}
	for i, fn := range ordered {
		if slices.ContainsFunc(ordered[:i], func(earlier *source.Func) bool { return earlier.Reaches(fn) }) {
			c.line("%s;", c.signature(fn))
		}
	}
	for _, c.function = range ordered {
		c.blankLines(1)
		c.startDecl(c.function.FuncDecl)
		c.open(c.signature(c.function), c.function.Body.Lbrace)
		c.block(c.function.Body.List, c.function.Body.Rbrace)
		c.depth--
		c.line("}")
	}
}

func (c *cpp) signature(fn *source.Func) string {
	var params []string
	for _, param := range fn.Params {
		if isIO(param) {
			continue
		}
		declared := c.paramType(fn, param)
		if c.read[param] {
			declared += c.names[param]
		}
		params = append(params, strings.TrimSpace(declared))
	}
	result := "void"
	if len(fn.Results) == 1 {
		result = c.typeName(fn.Results[0])
	} else if len(fn.Results) > 1 {
		result = c.tupleOf(fn.Results)
	}
	return fmt.Sprintf("%s %s(%s)", result, c.nameOf(fn.Name), strings.Join(params, ", "))
}

func (c *cpp) paramType(fn *source.Func, param *types.Var) string {
	t := source.Classify(param.Type())
	switch name := c.typeName(t); {
	case t.Depth > 0 && fn.Alters(t), t.Depth == 0 && isObject(t.Kind) && !c.shared[t.Kind]:
		return name + " &"
	case t.Depth > 0, t.Is(source.String) && !c.Assigns(fn.Body, param) && !fn.AltersAny():
		return "const " + name + " &"
	default:
		return name + " "
	}
}
