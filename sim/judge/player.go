package judge

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"tetrisim/sim"
)

// A player reads, plays and answers the cases of a Format. The layout says in which order.
type player struct {
	*session
	format       Format
	game         *sim.Game
	printer      *boardPrinter
	cells, names *alphabet
	row          []byte
	emptyLine    string // a row of the current width as it is most often written, between line breaks
	pieces       []sim.Kind
	answered     int64
}

func newPlayer(s *session, f Format) *player {
	p := &player{session: s, format: f, game: sim.NewGame(f.Rules), printer: newBoardPrinter(f.Cells, f.Sep)}
	p.cells, p.names = cellAlphabet(f.Cells), pieceAlphabet(f.Names)
	p.printer.bottomFirst = f.BottomFirst
	p.game.Board.Colored = utf8.RuneCountInString(f.Cells) > 2
	return p
}

// playCases calls playCase, which returns false at "0 0", until the input ends. It holds
// the input to the number of cases announced, unless that is negative.
func (p *player) playCases(announced int64, playCase func() bool) {
	for p.answered != announced && p.more() && playCase() {
	}
	if p.answered < announced {
		p.failf("expected as many cases as announced (%d), found %d", announced, p.answered)
	}
	for zeros := 0; p.answered == announced && zeros < 2 && p.more(); zeros++ {
		if n, ok := parseInteger(p.word()); !ok || n != 0 {
			p.failf("expected as many cases as announced (%d), found more", announced)
		}
	}
}

// side reads a number of rows or columns, or the 0 that stands there in "0 0".
func (p *player) side(word []byte, what string) int {
	if n, ok := parseInteger(word); ok && 0 <= n && n <= sim.MaxSide {
		return int(n)
	}
	return int(p.integerIn(word, what, 1, sim.MaxSide))
}

// checkSize reports whether the size is that of a board, and not the closing "0 0".
func (p *player) checkSize(rows, cols int) bool {
	if (rows == 0) != (cols == 0) {
		p.failf("expected rows and columns (1 to %d each), found %d and %d", sim.MaxSide, rows, cols)
	}
	return rows > 0
}

// readBoard loads the board; with byLine, each row must be a line.
func (p *player) readBoard(rows, cols int, byLine bool) {
	p.game.Board.Reset(rows, cols)
	if cols != len(p.row) {
		p.row = append(p.row[:0], make([]byte, cols)...)
		p.emptyLine = "\n0" + strings.Repeat(" 0", cols-1) + "\n"
	}
	for i := p.skipEmptyLines(rows); i < rows; i++ {
		if !p.readSpacedRow() {
			p.more()
			p.readRow(byLine)
		}
		if byLine && p.moreOnLine() {
			p.reject(fmt.Sprintf("the end of the line after %d cells", cols), p.word())
		}
		if p.format.BottomFirst {
			p.game.Board.SetRow(rows-1-i, p.row)
		} else {
			p.game.Board.SetRow(i, p.row)
		}
	}
}

// skipEmptyLines passes over the rows before the first 1, if all are like emptyLine, and counts them.
func (p *player) skipEmptyLines(rows int) int {
	size, text := len(p.emptyLine)-1, p.rest
	if len(text) > rows*size {
		text = text[:rows*size+1]
	}
	if i := bytes.IndexByte(text, '1'); i >= 0 {
		text = text[:i]
	}
	if len(text) <= size || p.cells.ascii['0'] != 0 || string(text[:size+1]) != p.emptyLine {
		return 0
	}
	rows = (len(text) - 1) / size
	if !bytes.Equal(text[size:rows*size+1], text[:(rows-1)*size+1]) { // each line is like the one before
		return 0
	}
	p.take(rows * size)
	p.line += int64(rows)
	return rows
}

// readSpacedRow is readRow for the common case: a new line of ASCII cells, one space apart.
func (p *player) readSpacedRow() bool {
	row, text, values := p.row, p.rest, &p.cells.ascii
	if len(text) < 2*len(row) || text[0] != '\n' {
		return false
	}
	for n := range row {
		value := values[text[2*n+1]]
		if value < 0 || text[2*n] != ' ' && n > 0 {
			return false
		}
		row[n] = byte(value)
	}
	p.take(2 * len(row))
	p.line++
	return true
}

func (p *player) readRow(byLine bool) {
	row, values := p.row, &p.cells.ascii
	for n := 0; ; n++ {
		i, rest := 0, p.rest
		for ; i < len(rest) && n < len(row); i++ {
			if value := values[rest[i]]; value >= 0 {
				row[n] = byte(value)
				n++
			} else if rest[i] != ' ' {
				break
			}
		}
		p.take(i)
		if n == len(row) {
			return
		}
		if !p.skip(!byLine) {
			p.reject(fmt.Sprintf("%d cells in the row, not %d", len(row), n), nil)
		}
		c, size := p.peek(0)
		if p.cells.value(c) < 0 {
			p.reject(p.cells.what, p.word())
		}
		p.take(size)
		row[n] = byte(p.cells.value(c))
	}
}

// addPieces appends the pieces that a word names.
func (p *player) addPieces(word []byte) {
	pieces, kinds := p.pieces, &p.names.ascii
	for i := 0; i < len(word); i++ {
		kind := kinds[word[i]]
		if kind < 0 {
			c, size := utf8.DecodeRune(word[i:])
			if kind = p.names.value(c); kind < 0 {
				p.reject(p.names.what, word[i:i+size])
			}
			i += size - 1
		}
		pieces = append(pieces, sim.Kind(kind))
	}
	p.pieces = pieces
	if len(p.pieces) > MaxPieces {
		p.failf("expected at most %d pieces, found more", MaxPieces)
	}
}

// position reads a starting row or column.
func (p *player) position(word []byte, what string) int {
	return int(p.integerIn(word, what, -MaxStart, MaxStart)) - p.format.Origin
}

func (p *player) start(at sim.Cell) {
	p.watch(p.answered+1, &p.game.Board)
	p.game.Start(p.pieces, at)
	if p.watcher != nil {
		p.watcher.Step()
	}
}

// noteCommands shows commands that were just read, whole characters, to whoever asked.
func (p *player) noteCommands(text []byte) {
	if p.onCommands != nil {
		p.onCommands(text, p.line)
	}
}

func (p *player) play(commands []byte) {
	if p.watcher == nil {
		p.game.Play(commands)
		return
	}
	for i, key := range commands {
		if p.game.Takes(key) {
			p.game.Play(commands[i : i+1])
			p.watcher.Step(string(key))
		}
	}
}

// answer ends the case and prints its result.
func (p *player) answer() {
	p.game.Finish()
	if p.watcher != nil {
		p.watcher.Step()
	}
	if p.game.Score < 0 {
		p.failf("expected a score that fits in 64 bits, found a larger one")
	}
	if p.answered++; p.answered > 1 {
		p.print(p.format.Between)
	}
	for _, part := range p.format.Print {
		p.print(part.Text)
		switch part.Field {
		case FieldBoard:
			p.printer.print(p.session, &p.game.Board)
		case FieldScore:
			p.printNumber(p.game.Score)
		case FieldLines:
			p.printNumber(p.game.Lines)
		case FieldCase:
			p.printNumber(p.answered)
		}
	}
}
