package cli

import (
	"fmt"
	"strings"

	"tetrisim/sim/judge"
)

const judgesHelp = `Usage: tetrisim judges

Lists the values of -judge, with each problem's twist, its title and where it is hosted.
'tetrisim source -judge NAME' prints the nearest one's file, to copy and change.
`

func runJudges(args []string) error {
	if err := parseFlagsOnly(newFlagSet(), args, judgesHelp); err != nil {
		return err
	}
	var list strings.Builder
	for _, p := range append([]judge.Problem{judge.Standard(judge.Format{})}, judge.RealProblems()...) {
		fmt.Fprintf(&list, "%-22s %-49s %s; %s\n", p.Name, p.Twist, p.Title, p.Host)
	}
	return write(list.String())
}
