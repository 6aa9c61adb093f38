package term

import (
	"io"
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

const (
	processedInput        = 0x1
	lineInput             = 0x2
	echoInput             = 0x4
	virtualTerminalInput  = 0x200
	processedOutput       = 0x1
	virtualTerminalOutput = 0x4
)

var kernel32 = syscall.NewLazyDLL("kernel32.dll")

func getMode(f *os.File) (mode uint32, err error) {
	err = syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode)
	return mode, err
}

func setMode(f *os.File, mode uint32) error {
	if ok, _, err := kernel32.NewProc("SetConsoleMode").Call(f.Fd(), uintptr(mode)); ok == 0 {
		return err
	}
	return nil
}

// makeRaw turns off echo and line editing, and has the console speak escape sequences.
func makeRaw(in, out *os.File) (restore func(), err error) {
	inMode, err := getMode(in)
	if err != nil {
		return nil, err
	}
	outMode, err := getMode(out)
	if err != nil {
		return nil, err
	}
	restore = func() {
		setMode(in, inMode)
		setMode(out, outMode)
	}
	err = setMode(in, inMode&^(processedInput|lineInput|echoInput)|virtualTerminalInput)
	if err == nil {
		err = setMode(out, outMode|processedOutput|virtualTerminalOutput)
	}
	if err != nil {
		restore()
	}
	return restore, err
}

func size(out *os.File) (rows, cols int, err error) {
	var info struct {
		_                        [5]int16
		left, top, right, bottom int16
		_                        [2]int16
	}
	if ok, _, err := kernel32.NewProc("GetConsoleScreenBufferInfo").Call(out.Fd(), uintptr(unsafe.Pointer(&info))); ok == 0 {
		return 0, 0, err
	}
	return int(info.bottom-info.top) + 1, int(info.right-info.left) + 1, nil
}

// watchSize sends whenever the window's size has changed. Windows has no signal for it.
func watchSize(out *os.File, resized chan<- os.Signal) {
	go func() {
		rows, cols, _ := size(out)
		for range time.Tick(250 * time.Millisecond) {
			if r, c, _ := size(out); r != rows || c != cols {
				rows, cols = r, c
				resized <- nil
			}
		}
	}()
}

func watchResume(chan<- os.Signal) {}

const (
	enterSystem, leaveSystem = "\x1b[?9001h", "\x1b[?9001l" // win32-input-mode
	canSuspend               = false
)

func stopJob(<-chan os.Signal) {}

func enableSequences(out *os.File) error {
	mode, err := getMode(out)
	if err != nil {
		return err
	}
	return setMode(out, mode|processedOutput|virtualTerminalOutput)
}

// readKeys gives back the Ctrl-Z that Go takes for the end of a console's input.
func readKeys(in *os.File, buffer []byte) (int, error) {
	n, err := in.Read(buffer)
	if err == io.EOF && IsTerminal(in) {
		return copy(buffer, []byte{byte(CtrlZ)}), nil
	}
	return n, err
}

// A tone blocks, so they are played elsewhere. One that comes while another waits is left out.
var tones = sync.OnceValue(func() chan<- [2]uintptr {
	waiting := make(chan [2]uintptr, 1)
	go func() {
		for t := range waiting {
			kernel32.NewProc("Beep").Call(t[0], t[1])
		}
	}()
	return waiting
})

func tone(_ *os.File, hertz int, length time.Duration) bool {
	select {
	case tones() <- [2]uintptr{uintptr(hertz), uintptr(length.Milliseconds())}:
	default:
	}
	return true
}
