package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tetrisim/sim/engine"
	"tetrisim/sim/term"
)

// A Picture is a copy of the part of a well around the piece, as the statement would draw it.
type Picture struct {
	Name                  string
	Rows                  []Row
	Cols                  []int // their numbers
	IsCutLeft, IsCutRight bool
	IsCutAbove            bool
	HasColors             bool
	LiveColor             int
	symbols               []string // of the colours; nil if the input has none
	wholeCols             int      // in the standard format, whose pictures have a caption and no numbers of columns
}

// A Row of a picture holds a Mark for each column shown.
type Row struct {
	Name  int
	Marks []Mark
	IsSky bool
}

// A Mark is a cell's colour, 0 for empty, or one of these.
type Mark int32

// The marks that are no colour.
const (
	Live    Mark = -1 - iota
	Sky          // empty, and above the board
	Landing      // where a drop ends, of a piece that has not locked
)

// A trace shows this much of a well at most.
const MaxRows, MaxCols = 30, 36

// window picks at most size of the numbers from..to-1, around the centre.
func window(from, to, centre, size int) (int, int) {
	start := max(from, min(centre-size/2, to-size))
	return start, min(to, start+size)
}

// pictures has one for each board of the case.
func (t *teller) pictures() (all []Picture, shown int) {
	s := &t.now
	if s.Well.IsMissing() {
		return nil, 0
	}
	for i, place := range t.places {
		if place == s.Well.Place {
			shown = i
		} else {
			all = append(all, t.picture(t.wellOf(place), nil, engine.Piece{}))
		}
	}
	pieces := map[Mark]engine.Piece{Live: s.Live}
	focus := s.Focus
	if !t.manner.HasNotes && t.landing.Shapes != nil {
		pieces[Landing], focus = t.landing, t.landing
	}
	all = slices.Insert(all, shown, t.picture(s.Well, pieces, focus))
	for i := range all {
		all[i].Name = cmp.Or(all[i].Name, fmt.Sprint("board ", i+1))
	}
	return all, shown
}

// picture shows the sky only where a piece or a cell is in it.
func (t *teller) picture(w Well, pieces map[Mark]engine.Piece, focus engine.Piece) Picture {
	const skyRows = 6 // with which a piece far above the board is shown
	rows, cols := w.Size()
	centre := engine.Cell{Row: rows - w.Height()}
	top := min(w.TopRow(), centre.Row)
	if focus.Shapes != nil {
		centre, _ = Bounds(focus)
	}
	if w.IsOpen() {
		top = min(-w.Height(), -1)
	} else if !w.HasTop() {
		top = min(rows-w.Height(), rows-1, centre.Row)
	}
	fromRow, toRow := window(top, rows, centre.Row, t.Rows)
	fromCol, toCol := window(0, cols, centre.Col, t.Cols)
	p := Picture{
		Name: term.Printable(w.Name), IsCutLeft: fromCol > 0, IsCutRight: toCol < cols, IsCutAbove: fromRow > top,
		HasColors: w.Board != nil && (w.Board.Colored || t.manner.HasNumbers), symbols: symbolsOf(cmp.Or(w.Symbols, t.manner.Spelling), w.Symbols != ""),
	}
	if t.now.hasPositions {
		p.wholeCols = cols
	}
	for col := fromCol; col < toCol; col++ {
		p.Cols = append(p.Cols, col+w.Left)
	}
	if live := pieces[Live]; live.Shapes != nil {
		if p.LiveColor = color(live); live.Top() < 0 && fromRow == 0 {
			p.add(w, pieces, live.Top(), min(0, live.Top()+skyRows))
		}
	}
	p.add(w, pieces, fromRow, toRow)
	if w.IsSideways {
		p.turnSideways()
	}
	return p
}

// symbolsOf leaves a spelling with a space to the usual marks, since that would not show.
func symbolsOf(text string, mayBeWords bool) []string {
	if text = term.Printable(text); mayBeWords && strings.Contains(text, " ") {
		return strings.Fields(text)
	} else if text == "" {
		return nil
	}
	return strings.Split(strings.Replace(text, " ", ".", 1), "")
}

func (p *Picture) add(w Well, pieces map[Mark]engine.Piece, from, to int) {
	first, fromCol := len(p.Rows), p.Cols[0]-w.Left
	for row := from; row < to; row++ {
		p.Rows = append(p.Rows, Row{w.RowName(row), make([]Mark, len(p.Cols)), w.HasTop() && row < w.TopRow()})
	}
	for i := range p.Cols {
		for j, color := range w.Column(fromCol+i, from, to) {
			if row := p.Rows[first+j]; color == 0 && row.IsSky {
				row.Marks[i] = Sky
			} else {
				row.Marks[i] = Mark(color)
			}
		}
	}
	for _, mark := range []Mark{Landing, Live} {
		if pieces[mark].Shapes == nil {
			continue
		}
		for _, c := range pieces[mark].Cells() {
			if from <= c.Row && c.Row < to && fromCol <= c.Col && c.Col < fromCol+len(p.Cols) {
				p.Rows[first+c.Row-from].Marks[c.Col-fromCol] = mark
			}
		}
	}
}

