package judge

const maxHeldKeys = 100000000

// heldKeys keeps commands until they can be played. It grows by blocks, since one slice
// would leave several times its size behind as garbage.
type heldKeys [][]byte

func (h *heldKeys) add(keys []byte) {
	if n := len(*h); n == 0 || len((*h)[n-1]) >= bufferSize {
		*h = append(*h, nil)
	}
	last := &(*h)[len(*h)-1]
	*last = append(*last, keys...)
}

// reset empties the list and keeps its first block for the next case.
func (h *heldKeys) reset() {
	if len(*h) > 0 {
		*h = append((*h)[:0], (*h)[0][:0])
	}
}
