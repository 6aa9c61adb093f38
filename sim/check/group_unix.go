//go:build unix

package check

import (
	"os/exec"
	"syscall"
)

// runGroup runs a command in a process group of its own, and leaves none of the group alive.
func runGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	defer dieWithUs(cmd.SysProcAttr)()
	if err := cmd.Start(); err != nil {
		return err
	}
	defer syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
	return cmd.Wait()
}