// turnSideways makes columns of the rows, with their numbers rising to the right.
func (p *Picture) turnSideways() {
	slices.SortFunc(p.Rows, func(a, b Row) int { return a.Name - b.Name })
	turned, cols := make([]Row, len(p.Cols)), make([]int, len(p.Rows))
	for j, row := range p.Rows {
		cols[j] = row.Name
		for i, mark := range row.Marks {
			turned[i] = Row{Name: p.Cols[i], Marks: append(turned[i].Marks, mark)}
		}
	}
	p.Rows, p.Cols, p.IsCutLeft, p.IsCutRight = turned, cols, false, false
}

// gridPicture draws the bottom left of a list of numbers, each as itself.
func gridPicture(numbers []int, cols, maxRows, maxCols int) Picture {
	p := Picture{IsCutRight: cols > maxCols, HasColors: true, symbols: []string{"0"}}
	for col := range min(cols, maxCols) {
		p.Cols = append(p.Cols, col)
	}
	for row := max(0, len(numbers)/cols-maxRows); row < len(numbers)/cols; row++ {
		marks := make([]Mark, len(p.Cols))
		for col := range marks {
			text := fmt.Sprint(numbers[row*cols+col])
			if !slices.Contains(p.symbols, text) {
				p.symbols = append(p.symbols, text)
			}
			marks[col] = Mark(slices.Index(p.symbols, text))
		}
		p.Rows = append(p.Rows, Row{Name: row, Marks: marks})
	}
	return p
}

// IsSpelled reports whether the input has symbols for several colours.
func (p Picture) IsSpelled() bool { return len(p.symbols) > len(".#") }

// Symbol is how a mark is shown: a colour as the statement spells it, or by its number, or as # if there is only one.
func (p Picture) Symbol(mark Mark) string {
	switch {
	case mark < 0:
		return ".@~+"[-mark:][:1]
	case p.IsSpelled() || p.symbols != nil && mark <= 1:
		return p.symbols[min(int(mark), len(p.symbols)-1)]
	case p.HasColors && mark > 0:
		return strconv.Itoa(int(mark))
	}
	return ".#"[min(mark, 1):][:1]
}

// Edges are the walls, or else where the picture was cut.
func (p Picture) Edges() (left, right string) {
	edges := map[bool]string{false: "|", true: ":"}
	return edges[p.IsCutLeft], edges[p.IsCutRight]
}

// Caption names the columns shown, unless all are.
func (p Picture) Caption() string {
	if !p.IsCutLeft && !p.IsCutRight {
		return ""
	}
	caption := fmt.Sprintf("columns %d to %d", p.Cols[0], p.Cols[len(p.Cols)-1])
	if p.wholeCols > 0 {
		caption += fmt.Sprint(" of ", p.wholeCols)
	}
	return caption
}

// Width is that of a cell in characters. It leaves room for the numbers of the columns, if those are short.
func (p Picture) Width() (width int, isNumbered bool) {
	const longestNumber = 2
	width = max(len(fmt.Sprint(p.Cols[0])), len(fmt.Sprint(p.Cols[len(p.Cols)-1])))
	if isNumbered = width <= longestNumber && p.wholeCols == 0; !isNumbered {
		width = 1
	}
	for _, symbol := range p.symbols {
		width = max(width, utf8.RuneCountInString(symbol))
	}
	for _, row := range p.Rows {
		width = max(width, utf8.RuneCountInString(p.Symbol(slices.Max(row.Marks))))
	}
	return width, isNumbered
}

// Runs of so many empty rows are folded.
const folded = 3

// Text shows the live piece as '@', the end of a drop as '+', and the space above the board as '~'. A row's note follows it.
func (p Picture) Text(notes map[int]string) string {
	var b strings.Builder
	width, isNumbered := p.Width()
	if isNumbered {
		b.WriteString("        ")
		for _, col := range p.Cols {
			fmt.Fprintf(&b, " %*d", width, col)
		}
		b.WriteByte('\n')
	} else if caption := p.Caption(); caption != "" {
		fmt.Fprintf(&b, "       %s\n", caption)
	}
	left, right := p.Edges()
	for i := 0; i < len(p.Rows); i++ {
		row, run := p.Rows[i], 0
		for i+run < len(p.Rows) && p.Rows[i+run].isEmpty() && notes[p.Rows[i+run].Name] == "" {
			run++
		}
		if i > 0 && max(row.Name-p.Rows[i-1].Name, p.Rows[i-1].Name-row.Name) > 1 {
			b.WriteString("   ...\n")
		}
		if run >= folded {
			i += run - 1
			fmt.Fprintf(&b, "   ... %s are empty%s\n", span("row", row.Name, p.Rows[i].Name), map[bool]string{true: " here"}[left+right != "||"])
			continue
		}
		fmt.Fprintf(&b, "%6d %s", row.Name, left)
		for _, mark := range row.Marks {
			fmt.Fprintf(&b, " %*s", width, p.Symbol(mark))
		}
		fmt.Fprintf(&b, " %s%s\n", right, notes[row.Name])
	}
	return b.String()
}

func (r Row) isEmpty() bool { return slices.Max(r.Marks) == 0 && slices.Min(r.Marks) == 0 }
