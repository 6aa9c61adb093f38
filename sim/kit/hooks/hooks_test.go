package hooks

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tetrisim/sim/engine"
)

func TestAScoreIsToldAndMayNotOverflow(t *testing.T) {
	var told []int64
	run := Run{Listener: func(e Event) { told = append(told, e.N) }}
	defer func() {
		if _, isMisuse := recover().(Misuse); !isMisuse || run.Score != math.MaxInt64 || !slices.Equal(told, []int64{math.MaxInt64 - 1, 1}) {
			t.Errorf("the score is %d, after %v", run.Score, told)
		}
	}()
	for _, points := range []int64{math.MaxInt64 - 1, 1, 1} {
		run.AddScore(points)
	}
}

func TestAnAnnouncedPlaceSignsItsEvents(t *testing.T) {
	var told []Event
	place := Place{Well: new(engine.Well)}
	Listener(func(e Event) { told = append(told, e) }).Announce(place).Observe(engine.Event{Kind: engine.Cleared, N: 3})
	if len(told) != 2 || told[0].Kind != Made || told[1].Place != place || told[1].Engine.N != 3 {
		t.Errorf("%+v", told)
	}
}

func TestNumbersArePrintedInDecimal(t *testing.T) {
	for n := -120; n <= 1200; n++ {
		if got, want := string(AppendParts([]byte("a"), []any{n, " ", int64(n), "", "bc"})), fmt.Sprintf("a%d %dbc", n, n); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}
