// Tetrisim solves the Tetris simulation problems of competitive programming.
// Run it with -h for its commands.
package main

import (
	"embed"
	"os"

	"tetrisim/sim/cli"
)

// The sources that bundles are made of. They are embedded here because go:embed cannot
// reach a parent folder.
//
//go:embed sim/*.go sim/judge/*.go sim/kit/*.go
//go:embed sim/internal/notation/*.go sim/internal/sparse/*.go sim/internal/hooks/*.go sim/internal/stream/*.go
var sources embed.FS

func main() { os.Exit(cli.Main(os.Args[1:], sources)) }
