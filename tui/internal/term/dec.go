package term

import (
	"strings"
	"unicode/utf8"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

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
