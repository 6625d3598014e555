package tui

import (
	"fmt"
	"runtime"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

// Describe says what the terminal can do, a sentence a line. It takes the
// terminal over for a moment, so no Terminal may be open.
func Describe() []string {
	if !term.Present() {
		return []string{"Input or output is not a terminal, so only --headless games can run like this."}
	}
	device, err := term.OpenOwn(term.Look{})
	if err != nil {
		return []string{sentence(err)}
	}
	defer device.Close("")
	p := device.Profile
	device.AwaitAnswers()

	w, h := device.Size()
	lines := []string{fmt.Sprintf("The terminal is %s, %dx%d, which is big enough.", p.Name, w, h)}
	if !fits(w, h) {
		lines[0] = fmt.Sprintf("The terminal is %s, %dx%d, which is too small: make it at least %dx%d.",
			p.Name, w, h, cell.MinWidth, cell.MinHeight)
	}
	colours := "monochrome"
	if p.Colours > 0 {
		colours = fmt.Sprintf("%d colours", p.Colours)
	}
	charset := map[cell.Charset]string{
		cell.UTF8: "UTF-8", cell.DEC: "DEC line drawing", cell.ASCII: "plain ASCII",
		cell.CJK: "ASCII symbols, as it draws the usual ones two cells wide",
	}[device.Charset()]
	lines = append(lines, fmt.Sprintf("It is drawn in %s, with %s.", colours, charset))
	switch {
	case device.Held():
		lines = append(lines, "It reports key releases, so in Ogre's Lair you walk while a key is held.")
	case runtime.GOOS == "windows":
		lines = append(lines, "Whether it reports key releases will show at the first key that you press in a game.")
	default:
		lines = append(lines, "It does not report key releases, so in Ogre's Lair a key keeps you walking until you press another.")
	}
	if device.Slow {
		lines = append(lines, "It is taken to be on a slow line, so there is less animation.")
	}
	return lines
}
