// Package judge reads judges' inputs and prints their answers: the standard format under
// any Format, and the real Problems.
//
//	problem := judge.Standard(format) // or judge.Find("kickstart-2014")
//	err := problem.Solve(os.Stdin, os.Stdout)
//
// Every file but this one, catalog.go and pieces.go is submitted to judges, and so is Go 1.12.
package judge
