// Package term drives a terminal: raw mode, key events and a screen that redraws only what
// changed. It holds the project's only terminal system calls.
package term

import "os"

// IsTerminal reports whether the file is a terminal.
func IsTerminal(f *os.File) bool {
	_, err := getMode(f)
	return err == nil
}

// WantsColor reports whether the file is a terminal and NO_COLOR is not set.
func WantsColor(f *os.File) bool { return os.Getenv("NO_COLOR") == "" && IsTerminal(f) }
