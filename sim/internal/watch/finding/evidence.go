package finding

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"
)

// Evidence is the inputs that a program was tried on. The first is the failure to be explained.
type Evidence struct {
	facts   []Facts
	failing big.Int // a bit for each
}

// Add takes another input.
func (e *Evidence) Add(facts Facts, fails bool) {
	if fails {
		e.failing.SetBit(&e.failing, len(e.facts), 1)
	}
	e.facts = append(e.facts, facts)
}

// Size is the number of inputs.
func (e *Evidence) Size() int { return len(e.facts) }

// Likeness says which facts of the first input another has. One of a new likeness can tell more of them apart.
func (e *Evidence) Likeness(other Facts) (likeness uint64) {
	for fact := range e.facts[0].has {
		if _, ok := other.has[fact]; ok {
			likeness += hashOf(fact)
		}
	}
	for m, value := range e.facts[0].measures {
		likeness += hashOf(m.format) * uint64(2+cmp.Compare(other.measures[m], value))
	}
	return likeness
}

// A condition holds in the first input.
type condition struct {
	text    string
	cost    cost
	holds   *big.Int
	measure measure
	bound   int64
}

func count(set *big.Int) (n int) {
	for _, word := range set.Bits() {
		n += bits.OnesCount(uint(word))
	}
	return n
}

func (e *Evidence) where(holds func(Facts) bool) *big.Int {
	set := new(big.Int)
	for i, facts := range e.facts {
		if holds(facts) {
			set.SetBit(set, i, 1)
		}
	}
	return set
}

func (e *Evidence) conditions() (all []condition) {
	for fact, price := range e.facts[0].has {
		all = append(all, condition{text: fact, cost: price, holds: e.where(func(f Facts) bool { _, ok := f.has[fact]; return ok })})
	}
	for m := range e.facts[0].measures {
		for _, bound := range e.bounds(m) {
			c := condition{text: fmt.Sprintf(m.format, fmt.Sprint(bound, " or more")), cost: ofMeasure, measure: m, bound: bound}
			if m.isLeast {
				c.text = fmt.Sprintf(m.format, fmt.Sprint("at most ", bound))
			}
			if m.format == "%s rows" || m.format == "%s columns" || strings.Contains(m.format, " commands ") {
				c.cost = ofState
			}
			c.holds = e.where(func(f Facts) bool {
				value, ok := f.measures[m]
				return ok && (value == bound || value < bound == m.isLeast)
			})
			all = append(all, c)
		}
	}
	slices.SortFunc(all, func(a, b condition) int { return cmp.Or(cmp.Compare(a.cost, b.cost), strings.Compare(a.text, b.text)) })
	return all
}

// bounds lists some values of a measure in failing inputs, which the first is past or at.
func (e *Evidence) bounds(m measure) (bounds []int64) {
	own := e.facts[0].measures[m]
	for i, facts := range e.facts {
		value, ok := facts.measures[m]
		holdsOfFirst := value == own || value > own == m.isLeast
		if ok && e.failing.Bit(i) == 1 && holdsOfFirst {
			bounds = append(bounds, value)
		}
	}
	slices.Sort(bounds)
	const fromEachEnd = 4
	if bounds = slices.Compact(bounds); len(bounds) > 2*fromEachEnd {
		bounds = slices.Delete(bounds, fromEachEnd, len(bounds)-fromEachEnd)
	}
	return bounds
}

// A guess is a few conditions that hold together.
type guess struct {
	conditions []condition
	holds      *big.Int
	fit, merit float64
}

// fit is the log-likelihood ratio of two rates of failure, with and without the conditions, to one.
func (e *Evidence) fit(holds *big.Int) float64 {
	logLikelihood := func(failing, all int) (sum float64) {
		for _, part := range []int{failing, all - failing} {
			if part > 0 {
				sum += float64(part) * math.Log(float64(part)/float64(all))
			}
		}
		return sum
	}
	all, failing, with, failingWith := len(e.facts), count(&e.failing), count(holds), count(new(big.Int).And(holds, &e.failing))
	if failingWith*all <= failing*with {
		return 0
	}
	return logLikelihood(failingWith, with) + logLikelihood(failing-failingWith, all-with) - logLikelihood(failing, all)
}

const (
	maxConditions = 3
	beam          = 25
	leastFit      = 8 // less may be chance

	// A condition must improve the fit by a price, and by a share of the best fit possible. Each step of its cost adds to both.
	conditionPrice, conditionShare = 3, 0.03
	costPrice, costShare           = 0.2, 0.004
)

// bestGuess adds a condition only if that explains a good part of what was left.
func (e *Evidence) bestGuess(all []condition) guess {
	best := guess{holds: e.where(func(Facts) bool { return true })}
	perfect := e.fit(&e.failing)
	for guesses := []guess{best}; len(guesses[0].conditions) < maxConditions; {
		var longer []guess
		for _, g := range guesses {
			for _, c := range all {
				next := guess{conditions: append(g.conditions[:len(g.conditions):len(g.conditions)], c), holds: new(big.Int).And(g.holds, c.holds)}
				next.fit = e.fit(next.holds)
				price := conditionPrice + conditionShare*perfect + float64(c.cost)*(costPrice+costShare*perfect)
				next.merit = g.merit + next.fit - g.fit - price
				longer = append(longer, next)
			}
		}
		slices.SortStableFunc(longer, func(a, b guess) int { return cmp.Compare(b.merit, a.merit) })
		guesses = longer[:min(len(longer), beam)]
		if len(guesses) == 0 {
			break
		} else if guesses[0].merit > best.merit {
			best = guesses[0]
		}
	}
	return best
}
