// Package judge takes a judge's input: the standard format under any Format, one of the real Problems, or
// that of a problem file. It prints the answers in the judge's exact form.
//
//	problem := judge.Standard(format) // or judge.Find("kickstart-2014"), or judge.Load
//	err := problem.Solve(os.Stdin, os.Stdout)
//
// What reads the standard format is submitted to judges, and so is Go 1.12: every file but
// catalog.go, find.go, problem.go and deprecated.go.
package judge
