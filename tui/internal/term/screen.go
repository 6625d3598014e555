package term

import (
	"bytes"
	"io"
	"os"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding"
)

// newScreen gives tcell a terminal of that kind and size, which it starts by clearing.
func newScreen(info terminfo.Terminfo, w, h int, out *bytes.Buffer) tcell.Screen {
	isolateTcell()
	// The Terminal enters the alternate screen and hides the cursor, once. tcell would hide
	// it twice in each picture, or move it twice, unless that takes no more than padding.
	hides := info.HideCursor != ""
	info.EnterCA, info.ExitCA, info.HideCursor = "", "", "$<0>"
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(&bufferedTty{out, w, h, make(chan struct{})}, &info)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		panic(err) // It fails only to find a description, a charset or a terminal, and has been given each.
	}
	if !hides {
		screen.ShowCursor(w-1, h-1)
	}
	return screen
}

// isolateTcell keeps this process's environment from deciding how tcell draws, as
// a terminal may be somebody else's. It returns NO_COLOR, which has to be taken
// out of the environment because tcell reads it for every pen.
var isolateTcell = sync.OnceValue(func() (noColor string) {
	// Whatever the locale, tcell is to write UTF-8: a grid has already been held
	// to the terminal's charset, and appendDEC does the rest.
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, ascii := range []string{"us-ascii", "ascii", "iso646"} {
		tcell.RegisterEncoding(ascii, encoding.Nop)
	}
	defer os.Unsetenv("NO_COLOR")
	return os.Getenv("NO_COLOR")
})

// This undoes tcell's reading of RUNEWIDTH_EASTASIAN, before anything is measured.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// bufferedTty keeps tcell from waiting on the terminal: what it writes is collected,
// for the sender. It is given no keys, which package keys decodes, and no resizes.
type bufferedTty struct {
	io.Writer
	w, h    int
	drained chan struct{}
}

func (*bufferedTty) Start() error        { return nil }
func (*bufferedTty) Stop() error         { return nil }
func (*bufferedTty) Close() error        { return nil }
func (*bufferedTty) NotifyResize(func()) {}

func (b *bufferedTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: b.w, Height: b.h}, nil
}

func (b *bufferedTty) Drain() error {
	close(b.drained)
	return nil
}

func (b *bufferedTty) Read([]byte) (int, error) {
	<-b.drained
	return 0, io.EOF
}
