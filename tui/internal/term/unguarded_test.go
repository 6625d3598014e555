package term

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// lasting are modes of the keyboard and its reports, of which an emulator shows few.
var lasting = regexp.MustCompile(`\x1b=|\x1b\[[<>=]\d*u|\x1b\[>4;|\x1b\[\?(1|47|1004|104[79]|2004|9001)h`)

// asAShellFindsIt says what is wrong with a terminal that was sent those bytes and no more.
func asAShellFindsIt(sent string) error {
	screen := vt.NewEmulator(cell.MinWidth, cell.MinHeight)
	go io.Copy(io.Discard, screen) //nolint:errcheck // its answers to queries
	defer screen.InputPipe().(io.Closer).Close()
	visible := true
	screen.SetCallbacks(vt.Callbacks{CursorVisibility: func(v bool) { visible = v }})
	_, _ = screen.WriteString(sent + "\r\n" + strings.Repeat("q", cell.MinWidth+1))
	at := screen.CursorPosition()
	switch typed := screen.CellAt(0, at.Y); {
	case lasting.MatchString(sent):
		return fmt.Errorf("it was sent %q", lasting.FindString(sent))
	case !visible, screen.IsAltScreen(), strings.Count(sent, syncBegin) != strings.Count(sent, syncEnd):
		return errors.New("the cursor or the screen is hidden")
	case at.X != 1:
		return errors.New("a long line does not wrap")
	case typed.Content != "q" || !typed.Style.IsZero():
		return fmt.Errorf("a q shows as %q, in %v", typed.Content, typed.Style)
	}
	return nil
}

func TestAHandedOverTerminalIsFitForAShellAfterAnyPicture(t *testing.T) {
	for _, env := range []string{xterm, xterm + " LC_ALL=C", "TERM=xterm-kitty", "TERM=tmux-256color", "TERM=linux", "TERM=vt220", vt100} {
		synctest.Test(t, func(t *testing.T) {
			r := connectBy(t, handedOver{}, env, 80, 24, 0)
			check := func(when string) {
				synctest.Wait()
				if err := asAShellFindsIt(r.sent); err != nil {
					t.Errorf("%s, %s: %v", env, when, err)
				}
			}
			check("at the start")
			r.press("\x1b[?31u\x1b[2;5R")
			for x := 70; x < 80; x += 3 {
				r.Show(func(g *cell.Grid) {
					drawSample(g, x)
					g.Put(x, 23, '▒', cell.Danger|cell.Reverse)
				})
				check("after a picture")
				if at := r.screen.CursorPosition(); at.X != 79 || at.Y != 23 || !strings.Contains(r.screen.String(), fmt.Sprintf("P: %d%%", x)) {
					t.Errorf("%s: the cursor is at %v in\n%s", env, at, r.screen)
				}
			}
			r.Repaint()
			check("after a repaint")
			r.Close("Goodbye.")
			check("at the end")
		})
	}
}

func TestAGuardedTerminalIsNotFitForAShellWhileInUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := connect(t, xterm, 80, 24)
		if r.show("x"); asAShellFindsIt(lasting.ReplaceAllString(r.sent, "")) == nil {
			t.Error("the check passes a terminal with a hidden cursor, no wrap and a red pen")
		}
	})
}
