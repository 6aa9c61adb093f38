//go:build linux || darwin

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
	"unsafe"
)

func ioctl(f *os.File, request uintptr, arg unsafe.Pointer) error {
	if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, f.Fd(), request, uintptr(arg)); errno != 0 {
		return errno
	}
	return nil
}

func getMode(f *os.File) (mode syscall.Termios, err error) {
	err = ioctl(f, getTermios, unsafe.Pointer(&mode))
	return mode, err
}

// makeRaw turns off echo, line editing and the keys that send signals.
func makeRaw(in, _ *os.File) (restore func(), err error) {
	saved, err := getMode(in)
	if err != nil {
		return nil, err
	}
	raw := saved
	raw.Iflag &^= syscall.BRKINT | syscall.ICRNL | syscall.INLCR | syscall.IGNCR | syscall.ISTRIP | syscall.IXON
	raw.Lflag &^= syscall.ECHO | syscall.ICANON | syscall.IEXTEN | syscall.ISIG
	raw.Cc[syscall.VMIN], raw.Cc[syscall.VTIME] = 1, 0
	restore = func() { ioctl(in, flushAndSetTermios, unsafe.Pointer(&saved)) }
	return restore, ioctl(in, setTermios, unsafe.Pointer(&raw))
}

func size(out *os.File) (rows, cols int, err error) {
	var window struct{ rows, cols, width, height uint16 }
	err = ioctl(out, syscall.TIOCGWINSZ, unsafe.Pointer(&window))
	return int(window.rows), int(window.cols), err
}

// watchSize sends whenever the window's size may have changed.
func watchSize(_ *os.File, resized chan<- os.Signal) { signal.Notify(resized, syscall.SIGWINCH) }

func watchResume(resumed chan<- os.Signal) { signal.Notify(resumed, syscall.SIGCONT) }

const (
	enterSystem, leaveSystem = "", ""
	canSuspend               = true
)

// stopJob returns when the job goes on. With no shell to resume it the system ignores the signal.
func stopJob(resumed <-chan os.Signal) {
	syscall.Kill(0, syscall.SIGTSTP)
	for range 10 { // the waits start afresh after a stop
		select {
		case <-resumed:
			return
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func enableSequences(*os.File) error { return nil }

func readKeys(in *os.File, buffer []byte) (int, error) { return in.Read(buffer) }
