package judge_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"tetrisim/sim"
	"tetrisim/sim/gen"
	"tetrisim/sim/judge"
)

func generated(b *testing.B, p judge.Problem, o gen.Options) []byte {
	g, err := gen.New(p, o)
	if err != nil {
		b.Fatal(err)
	}
	input, err := g.Input(1)
	if err != nil {
		b.Fatal(err)
	}
	return input.Bytes()
}

// measure reports the time for each of that many units of work.
func measure(b *testing.B, p judge.Problem, input []byte, units int, unit string) {
	b.ReportAllocs()
	b.ResetTimer()
	for range b.N {
		if err := p.Solve(bytes.NewReader(input), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(units), "ns/"+unit)
}

// A stepCounter counts the commands that are played, and so none after a game is over.
type stepCounter int

func (*stepCounter) Observe(sim.Event)      {}
func (*stepCounter) Case(int64, *sim.Board) {}
func (*stepCounter) OpenCase(int64, int)    {}
func (c *stepCounter) Step(command ...any)  { *c += stepCounter(len(command)) }

func BenchmarkPresets(b *testing.B) {
	for _, preset := range []string{"standard", "arcade", "modern"} {
		p := problemOf(b, "-preset", preset)
		input := generated(b, p, gen.Options{Rows: 20, Cols: 10, Cases: 500, Length: 4000})
		var steps stepCounter
		if err := p.Watch(bytes.NewReader(input), io.Discard, &steps, nil); err != nil {
			b.Fatal(err)
		}
		b.Run(preset, func(b *testing.B) { measure(b, p, input, int(steps), "command") })
	}
}

func BenchmarkRealProblems(b *testing.B) {
	for _, p := range judge.RealProblems() {
		b.Run(p.Name, func(b *testing.B) {
			input := sync.OnceValue(func() []byte { return generated(b, p, gen.Options{Max: true}) })
			for i, way := range bothWays(b, p.Name) {
				b.Run([]string{"built-in", "interpreted"}[i], func(b *testing.B) { measure(b, way, input(), len(input()), "byte") })
			}
		})
	}
}

// In each pair the time for a unit should be about the same.
func BenchmarkTenTimesTheInput(b *testing.B) {
	p := problemOf(b, "-queue", "cycle")
	for _, w := range []struct {
		unit  string
		input func(n int) string
	}{
		{"command", func(n int) string { return "4 4\n0000\n0000\n0000\n0000\nO 0 1\n" + strings.Repeat("ad", n/2) }},
		{"case", func(n int) string { return strings.Repeat(oneCase, n) }},
		{"piece", func(n int) string { return "1 4\n0000\n" + strings.Repeat("I", n) + " 0 0\n" + strings.Repeat("x", n) }},
		{"drop", func(n int) string {
			return "1000 4\n" + strings.Repeat("0000\n", 1000) + "I -1000 0\n" + strings.Repeat("x", n)
		}},
	} {
		for _, n := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", w.unit, n), func(b *testing.B) { measure(b, p, []byte(w.input(n)), n, w.unit) })
		}
	}
}
