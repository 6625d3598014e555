package tui

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/term"
)

// answerWait is how long a terminal has to say that it reports releases.
const answerWait = 300 * time.Millisecond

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
	for p.Modern && !device.Held() && device.Now() < answerWait {
		device.NextKey()
		if device.Wait(nil, answerWait/10) == term.Interrupted {
			break
		}
	}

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
	charset := [...]string{cell.UTF8: "UTF-8", cell.DEC: "DEC line drawing", cell.ASCII: "plain ASCII"}[p.Charset]
	lines = append(lines, fmt.Sprintf("It is drawn in %s, with %s.", colours, charset))
	if device.Held() {
		lines = append(lines, "It reports key releases, so in Ogre's Lair you walk while a key is held.")
	} else {
		lines = append(lines, "It does not report key releases, so in Ogre's Lair a key keeps you walking until you press another.")
	}
	if device.Slow {
		lines = append(lines, "It is taken to be on a slow line, so there is less animation.")
	}
	return lines
}
