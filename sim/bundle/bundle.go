// Package bundle takes a problem and the module's sources. It gives the problem's solver as a single Go
// file for a judge.
//
//	source, err := bundle.Make(os.DirFS("."), problem)
package bundle

import (
	"fmt"
	"io/fs"

	"tetrisim/sim/internal/emit/gobundle"
	"tetrisim/sim/internal/lang/directives"
	"tetrisim/sim/judge"
)

// Make returns the problem's solver as one gofmt-clean file of package main, in Go 1.12.
// The sources are the module's, from its root.
func Make(sources fs.FS, problem judge.Problem) ([]byte, error) {
	program, err := gobundle.Problem(sources, problem, directives.Files{})
	if err != nil {
		return nil, fmt.Errorf("cannot bundle %q: %w", problem.Name, err)
	}
	return program, nil
}
