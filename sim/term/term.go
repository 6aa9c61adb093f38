// Package term takes a terminal's bytes and gives key events. It takes frames too and draws only what
// changed, through the project's only terminal system calls.
package term

import (
	"fmt"
	"os"
)

// IsTerminal reports whether the file is a terminal.
func IsTerminal(f *os.File) bool {
	_, err := getMode(f)
	return err == nil
}

func isDumb() bool { return os.Getenv("TERM") == "dumb" }

// WantsColor reports whether the file is a terminal that takes escape sequences, and NO_COLOR is
// not set. It turns them on where they are off, as in the classic Windows console.
func WantsColor(f *os.File) bool {
	isAllowed := os.Getenv("NO_COLOR") == "" && !isDumb()
	return isAllowed && IsTerminal(f) && enableSequences(f) == nil
}

// CanDraw returns an error, which names the command, unless the standard streams are a terminal to draw on.
func CanDraw(command string) error {
	if !IsTerminal(os.Stdin) || !IsTerminal(os.Stdout) {
		return fmt.Errorf("%s needs a terminal for its input and its output", command)
	} else if isDumb() {
		return fmt.Errorf("%s needs a terminal that can move its cursor, and TERM is dumb", command)
	}
	return nil
}
