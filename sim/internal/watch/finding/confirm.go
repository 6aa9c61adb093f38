package finding

import (
	"fmt"
	"hash/fnv"
	"math/big"
	"slices"
	"strings"
)

// The conditions of a finding are no longer than this together.
const maxWording = 300

const (
	fewestInputs, fewestPassing = 12, 5 // from which anything can be told
	nearly, almostAll           = 0.9, 0.95
)

func hashOf(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

// Finding says what the failures share, with the counts behind it.
func (e *Evidence) Finding() string {
	all, failing := len(e.facts), count(&e.failing)
	switch share := float64(failing) / float64(all); {
	case all < fewestInputs:
		return fmt.Sprintf("Too few inputs could be tried (%d) to tell what the failures share.", all)
	case share >= almostAll || share >= nearly && all-failing < fewestPassing:
		return fmt.Sprintf("Nearly every input fails (%d of %d), so no condition stands out. Look first at how the program reads and prints.", failing, all)
	}
	conditions := e.conditions()
	g := e.bestGuess(conditions)
	if g.fit < leastFit {
		return fmt.Sprintf("Nothing that happens in the right runs separates the failing inputs (%d) from the others (%d).", failing, all-failing)
	}
	g = e.withEquals(g, conditions)
	for len(wording(g)) > maxWording && len(g.conditions) > 1 {
		g.conditions = g.conditions[:len(g.conditions)-1]
		g.holds = new(big.Int).Set(g.conditions[0].holds)
		for _, c := range g.conditions[1:] {
			g.holds.And(g.holds, c.holds)
		}
	}
	return e.counts(g) + e.thresholds(g)
}

// withEquals adds a line of the file, or an event, that says the same in other words: one that
// changes no count and by itself separates the inputs nearly as well.
func (e *Evidence) withEquals(g guess, all []condition) guess {
	isLine := func(c condition) bool { return strings.HasPrefix(c.text, "a run that") }
	for _, c := range all {
		isPlainAndGood := c.cost <= ofPiece && e.fit(c.holds) >= nearly*g.fit
		isOtherKind := !slices.ContainsFunc(g.conditions, func(other condition) bool { return isLine(other) == isLine(c) })
		saysTheSame := isOtherKind && new(big.Int).And(g.holds, c.holds).Cmp(g.holds) == 0
		if len(g.conditions) < maxConditions && isPlainAndGood && saysTheSame {
			g.conditions = append(g.conditions, c)
		}
	}
	return g
}

func wording(g guess) string {
	var texts []string
	for _, c := range g.conditions {
		texts = append(texts, c.text)
	}
	if n := len(texts); n > 1 {
		return strings.Join(texts[:n-1], ", ") + ", and " + texts[n-1]
	}
	return texts[0]
}

func (e *Evidence) counts(g guess) string {
	all, failing := len(e.facts), count(&e.failing)
	with, failingWith := count(g.holds), count(new(big.Int).And(g.holds, &e.failing))
	that := [...]string{1: "that", "both", "all three"}[len(g.conditions)]
	if failingWith < failing {
		return fmt.Sprintf("The shrunk input has %s. Of the %d inputs with %s, %d fail; of the %d others, %d fail.",
			wording(g), with, that, failingWith, all-with, failing-failingWith)
	}
	text := fmt.Sprintf("Every failing input (%d of %[1]d) has %s. ", failing, wording(g))
	if with == failing {
		return text + fmt.Sprintf("None of the %d others has %s.", all-failing, that)
	}
	return text + fmt.Sprintf("Of the %d others, %d %s %s.", all-failing, with-failing, map[bool]string{true: "has", false: "have"}[with-failing == 1], that)
}

// thresholds names a bound if it is sharp: inputs one short of it were tried, and all passed.
func (e *Evidence) thresholds(g guess) (text string) {
	for _, c := range g.conditions {
		beside := c.bound - 1
		if c.measure.isLeast {
			beside = c.bound + 1
		}
		short := e.where(func(f Facts) bool { value, ok := f.measures[c.measure]; return ok && value == beside })
		isSharp := count(short) > 0 && count(new(big.Int).And(short, &e.failing)) == 0
		if c.measure.format != "" && text == "" && isSharp {
			text = fmt.Sprintf(" An input with %s fails; those with %d pass.", fmt.Sprintf(c.measure.format, fmt.Sprint(c.bound)), beside)
		}
	}
	return text
}
