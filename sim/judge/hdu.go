// HDU 5374, "Tetris".
// http://acm.hdu.edu.cn/showproblem.php?pid=5374

package judge

import (
	"bytes"

	"tetrisim/sim"
)

const (
	hduRows, hduCols = 12, 9
	hduKeys          = "wasdpWASDP"
)

var hduMoves = [256]struct{ down, right, turns int8 }{'a': {right: -1}, 'd': {right: 1}, 's': {down: 1}, 'w': {turns: 1}, 'p': {}}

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
	// The next key to play.
	block, offset int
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
func (h *hdu) readCase(game int64) (score int64) {
	h.board.Reset(hduRows, hduCols)
	h.watch(game, &h.board)
	pieces := h.count("the number of pieces")
	h.readKeys()
	for playing := true; pieces > 0; pieces-- {
		piece := h.pieces[h.integer("a piece", 0, len(h.pieces)-1)]
		if playing {
			var cleared int64
			cleared, playing = h.playPiece(piece)
			score += cleared
		}
	}
	return score
}

// readKeys reads words up to the next number.
func (h *hdu) readKeys() {
	h.keys.reset()
	h.block, h.offset = 0, 0
	for total := 0; h.more() && h.rest[0]-'0' > 9; {
		word := h.word()
		if wrong := bytes.TrimLeft(word, hduKeys); len(wrong) > 0 {
			h.reject("a key (w a s d p)", wrong)
		}
		if total += len(word); total > maxHeldKeys {
			h.failf("expected at most %d keys, found more", maxHeldKeys)
		}
		h.keys.add(word)
	}
}

func (h *hdu) nextKey() (key byte, ok bool) {
	for ; h.block < len(h.keys); h.block, h.offset = h.block+1, 0 {
		if h.offset < len(h.keys[h.block]) {
			h.offset++
			return h.keys[h.block][h.offset-1], true
		}
	}
	return 0, false
}

// playPiece plays keys until the piece locks. It does not if it cannot appear or the keys end.
func (h *hdu) playPiece(piece sim.Piece) (cleared int64, locked bool) {
	appeared := h.board.Admit(piece)
	if h.watcher != nil {
		h.watcher.Step()
	}
	for appeared && !locked {
		key, ok := h.nextKey()
		if !ok {
			break
		}
		if locked = hduTick(&h.board, &piece, key); locked {
			cleared = int64(h.board.ClearFullRows())
			h.board.Report(sim.Scored, piece, cleared)
		}
		if h.watcher != nil {
			h.watcher.Step(string(key))
		}
	}
	return cleared, locked
}

// hduTick performs a key. Then the piece falls one row, or locks.
func hduTick(board *sim.Board, piece *sim.Piece, key byte) (locked bool) {
	move := &hduMoves[key|0x20]
	board.Try(piece, piece.Shifted(int(move.down), int(move.right)).Turned(int(move.turns)))
	if board.Try(piece, piece.Shifted(1, 0)) {
		return false
	}
	board.Lock(*piece)
	return true
}
