package check

import (
	"os/exec"
	"strconv"
)

// runGroup runs a command. If that has to be ended, so are its children.
func runGroup(cmd *exec.Cmd) error {
	cmd.Cancel = func() error {
		exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
		return cmd.Process.Kill()
	}
	return cmd.Run()
}
