package term

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Profile is what a kind of terminal can do.
type Profile struct {
	Name    string
	Charset cell.Charset
	// Colours is 0, 8, 16 or 256.
	Colours int
	// Modern terminals pass over sequences that they don't know, so they may be
	// asked for key releases, focus reports and bracketed paste.
	Modern bool
	// Slow is a serial line, or a kind of terminal that is usually on one.
	Slow bool

	info terminfo.Terminfo
	// unguarded means that no mode may outlast a picture, which is sent between
	// beforePicture and afterPicture.
	unguarded                   bool
	beforePicture, afterPicture string
}

// Identify works out the profile from TERM, the locale and NO_COLOR. They may be
// a stranger's: it opens no file, runs no command and keeps nothing.
func Identify(getenv func(string) string) (Profile, error) {
	return identify(getenv, handedOver{}.describe)
}

// identify asks describe about a kind of terminal that is not built in.
func identify(getenv func(string) string, describe func(name string) (terminfo.Terminfo, bool)) (Profile, error) {
	name := getenv("TERM")
	if name == "" {
		return Profile{}, errors.New("TERM is not set, so the kind of terminal is unknown; try TERM=xterm-256color, or TERM=vt100")
	}
	if !terminalName.MatchString(name) {
		name = "unnamed"
	}
	info, known := builtIn()[name]
	if !known {
		if info, known = describe(name); !known {
			info = guess(name)
		}
	}
	// xterm and many of its copies call themselves by a name that means 8 colours.
	if name == "xterm" && getenv("XTERM_VERSION")+getenv("COLORTERM") != "" {
		info = builtIn()["xterm-256color"]
	}
	if info.SetCursor == "" {
		return Profile{}, fmt.Errorf("a terminal of type %q cannot move its cursor; try TERM=xterm-256color, or TERM=vt100", name)
	}
	p := Profile{Name: name, info: info}
	p.Slow = isVT(name)
	p.Modern = info.XTermLike || info.Mouse != "" && !p.isConsole()
	switch {
	case getenv("NO_COLOR") != "" || info.Colors < 8:
	case info.Colors < 16:
		p.Colours = 8
	case info.Colors < 256:
		p.Colours = 16
	default:
		p.Colours = 256
	}
	p.Charset = p.charset(getenv)
	p.simplify()
	return p, nil
}

var terminalName = regexp.MustCompile(`^\w[\w.+-]{0,63}$`)

// builtIn is a copy of tcell's descriptions. Its own look-up runs infocmp, and
// changes the entries that all terminals share.
var builtIn = sync.OnceValue(func() map[string]terminfo.Terminfo {
	all := map[string]terminfo.Terminfo{"dumb": {}}
	for _, name := range terminfo.TerminfoNames() {
		if info, err := terminfo.LookupTerminfo(name); err == nil {
			all[name] = *info
		}
	}
	return all
})

// sixteenColours sets both of them, where the bright ones are numbered from 90 and 100.
const sixteenColours = "\x1b[%?%p1%{8}%<%t3%p1%d%e9%p1%{8}%-%d%;;%?%p2%{8}%<%t4%p2%d%e10%p2%{8}%-%d%;m"

// guess describes a terminal that nobody here has heard of, as is common over
// ssh. Unless its name says otherwise it is a new one, and those all copy xterm.
func guess(name string) terminfo.Terminfo {
	family := name[:strings.IndexAny(name+"-", "-.")]
	if info, known := builtIn()[family+"-256color"]; known && strings.Contains(name, "256") {
		return info
	}
	if info, known := builtIn()[family]; known {
		if strings.Contains(name, "16color") {
			info.Colors, info.SetFgBg = 16, sixteenColours
		}
		return info
	}
	if isVT(name) {
		return builtIn()["vt100"]
	}
	return builtIn()["xterm-256color"]
}

// isConsole is true of Linux's own console.
func (p *Profile) isConsole() bool { return strings.HasPrefix(p.Name, "linux") }

