package stdfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII })
}

// cases writes the function that reads and answers them.
func (w *writer) cases() {
	w.line("\nfunc Standard(io *kit.IO) {")
	fields := slices.DeleteFunc(slices.Clone(w.fields()), func(f judge.Field) bool { return f == judge.FieldCases })
	isSide := func(f judge.Field) bool { return f == judge.FieldRows || f == judge.FieldCols }
	sizeIsFirst := isSide(fields[0]) && isSide(fields[1])
	w.when(w.Read == nil, "io.SkipLoneNumber() // of cases")
	list := `io.Until("the number of cases", kit.EndOfInput, 1, kit.NoLimit)`
	if w.Reads(judge.FieldCases) {
		list = `io.Count("the number of cases", 1, kit.NoLimit)`
	} else if sizeIsFirst {
		list = `io.Until("the number of cases", "0 0"+kit.EndOfInput, 1, kit.NoLimit)`
	}
	w.line("for cases := %s; cases.NextCase(); {", list)
	sides := 0
	for i, field := range fields {
		w.when(i > 0 && startsLine(fields[i-1], field), "io.NewLine()")
		w.field(field)
		if isSide(field) {
			sides++
			w.when(sides == 2 && !sizeIsFirst && !w.Reads(judge.FieldCases), "if rows == 0 && cols == 0 {\nbreak\n}")
		}
	}
	w.when(!w.reads(judge.FieldBoard), "board := io.NewBoard(%s, %s)", w.rows(), w.cols())
	w.line("play(io, board, pieces, %s, %s, commands)", w.startRow(), w.startCol())
	w.answer()
	w.line("}\n}")
}

// startsLine follows gen, which keeps numbers together, and a position with its pieces.
func startsLine(previous, field judge.Field) bool {
	isText := func(f judge.Field) bool {
		return f == judge.FieldBoard || f == judge.FieldPieces || f == judge.FieldCommands
	}
	placesPieces := previous == judge.FieldPieces && (field == judge.FieldRow || field == judge.FieldCol)
	besideBoard := field == judge.FieldBoard || previous == judge.FieldBoard // whose rows end their own lines
	besideText := isText(previous) || isText(field)
	return besideText && !besideBoard && !placesPieces
}

func (w *writer) rows() string {
	if w.reads(judge.FieldRows) {
		return "rows"
	}
	return fmt.Sprint(w.Rows)
}

func (w *writer) cols() string {
	if w.reads(judge.FieldCols) {
		return "cols"
	}
	return fmt.Sprint(w.Cols)
}

func (w *writer) fromOrigin(name string) string {
	return strings.TrimSuffix(fmt.Sprint(name, "-", w.Origin), "-0")
}

func (w *writer) startRow() string {
	if w.reads(judge.FieldRow) {
		return w.fromOrigin("row")
	}
	return fmt.Sprint(w.Start(w.Cols).Row)
}

func (w *writer) startCol() string {
	switch {
	case w.reads(judge.FieldCol):
		return w.fromOrigin("col")
	case w.reads(judge.FieldCols) && w.Rules.Spawn == nil:
		return "max(0, (cols-4)/2)"
	}
	return fmt.Sprint(w.Start(w.Cols).Col)
}

func (w *writer) field(field judge.Field) {
	switch field {
	case judge.FieldRows:
		w.line(`rows := io.Size("the number of rows", 1, kit.MaxSide)`)
	case judge.FieldCols:
		w.line(`cols := io.Size("the number of columns", 1, kit.MaxSide)`)
	case judge.FieldBoard:
		w.line("board := io.NewBoard(%s, %s)", w.rows(), w.cols())
		w.readBoard()
	case judge.FieldCount:
		w.line(`count := io.Count("the number of pieces", 1, %d)`, judge.MaxPieces)
	case judge.FieldPieces:
		w.readPieces()
	case judge.FieldRow:
		w.line(`row := io.Size("the starting row", %d, %d)`, -judge.MaxStart, judge.MaxStart)
	case judge.FieldCol:
		w.line(`col := io.Size("the starting column", %d, %d)`, -judge.MaxStart, judge.MaxStart)
	case judge.FieldSteps:
		w.line(`steps := io.Count("the number of commands", 0, kit.NoLimit)`)
	case judge.FieldCommands:
		w.readCommands()
	case judge.FieldSkip:
		w.line(`io.Word("a word to skip", "1...", 1, kit.NoLimit)`)
	}
}

// alphabet numbers each set's characters from 0. Earlier sets and characters win.
func alphabet(sets ...string) (chars []rune, values []int) {
	for _, set := range sets {
		for value, c := range []rune(set) {
			if !judge.IsSeparator(c) && !slices.Contains(chars, c) {
				chars, values = append(chars, c), append(values, value)
			}
		}
	}
	return chars, values
}

func (w *writer) readBoard() {
	sets := []string{w.Cells, "01234567", ".#"}
	if strings.HasPrefix(sets[1], w.Cells) {
		sets = sets[1:]
	}
	if isASCII(w.Cells) && !w.BottomFirst && !strings.ContainsFunc(w.Cells, judge.IsSeparator) {
		w.line(`io.ReadBoard("a cell", board, %q, "# #\n")`, strings.Join(sets, " or "))
		return
	}
	chars, colors := alphabet(sets...)
	w.line("colors := []int{%s}\n%s\nio.NewLine()\nfor col := range board.Cols() {", joined(colors, "%d"), w.rowLoop())
	w.line("board.Set(row, col, colors[io.Choice(\"a cell\", %q)])\n}\n}\nio.NewLine()", string(chars))
}

