package keys

// MouseReport is no key, but marks an Event of the mouse. No screen is sent one.
const MouseReport = Ctrl << 1

// MouseAction is what the mouse did. Of its buttons, only the left one counts.
type MouseAction uint8

// The actions.
const (
	ButtonDown MouseAction = iota + 1
	// Drag is a move to another cell, with the button down.
	Drag
	ButtonUp
	WheelUp
	WheelDown
)

// Mouse is what the mouse did, and in which cell, counted from 0 at the top left.
type Mouse struct {
	Action MouseAction
	X, Y   int
}

// The parts of a report's first number, from "Mouse Tracking" in xterm's ctlseqs.
const (
	mouseLeft      = 0
	mouseAnyUp     = 3 // in the old encoding, which does not say which button
	mouseModifiers = 4 | 8 | 16
	mouseMotion    = 32
	mouseWheel     = 64

	// The old encoding is CSI M and then three raw bytes, each a number plus 32.
	oldMouseBytes  = 3
	oldMouseOffset = 32
)

// mouse reports a button's code at a column and a row, which count from 1.
func (d *Decoder) mouse(code, column, row int, up bool) {
	m := Mouse{X: column - 1, Y: row - 1}
	switch code &^= mouseModifiers; {
	case d.pasting:
		return
	case code == mouseAnyUp, code == mouseLeft && up:
		m.Action = ButtonUp
	case up || column < 1 || row < 1:
		return
	case code == mouseLeft:
		m.Action = ButtonDown
	case code == mouseLeft|mouseMotion:
		m.Action = Drag
	case code == mouseWheel:
		m.Action = WheelUp
	case code == mouseWheel+1:
		m.Action = WheelDown
	default:
		return
	}
	d.events = append(d.events, Event{Key: MouseReport, Mouse: m})
}

// inOldMouse reports whether the next byte is one of a report in the old encoding, which
// a terminal sends if it has the mouse but not the encoding that was asked for.
func (s *scanner) inOldMouse() bool {
	return s.inSequence() && len(s.pending) > 2 && s.pending[1] == '[' && s.pending[2] == 'M'
}

func (s *scanner) continueOldMouse(d *Decoder, b byte) {
	if b == esc { // never part of one, so the report was cut short
		s.reset()
		s.step(d, b)
		return
	}
	s.pending = append(s.pending, b)
	if r := s.pending[len("\x1b[M"):]; len(r) == oldMouseBytes {
		if !s.late {
			d.mouse(int(r[0])-oldMouseOffset, int(r[1])-oldMouseOffset, int(r[2])-oldMouseOffset, false)
		}
		s.reset()
	}
}
