package term

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// environment reads "NAME=value" words.
func environment(words string) func(string) string {
	return func(name string) string {
		for word := range strings.FieldsSeq(words) {
			if value, ok := strings.CutPrefix(word, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func newTestPainter(t testing.TB, env string, look Look) (*Painter, *cell.Grid) {
	t.Helper()
	profile, err := Identify(environment(env))
	if err != nil {
		t.Fatal(err)
	}
	p := NewPainter(profile, look)
	t.Cleanup(p.Close)
	return p, cell.NewGrid(cell.MinWidth, cell.MinHeight, profile.Charset)
}

func drawSample(g *cell.Grid, x int) {
	g.Reset(0)
	g.Box(g.Bounds(), "Sample")
	g.Text(3, 2, "Zoë 山田 ·▒", cell.Pink)
	g.Put(x, 5, 'O', cell.FirstPlayer)
	g.Put(30, 9, '◆', cell.Danger|cell.Blink)
	g.Text(3, 22, fmt.Sprintf("P: %d%%", x), cell.Plain)
}

const (
	vt100 = "TERM=vt100 LC_ALL=C"
	xterm = "TERM=xterm-256color LANG=en_GB.UTF-8"
)

func TestProfiles(t *testing.T) {
	for env, want := range map[string]string{
		xterm:                                   "charset 0, 256 colours, modern true, slow false",
		xterm + " LC_ALL=C":                     "charset 1, 256 colours, modern true, slow false",
		xterm + " NO_COLOR=1":                   "charset 0, 0 colours, modern true, slow false",
		"TERM=tmux-256color":                    "charset 0, 256 colours, modern true, slow false",
		"TERM=xterm-16color":                    "charset 0, 16 colours, modern true, slow false",
		"TERM=xterm-unheard-of":                 "charset 0, 8 colours, modern true, slow false",
		"TERM=xterm XTERM_VERSION=XTerm(379)":   "charset 0, 256 colours, modern true, slow false",
		"TERM=wezterm":                          "charset 0, 256 colours, modern true, slow false",
		"TERM=screen.xterm-256color":            "charset 0, 256 colours, modern true, slow false",
		"TERM=../../etc/passwd":                 "charset 0, 256 colours, modern true, slow false",
		"TERM=vt525":                            "charset 1, 0 colours, modern false, slow true",
		"TERM=foot":                             "charset 0, 256 colours, modern true, slow false",
		"TERM=linux LANG=de_DE.ISO-8859-1":      "charset 1, 8 colours, modern false, slow false",
		"TERM=vt100":                            "charset 1, 0 colours, modern false, slow true",
		"TERM=vt220 LANG=C LC_CTYPE=en_US.utf8": "charset 0, 0 colours, modern false, slow true",
	} {
		p, err := Identify(environment(env))
		got := fmt.Sprintf("charset %d, %d colours, modern %v, slow %v", p.Charset, p.Colours, p.Modern, p.Slow)
		if err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", env, got, err, want)
		}
	}
	for _, env := range []string{"TERM=dumb", "TERM="} {
		if _, err := Identify(environment(env)); err == nil || !strings.Contains(err.Error(), "try TERM=") {
			t.Errorf("%s: got %v", env, err)
		}
	}
}

func TestEveryTerminalEndsUpShowingTheGrid(t *testing.T) {
	for _, name := range []string{"xterm-256color", "tmux-256color", "screen", "linux", "vt220", "vt100"} {
		for _, locale := range []string{"C", "C.UTF-8"} {
			t.Run(name+"/"+locale, func(t *testing.T) {
				t.Setenv("LC_ALL", locale)
				p, g := newTestPainter(t, "TERM="+name+" LC_ALL="+locale, Look{Blink: true})
				screen := vt.NewEmulator(g.W, g.H)
				for x := 10; x < 16; x += 2 {
					drawSample(g, x)
					g.Text(x/2, 2, "山", cell.Plain)
					// The emulator has G1 but no shifts to it.
					shifts := strings.NewReplacer("\x0e", "\x1b(0", "\x0f", "\x1b(B")
					_, _ = io.WriteString(screen, shifts.Replace(string(p.Paint(g))))
					if got := regexp.MustCompile(` +\n`).ReplaceAllString(screen.String()+"\n", "\n"); got != g.String() {
						t.Fatalf("the terminal shows\n%swant\n%s", got, g)
					}
				}
			})
		}
	}
}

// vt100Only matches all that a VT100 understands of what a program might send.
var vt100Only = regexp.MustCompile(`^(?:[ -~\a\x0e\x0f]|\x1b(?:[=>]|[()][B0]|\[\?[17][hl]|\[[0-9;]*[HJK]|\[[014578]?m))*$`)

func TestAVT100GetsNothingThatItLacks(t *testing.T) {
	p, g := newTestPainter(t, vt100, Look{Blink: true})
	drawSample(g, 10)
	sent := p.profile.enter(cell.MinHeight) + string(p.Paint(g)) + p.profile.leave()
	if !vt100Only.MatchString(sent) {
		t.Errorf("sent %q", sent)
	}
	if !strings.Contains(sent, "\x0elqqqq") || !strings.Contains(sent, "\x1b[5m") {
		t.Errorf("no run of line drawing, or no blink, in %q", sent)
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	for _, env := range []string{vt100, xterm} {
		p, g := newTestPainter(t, env, Look{Blink: true})
		drawSample(g, 10)
		p.Paint(g)
		if sent := p.Paint(g); len(sent) > 0 {
			t.Errorf("%s: sent %q for no change", env, sent)
		}
		drawSample(g, 12)
		if sent := p.Paint(g); len(sent) == 0 || len(sent) >= 100 {
			t.Errorf("%s: a move took %d bytes: %q", env, len(sent), sent)
		}
	}
}

func TestTheCellsBesideABlockThatGoesAreSentAgain(t *testing.T) {
	p, g := newTestPainter(t, xterm, Look{Theme: Mono})
	g.Text(0, 0, "ab▙▟cd", cell.Plain)
	p.Paint(g)
	g.Put(2, 0, 'x', cell.Plain)
	if sent := string(p.Paint(g)); !strings.HasSuffix(sent, "\x1b[1;2H\x1b[mbx▟") || len(p.Paint(g)) > 0 {
		t.Errorf("sent %q", sent)
	}
}

func TestAChangeOfInkCostsNothingInMonochrome(t *testing.T) {
	p, g := newTestPainter(t, vt100, Look{})
	g.Put(1, 1, 'x', cell.Red)
	p.Paint(g)
	g.Put(1, 1, 'x', cell.Blue)
	if sent := p.Paint(g); len(sent) > 0 {
		t.Errorf("sent %q", sent)
	}
}

func TestThemes(t *testing.T) {
	const black256, black8 = "48;5;16m", ";40m"
	for _, c := range []struct {
		env             string
		theme           Theme
		background, pen string
	}{
		{xterm, Colour, black256, "\x1b[38;5;220;48;5;25m"},
		{xterm, Green, black256, "\x1b[38;5;83;48;5;16m"},
		{xterm, Amber, black256, "\x1b[38;5;220;48;5;16m"},
		{xterm, Mono, "", ""},
		{xterm + " NO_COLOR=1", Colour, "", ""},
		{"TERM=xterm-16color", Colour, black8, "\x1b[93;44m"},
		{"TERM=linux", Colour, black8, "\x1b[33;44m"},
	} {
		p, g := newTestPainter(t, c.env, Look{Theme: c.theme})
		if first := string(p.Paint(g)); strings.Contains(first, c.background+strings.Repeat(" ", g.W)) != (c.background != "") {
			t.Errorf("%s, theme %d: it began with %.80q", c.env, c.theme, first)
		}
		g.Put(0, 0, 'x', cell.Yellow.On(cell.DarkBlue))
		if got, want := string(p.Paint(g)), "\x1b[1;1H\x1b[m"+c.pen+"x"; got != want {
			t.Errorf("%s, theme %d: got %q, want %q", c.env, c.theme, got, want)
		}
	}
}

// scribble draws a few runs of text in any style, some over the edges.
func scribble(g *cell.Grid, dice *rand.Rand) {
	for range dice.IntN(40) {
		style := cell.Style(dice.IntN(int(cell.Inks))) | []cell.Style{0, 0, cell.Bold, cell.Reverse, cell.Underline}[dice.IntN(5)]
		if dice.IntN(3) == 0 {
			style = style.On(cell.Style(dice.IntN(int(cell.Inks))))
		}
		text := strings.Repeat([]string{"a", "▒ ", "山", "é山x", " ", "▚█"}[dice.IntN(6)], 1+dice.IntN(40))
		g.Text(dice.IntN(g.W+4)-4, dice.IntN(g.H), text, style)
	}
}

// A user's theme may make any of the first 16 colours white, or black.
func TestEveryCellGetsItsOwnCharacterAndPenAndNoColourOfTheUsersTheme(t *testing.T) {
	for _, theme := range []Theme{Colour, Amber} {
		p, g := newTestPainter(t, xterm, Look{Theme: theme})
		screen, dice := vt.NewEmulator(g.W, g.H), rand.New(rand.NewPCG(1, 2))
		for picture := range 20 {
			scribble(g, dice)
			_, _ = screen.Write(p.Paint(g))
			for i, c := range g.Cells() {
				got, want := screen.CellAt(i%g.W, i/g.W), p.palette.show(c)
				has := func(a cell.Style) bool { return want.attributes&a != 0 }
				inked := want.char != ' ' || has(cell.Reverse)
				if c.Rune != 0 && (got.Content != g.Character(cell.Cell{Rune: want.char}) || min(want.ink, want.paper) < 16 ||
					fmt.Sprint(got.Style.Bg) != fmt.Sprint(want.paper) ||
					(got.Style.Attrs&uv.AttrReverse != 0) != has(cell.Reverse) || (got.Style.Underline != 0) != has(cell.Underline) ||
					inked && ((got.Style.Attrs&uv.AttrBold != 0) != has(cell.Bold) || fmt.Sprint(got.Style.Fg) != fmt.Sprint(want.ink))) {
					t.Fatalf("theme %d, picture %d, at %d,%d: got %+v, want %+v", theme, picture, i%g.W, i/g.W, got, want)
				}
			}
		}
	}
}

func TestBlinking(t *testing.T) {
	for _, c := range []struct {
		env                     string
		blink, clock, attribute bool
	}{{xterm, true, true, false}, {vt100, true, false, true}, {xterm, false, false, false}, {vt100, false, false, false}} {
		p, g := newTestPainter(t, c.env, Look{Blink: c.blink})
		drawSample(g, 10)
		attribute := strings.Contains(string(p.Paint(g)), "\x1b[5m")
		wait, _ := g.NextRedraw()
		g.Now += max(wait, time.Millisecond)
		if clock := len(p.Paint(g)) > 0; clock != c.clock || attribute != c.attribute {
			t.Errorf("%+v: by the clock %v, by attribute %v", c, clock, attribute)
		}
	}
}

// BenchmarkPaint times the painter alone, on two pictures by turns.
func BenchmarkPaint(b *testing.B) {
	scroll := func(g *cell.Grid, step int) {
		for y := range g.H {
			for x := (y + step) % 4 * 2; x < g.W; x += 8 {
				g.Text(x, y, "▒▒", []cell.Style{cell.Brown, cell.Grey}[x/24%2])
			}
		}
	}
	drawings := func(g *cell.Grid, step int) {
		for i := range g.W * g.H {
			n := (i + step*7) * 31
			g.Put(i%g.W, i/g.W, '▖'+rune(n%10), cell.Style(1+n%11).On(cell.Style(12+n/3%9)))
		}
	}
	move := func(g *cell.Grid, step int) { drawSample(g, 10+step) }
	for _, c := range []struct {
		name, env string
		w, h      int
		draw      func(g *cell.Grid, step int)
	}{
		{"a move", xterm, 80, 24, move}, {"a move in a big window", xterm, 200, 60, move}, {"a scroll", xterm, 80, 24, scroll},
		{"every cell of a big window", xterm, 200, 55, drawings},
		{"a move on a VT100", vt100, 80, 24, move}, {"a scroll on a VT100", vt100, 80, 24, scroll},
	} {
		b.Run(c.name, func(b *testing.B) {
			p, _ := newTestPainter(b, c.env, Look{})
			g := cell.NewGrid(c.w, c.h, p.profile.Charset)
			var pictures [2][]cell.Cell
			for step := range pictures {
				g.Reset(0)
				c.draw(g, step)
				pictures[step] = slices.Clone(g.Cells())
			}
			sent := 0
			for i := 0; b.Loop(); i++ {
				copy(g.Cells(), pictures[i%2])
				sent = len(p.Paint(g))
			}
			b.ReportMetric(float64(sent), "bytes")
		})
	}
}
