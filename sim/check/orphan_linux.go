package check

import (
	"runtime"
	"syscall"
)

// dieWithUs has the system end the program if we are killed. That goes by the thread which
// started it, so this one is kept until the result is called.
func dieWithUs(attributes *syscall.SysProcAttr) (done func()) {
	attributes.Pdeathsig = syscall.SIGKILL
	runtime.LockOSThread()
	return runtime.UnlockOSThread
}
