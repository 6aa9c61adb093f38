// Package judge reads judges' inputs and prints their answers: the standard format under
// any Format, the real Problems, and problem files.
//
//	problem := judge.Standard(format) // or judge.Find("kickstart-2014"), or judge.Load
//	err := problem.Solve(os.Stdin, os.Stdout)
//
// What reads the standard format is submitted to judges, and so is Go 1.12: every file but
// catalog.go, find.go, problem.go and deprecated.go.
package judge
