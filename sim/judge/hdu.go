// HDU 5374, "Tetris".
// http://acm.hdu.edu.cn/showproblem.php?pid=5374

package judge

import "tetrisim/sim"

const hduRows, hduCols = 12, 9

var hduMoves = [256]struct {
	isKey              bool
	down, right, turns int8
}{'a': {true, 0, -1, 0}, 'd': {true, 0, 1, 0}, 's': {true, 1, 0, 0}, 'w': {true, 0, 0, 1}, 'p': {true, 0, 0, 0}}

// hduPieces returns the pieces as they appear, at x = 4 and y = 9.
func hduPieces() (pieces []sim.Piece) {
	for _, pictures := range [][]string{{"##/@#"}, {"#/#/#/@", "@###"}, {"#../@##", "##/#./@.", "###/o.#", ".#/.#/@#"}} {
		pieces = append(pieces, sim.Piece{Shapes: sim.DrawStates(pictures...), Row: hduRows - 9, Col: 4 - 1})
	}
	return pieces
}

type hdu struct {
	*session
	board  sim.Board
	pieces []sim.Piece
	keys   heldKeys
	unread int64 // pieces of this game
}

func solveHdu(s *session) {
	if !s.more() {
		return
	}
	h := &hdu{session: s, pieces: hduPieces()}
	for game, games := int64(1), s.count("the number of games"); game <= games; game++ {
		score := h.readCase(game)
		s.print("Case ")
		s.printNumber(game)
		s.print(": ")
		s.printNumber(score)
		s.print("\n")
	}
	s.end()
}

// readCase reads and plays one game, and returns its score.
func (h *hdu) readCase(game int64) int64 {
	h.board.Reset(hduRows, hduCols)
	h.watch(game, &h.board)
	h.unread = h.count("the number of pieces")
	h.readKeys()
	score := h.play()
	for h.unread > 0 {
		h.readPiece()
	}
	return score
}

func (h *hdu) readPiece() sim.Piece {
	h.unread--
	return h.pieces[h.integer("a piece", 0, len(h.pieces)-1)]
}

// readKeys reads words up to the next number.
func (h *hdu) readKeys() {
	h.keys.reset()
	for total := 0; h.more() && h.rest[0]-'0' > 9; {
		word := h.word()
		for i, key := range word {
			if !hduMoves[key|0x20].isKey {
				h.reject("a key (w a s d p)", word[i:])
			}
		}
		if total += len(word); total > maxHeldKeys {
			h.failf("expected at most %d keys, found more", maxHeldKeys)
		}
		h.keys.add(word)
	}
}

// play goes on until the keys or the pieces end, or a piece cannot appear.
func (h *hdu) play() (score int64) {
	piece, playing := h.bring()
	for _, keys := range h.keys {
		for i := 0; i < len(keys) && playing; i++ {
			locked := hduTick(&h.board, &piece, keys[i])
			if locked {
				cleared := int64(h.board.ClearFullRows())
				h.board.Report(sim.Scored, piece, cleared)
				score += cleared
			}
			if h.watcher != nil {
				h.watcher.Step(string(keys[i]))
			}
			if locked {
				piece, playing = h.bring()
			}
		}
	}
	return score
}

func (h *hdu) bring() (piece sim.Piece, appeared bool) {
	if h.unread == 0 {
		return piece, false
	}
	piece = h.readPiece()
	appeared = h.board.Admit(piece)
	if h.watcher != nil {
		h.watcher.Step()
	}
	return piece, appeared
}

// hduTick performs a key. Then the piece falls one row, or locks.
func hduTick(board *sim.Board, piece *sim.Piece, key byte) (locked bool) {
	move := hduMoves[key|0x20]
	to := piece.Shifted(int(move.down), int(move.right)).Turned(int(move.turns))
	if board.Observer == nil && board.Floats(to) { // one test settles most ticks
		*piece = to.Shifted(1, 0)
		return false
	}
	board.Try(piece, to)
	if board.Try(piece, piece.Shifted(1, 0)) {
		return false
	}
	board.Lock(*piece)
	return true
}