func (w *writer) rowLoop() string {
	if w.BottomFirst {
		return "for row := board.Rows() - 1; row >= 0; row-- {"
	}
	return "for row := range board.Rows() {"
}

func (w *writer) names() string { return cmp.Or(w.Names, sim.Letters+"0123456") }

// piecesType is a string of their names if they are one ASCII word, and otherwise a list of their kinds.
func (w *writer) piecesType() string {
	if w.reads(judge.FieldCount) || !isASCII(w.Names) {
		return "[]int"
	}
	return "string"
}

// nextKind is the kind of the piece that has the place next in the list.
func (w *writer) nextKind() string {
	piece := "pieces[next" + only(w.Rules.Cycle, "%len(pieces)") + "]"
	if w.piecesType() == "string" {
		return fmt.Sprintf("kit.Index(%q, %s)%s", w.names(), piece, only(w.Names == "", "%7"))
	}
	return piece
}

func (w *writer) readPieces() {
	switch {
	case w.piecesType() == "string":
		w.line(`pieces := io.Word("a piece", %q, 1, %d)`, w.names(), judge.MaxPieces)
		return
	case w.reads(judge.FieldCount):
		w.line("pieces := []int{}\nfor count.Next() {")
		w.line("pieces = append(pieces, io.Choice(\"a piece\", %q)%s)\n}", w.names(), only(w.Names == "", "%7"))
	default:
		w.line("pieces := []int{}\nword := io.Word(\"a piece\", \"?...\", 1, kit.NoLimit)\nfor at := range len(word) {")
		w.line("for kind, name := range []string{%s} {", joined(strings.Split(w.Names, ""), "%q"))
		w.line("if word[at:min(at+len(name), len(word))] == name {\npieces = append(pieces, kind)\n}\n}\n}")
	}
	w.line(`io.Require(len(pieces) > 0, "expected at least 1 piece, found none")`)
}

func (w *writer) readCommands() {
	var keys []byte
	for _, b := range w.Rules.Keys {
		keys = append(keys, b.Key)
	}
	switch list := string(keys) + "..."; {
	case w.Read == nil:
		w.line(`commands := io.Line("a command", %q, 0, kit.NoLimit)`, list)
	case w.reads(judge.FieldSteps):
		w.line("commands := []byte{}\nfor steps.Next() {\nio.Gap(\"\")\ncommands = append(commands, io.Char(\"a command\", %q))\n}", list)
	default:
		w.line(`commands := []byte(io.Word("a command", %q, 1, kit.NoLimit))`, list)
	}
}

func (w *writer) commandsType() string {
	if w.Read == nil {
		return "*kit.Cursor"
	}
	return "[]byte"
}

// printsByText reports whether Board.Text can draw the board.
func (w *writer) printsByText() bool {
	areKitCells := isASCII(w.Cells) && !strings.Contains(w.Cells, " or ") && !strings.ContainsAny(w.Cells, "\r\n")
	return areKitCells && !w.BottomFirst && !strings.Contains(w.Sep, "#")
}

func (w *writer) answer() {
	w.when(w.Between != "", "if cases.Number() > 1 {\nio.Print(%q)\n}", w.Between)
	var parts []string
	flush := func() {
		w.when(parts != nil, "io.Print(%s)", strings.Join(parts, ", "))
		parts = nil
	}
	print := slices.Clone(w.Print)
	for i := range print {
		if print[i].Text != "" {
			parts = append(parts, fmt.Sprintf("%q", print[i].Text))
		}
		drawn := fmt.Sprintf("board.Text(%q, %q)", w.Cells, "#"+w.Sep+"#\n")
		switch field := print[i].Field; {
		case field == "":
		case field != judge.FieldBoard:
			parts = append(parts, map[judge.Field]string{judge.FieldScore: "io.Score()", judge.FieldLines: "lines", judge.FieldCase: "cases.Number()"}[field])
		case !w.printsByText():
			flush()
			w.line("printBoard(io, board)")
		case i+1 < len(print) && strings.HasPrefix(print[i+1].Text, "\n"):
			parts, print[i+1].Text = append(parts, drawn), print[i+1].Text[1:]
		default:
			parts = append(parts, fmt.Sprintf("%s[:board.Rows()*(board.Cols()*%d+%d)-1]", drawn, 1+len(w.Sep), 1-len(w.Sep)))
		}
	}
	flush()
}

func (w *writer) printFunction() {
	marks := strings.Split(w.Cells, "")
	w.line("\nfunc printBoard(io *kit.IO, board *kit.Board) {\nmarks := []string{%s}\n%s", joined(marks, "%q"), w.rowLoop())
	w.line("if %s {\nio.Print(\"\\n\")\n}", map[bool]string{false: "row > 0", true: "row < board.Rows()-1"}[w.BottomFirst])
	w.line("for col := range board.Cols() {")
	w.when(w.Sep != "", "if col > 0 {\nio.Print(%q)\n}", w.Sep)
	w.line("io.Print(marks[min(board.Cell(row, col), %d)])\n}\n}\n}", len(marks)-1)
}
