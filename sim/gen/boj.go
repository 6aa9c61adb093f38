package gen

import (
	"fmt"
	"math/rand/v2"
)

const bojSide, bojBlocks = 4, 10000

type bojBlock struct{ kind, x, y int }

type bojCase []bojBlock

// In wells this narrow, blocks at random clear rows and reach the pale ones often enough.
func newBoj(o Options) func(*rand.Rand) (testCase, bool) {
	return func(r *rand.Rand) (testCase, bool) {
		blocks := make(bojCase, o.choose(o.Length, bojBlocks, between(r, 1, pick(r, 10, 40, 200))))
		for i := range blocks {
			b := pick(r, bojBlock{1, bojSide, bojSide}, bojBlock{2, bojSide, bojSide - 1}, bojBlock{3, bojSide - 1, bojSide})
			blocks[i] = bojBlock{b.kind, r.IntN(b.x), r.IntN(b.y)}
		}
		return blocks, true
	}
}

func (c bojCase) appendTo(text []byte) []byte {
	text = fmt.Appendln(text, len(c))
	for _, b := range c {
		text = fmt.Appendln(text, b.kind, b.x, b.y)
	}
	return text
}

func (c bojCase) smaller(take func(testCase) bool) bool {
	return without(c, 1, func(rest []bojBlock, _, _ int) bool { return take(bojCase(rest)) })
}
