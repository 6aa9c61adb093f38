package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"tetrisim/sim/internal/lang/source"
)

// signs knows which integers cannot be negative on a valid input. Python's division and
// indexing then need no help.
type signs struct {
	file       *trimmer
	isDoubtful map[types.Object]bool
}

// findSigns starts from the hope that no variable is ever negative, and gives it up for each
// that is assigned something that may be.
func findSigns(file *trimmer) signs {
	s := signs{file, map[types.Object]bool{}}
	for known := -1; known < len(s.isDoubtful); {
		known = len(s.isDoubtful)
		ast.Inspect(file.Syntax, s.visit)
	}
	return s
}

func (s signs) visit(node ast.Node) bool {
	assign := func(target ast.Expr, isNatural bool) {
		if name, ok := ast.Unparen(target).(*ast.Ident); ok && !isNatural {
			s.isDoubtful[s.file.Object(name)] = true
		}
	}
	switch n := node.(type) {
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			assign(target, len(n.Lhs) == len(n.Rhs) && n.Tok != token.SUB_ASSIGN && s.isNatural(n.Rhs[i]))
		}
	case *ast.ValueSpec:
		for i, name := range n.Names {
			assign(name, n.Values == nil || len(n.Names) == len(n.Values) && s.isNatural(n.Values[i]))
		}
	case *ast.IncDecStmt:
		assign(n.X, n.Tok == token.INC)
	case *ast.RangeStmt:
		assign(n.Value, s.file.TypeOf(n.X).Is(source.String))
	case *ast.CallExpr:
		for i := 0; s.file.Callee(n) != nil && i < len(n.Args); i++ {
			if !s.isNatural(n.Args[i]) {
				s.isDoubtful[s.file.Callee(n).Params[i]] = true
			}
		}
	}
	return true
}

func (s signs) isNatural(e ast.Expr) bool { return s.least(e) >= 0 }

// least is a number that the value is not below, or -1 if it may be negative.
func (s signs) least(e ast.Expr) int64 {
	const most = 1 << 20 // so that no sum overflows
	if value := s.file.Constant(e); value != nil && value.Kind() == constant.Int {
		n, _ := constant.Int64Val(value)
		return max(-1, min(n, most))
	}
	if s.file.TypeOf(e).Is(source.Byte) {
		return 0
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if !s.isDoubtful[s.file.Object(e)] {
			return 0
		}
	case *ast.BinaryExpr:
		left, right := s.least(e.X), s.least(e.Y)
		switch {
		case left < 0 || right < 0:
		case e.Op == token.ADD:
			return min(left+right, most)
		case e.Op != token.SUB:
			return 0
		case s.file.Constant(e.Y) != nil && right < most:
			return max(-1, left-right)
		}
	case *ast.CallExpr:
		return s.leastOfCall(e)
	}
	return -1
}

var isNaturalVerb = oneOf(`IO.Choice Cursor.Number Cursor.Left Piece.State Piece.Height Piece.Width Piece.Size Board.Rows Board.Cols
	Board.ClearFullRows Board.Top Board.ColumnHeight Board.FilledIn Board.Filled Well.Cols Well.ClearFullRows Well.Height
	Well.ColumnHeight Well.Filled`)

func (s signs) leastOfCall(call *ast.CallExpr) int64 {
	verb, _ := s.file.Verb(call)
	switch builtin := s.file.Builtin(call); {
	case verb == "IO.Int":
		return s.least(s.file.least[call])
	case verb == "IO.Size": // the solver takes less than the statement's limit
		return min(0, s.least(s.file.least[call]))
	case builtin == "len" || isNaturalVerb(verb):
		return 0
	case builtin == "min" || builtin == "max" || s.file.IsConversion(call):
		best := s.least(call.Args[0])
		for _, arg := range call.Args[1:] {
			if other := s.least(arg); other > best == (builtin == "max") {
				best = other
			}
		}
		return best
	}
	return -1
}
