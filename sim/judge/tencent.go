// Tencent Geek Challenge 2021: replay a record and score it.
// https://github.com/lawvs/geek-qq-tetris-write-up

package judge

import "tetrisim/sim"

const (
	tencentRows, tencentCols = 20, 10
	tencentPieces            = 10000
	tencentMaxSteps          = 100
	tencentToken             = "N, or L, R, D or C and a count of 1 or more"
)

// Each kind is dealt for as many of the 29 remainders as its share.
var tencentKinds = [...]struct {
	share    int
	pictures []string
}{
	{2, []string{"#/#/@/#", "#@##"}},
	{3, []string{"#./#./@#", "@##/#..", "#@/.#/.#", "..#/##@"}},
	{3, []string{".#/.#/#@", "#../@##", "@#/#./#.", "##@/..#"}},
	{4, []string{"#@#/.#.", ".#/#@/.#", ".#./#@#", "#./@#/#."}},
	{5, []string{"##/@#"}},
	{6, []string{".##/#@.", "#./#@/.#"}},
	{6, []string{"##./.@#", ".#/#@/#."}},
}

var tencentFactors = [...]int64{0, 1, 3, 6, 10}

type tencent struct {
	*session
	board         sim.Board
	byRemainder   []*sim.Shapes
	seed, dealt   int
	piece         sim.Piece
	filled, score int64
	over          bool
}

func solveTencent(s *session) {
	t := &tencent{session: s, seed: 12358}
	for _, kind := range tencentKinds {
		shapes := sim.DrawStates(kind.pictures...)
		for i := 0; i < kind.share; i++ {
			t.byRemainder = append(t.byRemainder, shapes)
		}
	}
	t.board.Reset(tencentRows, tencentCols)
	s.watch(1, &t.board)
	t.readRecord()
	s.printNumber(t.score)
	s.print("\n")
}

// readRecord plays the record. What follows the end of the game is still checked.
func (t *tencent) readRecord() {
	if word := t.nextWord(); len(word) != 1 || word[0]&^0x20 != 'N' {
		t.reject("N at the start of the record", word)
	}
	t.play('N')
	pieces, steps := 1, int64(0)
	for token := t.nextWord(); len(token) > 0; token = t.nextWord() {
		letter, repeats := t.parseToken(token)
		if letter == 'N' {
			if steps == 0 {
				t.failf("expected a step for piece %d, found N", pieces)
			}
			pieces, steps, repeats = pieces+1, 0, 1
		} else if steps += repeats; steps > tencentMaxSteps {
			t.failf("expected at most %d steps for piece %d, found %d", tencentMaxSteps, pieces, steps)
		}
		for ; repeats > 0 && !t.over; repeats-- {
			t.play(letter)
		}
	}
	if pieces == 1 && steps == 0 {
		t.reject("a step for piece 1", nil)
	}
	if !t.over {
		t.lock()
		if t.watcher != nil {
			t.watcher.Step()
		}
	}
}

func (t *tencent) parseToken(word []byte) (letter byte, repeats int64) {
	letter = word[0] &^ 0x20
	isStep := letter == 'D' || letter == 'L' || letter == 'R' || letter == 'C'
	if isStep && len(word) == 2 && word[1]-'1' < 9 { // the common case
		return letter, int64(word[1] - '0')
	}
	repeats, ok := parseInteger(word[1:])
	if !(letter == 'N' && len(word) == 1) && !(isStep && ok && repeats > 0 && word[1] != '+') {
		t.reject(tencentToken, word)
	}
	return letter, repeats
}

func (t *tencent) play(letter byte) {
	switch letter {
	case 'L':
		t.board.Try(&t.piece, t.piece.Shifted(0, -1))
	case 'R':
		t.board.Try(&t.piece, t.piece.Shifted(0, 1))
	case 'D':
		t.board.Try(&t.piece, t.piece.Shifted(1, 0))
	case 'C':
		t.board.Try(&t.piece, t.piece.Turned(1))
	case 'N':
		if t.dealt > 0 {
			t.lock()
		}
		if !t.over {
			t.deal()
		}
	}
	if t.watcher != nil {
		t.watcher.Step(string(letter))
	}
}

func (t *tencent) deal() {
	t.seed = (27073*t.seed + 17713) % 32749
	t.piece = sim.Piece{Shapes: t.byRemainder[t.seed%29], State: t.dealt % 4, Col: 4}
	t.dealt++
	t.over = !t.board.Admit(t.piece)
}

// lock fixes the piece where it is, even in mid-air.
func (t *tencent) lock() {
	t.board.Lock(t.piece)
	t.filled += 4 // a piece that lost a cell above the board has another in row 0
	switch {
	case t.board.Top() == 0:
		t.over = true
		t.board.Report(sim.ToppedOut, t.piece, 0)
	case t.dealt == tencentPieces:
		t.over = true
		t.board.Report(sim.OutOfPieces, t.piece, 0)
	default:
		cleared := t.board.ClearFullRows()
		points := tencentFactors[cleared] * t.filled
		t.score += points
		t.filled -= int64(cleared * tencentCols)
		t.board.Report(sim.Scored, t.piece, points)
	}
}
