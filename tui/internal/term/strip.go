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

const (
	stripCells = 64
	// maxCharacterCells is the most that tcell takes any one character to need.
	maxCharacterCells = 4
	// slot is what tcell writes for a move of the cursor, and before each new pen.
	slot = "\x00"
)

// A strip is the screen that tcell draws. tcell looks at every cell of its screen
// each time, though few have changed. So its screen is one short row, along which
// the changed cells are laid in runs with a gap between:
//
//	[the last pen] gap [a run] gap [a run] ...
//
// tcell writes a slot where it would move the cursor or take off a pen, and each
// slot is then filled with what the real terminal needs there.
type strip struct {
	screen tcell.Screen
	tty    memoryTty
	// used is how many cells are taken, and fills has an entry for each slot.
	used  int
	fills []string
	// move is owed to the next cell, which starts a new run if broken is set.
	move   string
	broken bool

	// pen is the terminal's once all this is sent, and plain takes it off.
	pen   pen
	style tcell.Style
	plain string
	out   []byte
}

func newStrip(info terminfo.Terminfo) (*strip, error) {
	isolateTcell()
	// Padding alone comes to nothing: the cursor is hidden once, not in each picture.
	info.SetCursor, info.AttrOff, info.HideCursor, info.AutoMargin = slot, slot, "$<0>", false
	s := &strip{tty: memoryTty{drained: make(chan struct{})}}
	var err error
	if s.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(&s.tty, &info); err != nil {
		return nil, err
	}
	if err := s.screen.Init(); err != nil {
		return nil, err
	}
	s.wipe()
	return s, nil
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

// wipe empties the strip. tcell passes over a cell that is locked.
func (s *strip) wipe() {
	s.screen.Fill(' ', tcell.StyleDefault)
	s.screen.LockRegion(0, 0, stripCells, 1, true)
	s.tty.Reset()
	s.used, s.fills = 0, s.fills[:0]
}

// jump has the cursor moved before the next character.
func (s *strip) jump(move string) { s.move, s.broken = move, true }

// put adds a character. Before a wide one tcell blanks both cells and backs up,
// which goes wrong at the margin, so one that ends a row must end the strip too.
func (s *strip) put(char string, p pen, wideAtMargin bool) {
	if s.used+1+maxCharacterCells > stripCells {
		s.flush()
	}
	if s.used == 0 {
		// tcell forgets its pen between pictures. The first cell reminds it.
		s.style = s.pen.style()
		s.lay(" ")
		s.broken = true
	}
	if wideAtMargin {
		s.used, s.broken = stripCells-3, true
	}
	if s.broken {
		s.used, s.fills, s.move = s.used+1, append(s.fills, s.move), ""
	}
	if p != s.pen {
		off := s.plain
		if p.covers(s.pen) {
			off = ""
		}
		s.pen, s.style, s.fills = p, p.style(), append(s.fills, off)
	}
	s.broken = s.lay(char) > 1
}

func (s *strip) lay(char string) (width int) {
	_, width = s.screen.Put(s.used, 0, char, s.style)
	s.screen.LockRegion(s.used, 0, 1, 1, false)
	s.used += max(width, 1)
	return width
}

// flush has tcell draw the strip, and adds that to out.
func (s *strip) flush() {
	if s.used == 0 {
		return
	}
	s.screen.Show()
	rest := s.tty.Bytes()
	for range 3 { // past the first cell's move and pen, and the next move
		_, rest, _ = bytes.Cut(rest, []byte(slot))
	}
	for _, fill := range s.fills {
		var text []byte
		text, rest, _ = bytes.Cut(rest, []byte(slot))
		s.out = append(append(s.out, fill...), text...)
	}
	s.wipe()
}

// memoryTty is the terminal as tcell sees it: a buffer to write to, with no keys
// to read and no resizes to redraw for. That keeps tcell off other goroutines.
type memoryTty struct {
	bytes.Buffer
	drained chan struct{}
}

func (*memoryTty) Start() error        { return nil }
func (*memoryTty) Stop() error         { return nil }
func (*memoryTty) Close() error        { return nil }
func (*memoryTty) NotifyResize(func()) {}

func (*memoryTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: stripCells, Height: 1}, nil
}

func (m *memoryTty) Drain() error {
	close(m.drained)
	return nil
}

func (m *memoryTty) Read([]byte) (int, error) {
	<-m.drained
	return 0, io.EOF
}
