// Blocks that are empty, or become so when promises are left out, and blocks of one statement.

package problems

import "tetrisim/sim/kit"

var calls int

func tick(n int) bool {
	calls++
	return calls%n != 0
}

func nothing() {}

func onlyPromises(io *kit.IO, n int) {
	io.Promise(n >= 0, "it is not negative")
}

func emptyBodies(io *kit.IO, n int) {
	if n > 0 {
		for tick(3) {
		}
	}
	for i := 0; i < 2; i++ {
		for ; tick(4); calls += 2 {
		}
	}
	for range n {
		for range 2 {
		}
	}
	if tick(2) {
		if tick(5) {
		}
	} else {
	}
	if tick(2) {
	} else if tick(3) {
	} else {
		calls += 10
	}
	if n > 0 {
		switch n {
		}
	}
	for _, k := range []int{1, 2, 3} {
		switch k {
		case 1:
		case 2:
			// nothing yet
		default:
		}
		switch {
		case tick(2):
		default:
		}
		{
		}
	}
	nothing()
	onlyPromises(io, n)
	io.Print(calls, "\n")
}

func emptiedBodies(io *kit.IO, n int) {
	for i := range n {
		if tick(2) {
			io.Promise(i >= 0, "it counts up")
		}
	}
	if n > 1 {
		for tick(5) {
			io.NewLine()
		}
	} else {
		io.Require(n >= 0, "expected no sign")
	}
	switch {
	case tick(3):
		io.Gap(",")
	case n > 0:
		if io.Strict() {
			io.Promise(n < 100, "it is small")
		}
	}
	if n > 0 {
		for skipped := io.Count("a count", 0, 9); skipped.Next(); {
		}
	}
	for words := io.Until("the words", "end", 0, 9); words.Next(); {
		_ = io.Word("a letter", "abc", 1, 9)
	}
	io.Print(calls, "\n")
}

func shortBodies(io *kit.IO, n int) {
	for i := range 4 {
		if i > 0 {
			if i > n {
				calls++
			}
		} else {
			calls += 100
		}
		if i == 1 {
			for j := range 3 {
				if j == n {
					calls += 1000
				}
			}
		} else if i == 2 {
			unused := tick(2)
			_ = unused
		}
		if i == 3 {
			for {
				break
			}
		}
	}
	io.Print(calls, "\n")
}

func Blocks(io *kit.IO) {
	n := io.Int("a number", 0, 9)
	emptyBodies(io, n)
	emptiedBodies(io, n)
	shortBodies(io, n)
}
