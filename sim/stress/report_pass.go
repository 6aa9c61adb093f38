package stress

import (
	"fmt"
	"slices"
)

// So many lines of the problem's file are quoted, and so many of its limits.
const maxUnreached = 4

// summary says what was tried, and what was not.
func (rep *report) summary(s summary) {
	cases := count(max(s.coverage.cases, int64(rep.Runs)), "case")
	verdict, source := "No difference", fmt.Sprintf("%s (%s) from seed %d", count(rep.Runs, "run"), cases, rep.Seed)
	if s.forgiven != nil {
		verdict = "No other difference"
	}
	if rep.Given != nil {
		source = "the input given"
	} else if s.weakness != "" {
		rep.print("%s\n", s.weakness)
	}
	rep.print("%s in %s.\n", verdict, source)
	var lines []string
	for caveat, runs := range s.caveats {
		lines = append(lines, fmt.Sprintf("In %s, %s.", count(runs, "run"), caveat))
	}
	slices.Sort(lines)
	lines = slices.Concat(lines, []string{s.meter.Summary()}, s.describeBoards(rep.clearsRows()), s.reach.Gaps(maxUnreached))
	if rep.Further != "" {
		lines = append(lines, fmt.Sprintf("To go further: %s.", rep.Further))
	}
	for _, line := range lines {
		rep.print("    %s\n", line)
	}
	for _, line := range append([]string{s.meter.Warning(rep.Program.Terms)}, rep.Program.StillRefused(rep.Problem.Directives().Files, s.madeNoFile)...) {
		if line != "" {
			rep.print("%s\n", line)
		}
	}
}

func (rep *report) clearsRows() bool {
	return rep.Problem.Format != nil || rep.Problem.Source().CallsVerb("Board.ClearFullRows", "Well.ClearFullRows")
}

func (s summary) describeBoards(clearsRows bool) (lines []string) {
	if s.cols == 0 {
		return nil
	}
	lines = []string{fmt.Sprintf("Largest: %s.", s.largest())}
	switch clears := s.clears; {
	case clears != [len(clears)]int64{}:
		return append(lines, fmt.Sprintf("Clears of 1, 2, 3, and 4 or more rows: %d, %d, %d, %d; of rows apart: %d.", clears[1], clears[2], clears[3], clears[4], s.apart))
	case s.mostRemovals > 0:
		return append(lines, fmt.Sprintf("Cells were removed up to %s in a case.", count(s.mostRemovals, "time")))
	case clearsRows:
		return append(lines, "No row was cleared.")
	}
	return lines
}
