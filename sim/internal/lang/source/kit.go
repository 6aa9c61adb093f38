package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"
)

// KitPath is the one package that a file imports.
const KitPath = "tetrisim/sim/kit"

// declarations is all that the type checker needs of the kit.
const declarations = `package kit
const (MaxSide = 1000; NoLimit = 1<<31 - 1; Solid = -1; EndOfLine = "\n"; EndOfInput = "\x1a")
type (IO struct{}; Cursor struct{}; Board struct{}; Well struct{}; Piece struct{ _ int })

func Spin(picture string) Piece
func Box(picture string) Piece
func Pivot(picture string) Piece
func States(pictures string) Piece
func Rect(height, width int) Piece
func Index(text string, c byte) int

func (*IO) Int(what string, least, most int) int
func (*IO) Size(what string, least, most int) int
func (*IO) Choice(what, names string) int
func (*IO) Name(what, names string) string
func (*IO) Char(what, chars string) byte
func (*IO) Word(what, chars string, least, most int) string
func (*IO) Picture(what string, rows, cols int, cells, form string) string
func (*IO) ReadBoard(what string, board *Board, cells, form string)
func (*IO) Expect(expected string)
func (*IO) SkipLoneNumber()
func (*IO) NewLine()
func (*IO) Gap(gap string)
func (*IO) Count(what string, least, most int) *Cursor
func (*IO) Repeat(rounds int) *Cursor
func (*IO) Until(what, end string, least, most int) *Cursor
func (*IO) Keys(what, chars string, least, most int) *Cursor
func (*IO) Line(what, chars string, least, most int) *Cursor
func (*IO) Runs(what, chars, plain string, least, most int) *Cursor
func (*IO) Print(parts ...any)
func (*IO) Require(ok bool, parts ...any)
func (*IO) Promise(kept bool, promise string)
func (*IO) Strict() bool
func (*IO) AddScore(points int)
func (*IO) Score() int
func (*IO) GameOver(reason string)
func (*IO) Over() bool
func (*IO) NewBoard(rows, cols int) *Board
func (*IO) NewWell(cols int) *Well

func (*Cursor) Next() bool
func (*Cursor) NextCase() bool
func (*Cursor) Key() byte
func (*Cursor) Number() int
func (*Cursor) Left() int

func (Piece) At(row, col int) Piece
func (Piece) Shifted(down, right int) Piece
func (Piece) Turned(turns int) Piece
func (Piece) State() int
func (Piece) Row() int
func (Piece) Col() int
func (Piece) Top() int
func (Piece) Bottom() int
func (Piece) Left() int
func (Piece) Right() int
func (Piece) Height() int
func (Piece) Width() int
func (Piece) Size() int
func (Piece) CellRow(i int) int
func (Piece) CellCol(i int) int
func (Piece) Covers(row, col int) bool
func (Piece) Picture() string
func (Piece) Joined() bool

func (*Board) Rows() int
func (*Board) Cols() int
func (*Board) Fits(p Piece) bool
func (*Board) Admit(p Piece) bool
func (*Board) Bring(p Piece, row, col int) Piece
func (*Board) Try(p, candidate Piece) Piece
func (*Board) Drop(p Piece) Piece
func (*Board) DropAt(p Piece, col int) Piece
func (*Board) Lock(p Piece)
func (*Board) Paint(p Piece, color int)
func (*Board) ClearFullRows() int
func (*Board) Cell(row, col int) int
func (*Board) Set(row, col, color int)
func (*Board) Top() int
func (*Board) ColumnHeight(col int) int
func (*Board) Full(row int) bool
func (*Board) FilledIn(row int) int
func (*Board) Filled() int
func (*Board) RemoveRow(row int)
func (*Board) BlankRow(row int)
func (*Board) Empty()
func (*Board) Text(cells, form string) string

func (*Well) Cols() int
func (*Well) Drop(p Piece, col int)
func (*Well) ClearFullRows() int
func (*Well) Height() int
func (*Well) ColumnHeight(col int) int
func (*Well) Filled() int
`

// Parameters with these names take constants, since the generator and the translators read them from the source.
var constantParameters = strings.Fields("what names chars plain cells form end expected gap promise reason")

// Kit is the package as files see it.
var Kit = sync.OnceValue(func() *types.Package {
	set := token.NewFileSet()
	syntax, err := parser.ParseFile(set, "kit.go", declarations, parser.SkipObjectResolution)
	if err != nil {
		panic(err)
	}
	kit, err := (&types.Config{IgnoreFuncBodies: true}).Check(KitPath, set, []*ast.File{syntax}, nil)
	if err != nil {
		panic(err)
	}
	return kit
})

type kitImporter struct{}

func (kitImporter) Import(string) (*types.Package, error) { return Kit(), nil }

// changes reports whether a verb reads input, prints, or alters a board or the case.
func changes(verb string) bool {
	receiver, name, _ := strings.Cut(verb, ".")
	switch receiver {
	case "IO":
		return name != "Strict" && name != "Score" && name != "Over"
	case "Cursor":
		return strings.HasPrefix(name, "Next")
	}
	return verb == "Well.Drop" || slices.Contains(strings.Fields("Admit Lock Paint ClearFullRows Set RemoveRow BlankRow Empty"), name)
}

// looks reports whether a verb's result may depend on more than its operands' values.
func looks(verb string) bool {
	return strings.Contains(verb, ".") && !strings.HasPrefix(verb, "Piece.")
}

// reads reports whether a verb takes something from the input.
func reads(verb string) bool {
	name, isIO := strings.CutPrefix(verb, "IO.")
	return isIO && slices.Contains(strings.Fields("Int Size Choice Name Char Word Picture ReadBoard Expect SkipLoneNumber Count Until Keys Line Runs"), name)
}
