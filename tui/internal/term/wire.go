package term

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// wire is the terminal as tcell sees it: a buffer to write to, with no keys to
// read and no resizes to redraw for. That keeps tcell off other goroutines.
type wire struct {
	bytes.Buffer
	size    tcell.WindowSize
	drained chan struct{}
}

func (w *wire) Start() error                          { return nil }
func (w *wire) Stop() error                           { return nil }
func (w *wire) Close() error                          { return nil }
func (w *wire) NotifyResize(func())                   {}
func (w *wire) WindowSize() (tcell.WindowSize, error) { return w.size, nil }

func (w *wire) Drain() error {
	close(w.drained)
	return nil
}

func (w *wire) Read([]byte) (int, error) {
	<-w.drained
	return 0, io.EOF
}

// graphicLetters stand for cell.DECGraphics, one for one, on the wire.
const graphicLetters = "qxlkmjtuwvn`afg~yz{|}"

// appendDEC rewrites UTF-8 for a VT100, with one shift for each run of graphics.
func appendDEC(out, text []byte, shiftOut, shiftIn string) []byte {
	shifted := false
	for _, r := range string(text) {
		if graphic := r >= utf8.RuneSelf; graphic && !shifted {
			out, shifted = append(out, shiftOut...), true
		} else if !graphic && shifted {
			out, shifted = append(out, shiftIn...), false
		}
		if shifted {
			before := cell.DECGraphics[:max(strings.IndexRune(cell.DECGraphics, r), 0)]
			r = rune(graphicLetters[utf8.RuneCountInString(before)])
		}
		out = append(out, byte(r))
	}
	if shifted {
		out = append(out, shiftIn...)
	}
	return out
}