func isVT(name string) bool { return strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte") }

func (p *Profile) charset(getenv func(string) string) cell.Charset {
	locale := ""
	for _, name := range []string{"LANG", "LC_CTYPE", "LC_ALL"} {
		if value := getenv(name); value != "" {
			locale = strings.ToLower(value)
		}
	}
	switch {
	case strings.Contains(locale, "utf"), locale == "" && !p.Slow:
		return cell.UTF8
	case p.info.EnterAcs != "" && strings.Contains(p.info.AltChars, "qq"):
		return cell.DEC
	}
	return cell.ASCII
}

var padding = regexp.MustCompile(`\$<[^>]*>`)

// simplify leaves tcell only the plain job of drawing cells, with no sleeping
// for padding and nothing added to each frame.
func (p *Profile) simplify() {
	ti := &p.info
	ti.Name, ti.XTermLike, ti.Mouse, ti.PadChar = "plain", false, "", ""
	ti.SetFgRGB, ti.SetBgRGB, ti.SetFgBgRGB = "", "", ""
	if strings.Contains(ti.SetFg, "38;5;") && p.Colours == 256 {
		// The usual string has conditions, which take most of the time of a scroll.
		ti.SetFg, ti.SetFgBg = "\x1b[38;5;%p1%dm", "\x1b[38;5;%p1%d;48;5;%p2%dm"
	}
	for _, s := range []*string{
		&ti.Clear, &ti.AttrOff, &ti.EnterAcs, &ti.ExitAcs, &ti.EnableAcs, &ti.EnterCA, &ti.ExitCA,
		&ti.EnterKeypad, &ti.ExitKeypad, &ti.HideCursor, &ti.ShowCursor, &ti.SetCursor,
	} {
		*s = padding.ReplaceAllString(*s, "")
	}
	// appendDEC leaves the line-drawing set by itself.
	if ti.ExitAcs != "" {
		ti.AttrOff = strings.Replace(ti.AttrOff, ti.ExitAcs, "", 1)
	}
}

// Modes that only a Modern terminal is asked for: the kitty keyboard protocol in
// full, with a question whose answer shows that it is there; win32 input; focus
// reports; bracketed paste.
const (
	modernOn  = "\x1b[>31u\x1b[?u\x1b[?9001h\x1b[?1004h\x1b[?2004h"
	modernOff = mouseOff + "\x1b[?2004l\x1b[?1004l\x1b[?9001l\x1b[<u"
	// reportsOff stops the reports, and leaves modernOff still to be sent.
	reportsOff = mouseOff + "\x1b[?1004l\x1b[?9001l\x1b[<u\x1b[>0u"
)

// modes returns what makes the terminal ready to draw on, and is safe to repeat.
func (p *Profile) modes() string {
	ti := &p.info
	return ti.EnterKeypad + ti.HideCursor + ti.EnableAcs + ti.ExitAcs + ti.DisableAutoMargin
}

// enter returns what takes over a terminal of that many rows.
func (p *Profile) enter(rows int) string {
	switch {
	case p.unguarded: // What is on the screen is scrolled away, and not drawn over.
		return strings.Repeat("\r\n", rows) + p.info.EnableAcs + p.info.ExitAcs
	case p.Modern:
		return p.info.EnterCA + p.modes() + modernOn
	}
	return p.info.EnterCA + p.modes()
}

// leave returns what undoes enter, and anything drawn since.
func (p *Profile) leave() string {
	ti := &p.info
	s := ti.ExitAcs + ti.AttrOff + ti.Clear + ti.ExitKeypad + ti.EnableAutoMargin + ti.ShowCursor + ti.ExitCA
	if p.Modern && !p.unguarded {
		return modernOff + s
	}
	return s
}

// byteTime returns how long a byte takes on a line that claims that speed, or 0 unless
// the line is a slow one.
func (p *Profile) byteTime(baud int) time.Duration {
	const (
		bitsInByte  = 10
		fastestSlow = 19200
		// usual is what a window that is on no line at all may claim, as on macOS.
		usual = 9600
	)
	if baud <= 0 || baud > fastestSlow || baud == usual && p.Modern {
		return 0
	}
	return bitsInByte * time.Second / time.Duration(baud)
}
