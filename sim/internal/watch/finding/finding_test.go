package finding

import (
	"strings"
	"testing"

	"tetrisim/sim/flags"
)

// A group is so many inputs that are alike.
type group struct {
	count int
	fact  string
	rows  int64
	fails bool
}

func TestTheCountsAreThoseOfTheEvidence(t *testing.T) {
	for want, groups := range map[string][]group{
		"Every failing input (30 of 30) has a J. None of the 70 others has that.":                              {{30, "a J", 5, true}, {70, "a T", 5, false}},
		"Every failing input (30 of 30) has a J. Of the 74 others, 4 have that.":                               {{30, "a J", 5, true}, {4, "a J", 5, false}, {70, "a T", 5, false}},
		"The shrunk input has a J. Of the 32 inputs with that, 30 fail; of the 73 others, 3 fail.":             {{30, "a J", 5, true}, {2, "a J", 5, false}, {3, "a T", 5, true}, {70, "a T", 5, false}},
		"Nothing that happens in the right runs separates the failing inputs (30) from the others (":           {{30, "a J", 5, true}, {70, "a J", 5, false}},
		"Nearly every input fails (98 of 100)":                                                                 {{98, "a J", 5, true}, {2, "a T", 5, false}},
		"Too few inputs could be tried (9)":                                                                    {{4, "a J", 5, true}, {5, "a T", 5, false}},
		"106 or more rows. None of the 70 others has that. An input with 106 rows fails; those with 105 pass.": {{30, "a J", 106, true}, {70, "a J", 105, false}},
	} {
		if got := findingOf(groups); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestNoThresholdIsClaimedBelowWhichOneFails(t *testing.T) {
	got := findingOf([]group{{30, "a J", 106, true}, {1, "a J", 105, true}, {70, "a J", 105, false}})
	if !strings.Contains(got, "106 or more rows") || strings.Contains(got, "105 pass") {
		t.Error(got)
	}
}

func findingOf(groups []group) string {
	var e Evidence
	for _, g := range groups {
		for range g.count {
			e.Add(Facts{has: map[string]cost{g.fact: ofPiece}, measures: map[measure]int64{{format: "%s rows"}: g.rows}}, g.fails)
		}
	}
	return e.Finding()
}

func TestFactsAreWhatHappened(t *testing.T) {
	problem, err := flags.Settings{}.Problem()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		input    string
		has, not []string
	}{
		{
			"4 3\n000\n000\n100\n100\nO 0 1\ndx",
			[]string{"an O whose move right is blocked by the right wall", "an O that lands in the last column", "a piece that lands on the floor",
				"a clear of exactly 2 rows", "a clear of two rows that touch", "a clear that empties the board"},
			[]string{"a piece that lands in the first column", "a clear of rows that are apart", "a clear that uncovers a hole"},
		},
		{
			"5 4\n0000\n0111\n0001\n0111\n1101\nI -4 0\nwx",
			[]string{"an I in state 1 that lands in the first column", "a clear of rows that are apart", "a piece that lands on other cells"},
			[]string{"a piece that lands in the last column", "a clear of the bottom row", "a piece that lands on the floor"},
		},
		{"5 2\n00\n00\n00\n10\n00\nO 0 0\nx", []string{"a piece that lands on an overhang"}, []string{"a piece that lands under an overhang"}},
		{"5 2\n00\n00\n00\n10\n10\nO 0 0\nx", []string{"a piece that leaves a gap under it"}, []string{"a piece that lands on an overhang"}},
	} {
		facts := NewExaminer(problem).Examine([]byte(c.input))
		for wanted, list := range map[bool][]string{true: c.has, false: c.not} {
			for _, fact := range list {
				if _, has := facts.has[fact]; has != wanted {
					t.Errorf("%q is %v of:\n%s", fact, has, c.input)
				}
			}
		}
	}
}
