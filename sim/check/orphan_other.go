//go:build unix && !linux

package check

import "syscall"

// dieWithUs does nothing: only Linux can end a program when its parent is killed.
func dieWithUs(*syscall.SysProcAttr) (done func()) { return func() {} }
