package wanderer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/schloorp/schloorp/sim"
)

// cleanRows has an empty row, short rows, and runs of spaces that reach tab stops.
func cleanRows() []string {
	rows := make([]string, Height)
	copy(rows, []string{"########", "#@      *       O", "", "        X       :", strings.Repeat("=", Width)})
	for y := range rows {
		rows[y] = fmt.Sprintf("%-*s", Width, rows[y])
	}
	return rows
}

func cleanBoard() string { return strings.Join(cleanRows(), "\n") + "\n" }

func TestFilesAsPeopleHaveThemGiveTheSameGame(t *testing.T) {
	clean := cleanBoard() + "Café\n99\n"
	trimmed := regexp.MustCompile(" +\n").ReplaceAllString(clean, "\n")
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		return text
	}
	for name, text := range map[string]string{
		"clean":                  clean,
		"CRLF":                   crlf,
		"CR":                     strings.ReplaceAll(clean, "\n", "\r"),
		"a BOM":                  "\ufeff" + clean,
		"UTF-16":                 utf16(unicode.LittleEndian),
		"UTF-16, big-endian":     utf16(unicode.BigEndian),
		"trailing spaces gone":   trimmed,
		"trailing spaces added":  strings.ReplaceAll(clean, "\n", "   \n"),
		"tabs":                   regexp.MustCompile(" {6,8}").ReplaceAllString(trimmed, "\t"),
		"no-break spaces":        strings.ReplaceAll(clean, " ", "\u00a0"),
		"no last newline":        strings.TrimSuffix(clean, "\n"),
		"blank lines at the end": clean + "\n\n \n\n",
		"Ctrl-Z padding":         crlf + strings.Repeat("\x1a", 77),
		"a Latin-1 title":        strings.ReplaceAll(clean, "é", "\xe9"),
	} {
		t.Run(name, func(t *testing.T) {
			file := sim.Level{Name: "mine", Text: text}
			g := gameOf(t, file)
			s, _ := g.Screen(1)
			equal(t, "board", strings.Join(g.Rows(), "\n")+"\n", cleanBoard())
			equal(t, "title", s.Title(), "Café")
			equal(t, "moves left", g.Standing().MovesLeft, 99)
			equal(t, "problems", len(check(file)), 0)
			equal(t, "recognized", recognizes(file), true)
			equal(t, "saved unedited", s.File().Text, text)
		})
	}
}

func TestTheLinesAfterTheBoardAreOptional(t *testing.T) {
	for name, text := range map[string]string{
		"no title line":         cleanBoard(),
		"nor the empty rows":    strings.TrimRight(cleanBoard(), " \n"),
		"a title of rock":       cleanBoard() + strings.Repeat("#", Width) + "\n",
		"of soft rock, limit 0": cleanBoard() + "==#==\n0\n",
	} {
		g := gameOf(t, sim.Level{Text: text})
		s, _ := g.Screen(1)
		equal(t, name+": board", strings.Join(g.Rows(), "\n")+"\n", cleanBoard())
		equal(t, name+": title", s.Title(), "")
		equal(t, name+": moves left", g.Standing().MovesLeft, unlimited)
	}
}

func TestAPackGoesByTheNumbersInItsNames(t *testing.T) {
	for name, want := range map[string]int{"screen.7": 7, "SCREEN.7": 7, "screen.07": 7, "screen.7.txt": 7, "Screen.10.TXT": 10} {
		if n, ok := order(name); !ok || n != want {
			t.Errorf("%s is number %d (%t), want %d", name, n, ok, want)
		}
	}
	for _, name := range []string{"credits", "screen", "screen.", "screen.7~", "screen.7.bak", "screen.-1", "._screen.7", "solution.7"} {
		if _, ok := order(name); ok {
			t.Errorf("%s is taken for a screen", name)
		}
	}
}

func TestAWrongFileIsRefusedWithItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ text, says string }{
		{"", "f: no start"},
		{"X*\n", "f: no start"},
		{"@X\n\n  @\n", "f:3:3: a second @: there is one already at line 1, column 1"},
		{"@X&\n&\n", "f:2:1: a second &"},
		{"@X\n" + strings.Repeat(" ", Width) + "*\n", "f:2:41: the tile '*' is past column 40"},
		{cleanBoard() + "Title\nlots\n", `f:18: the move limit "lots" is not a number`},
		{cleanBoard() + "Title\n-5\n", `f:18: the move limit "-5"`},
		{cleanBoard() + "Title\n1000000000\n", `f:18: the move limit "1000000000"`},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "f: this is not a text file"},
		{"@X\x1b[2J\n", "f:1:3: the control character U+001B"},
		{"@X" + strings.Repeat("\n", MaxFileBytes-1), "f: the file is over 64 KB"},
	} {
		file := sim.Level{Name: "f", Text: c.text}
		_, err := Rules().New(sim.Setup{Levels: []sim.Level{file}})
		if err == nil || !strings.HasPrefix(err.Error(), c.says) {
			t.Errorf("playing: got %v, want %q", err, c.says)
		}
		if p := check(file); len(p) == 0 || !strings.HasPrefix(p[0].Error(), c.says) {
			t.Errorf("checking: got %v, want %q", p, c.says)
		}
	}
}

func TestAnOddScreenPlaysWithAWarning(t *testing.T) {
	for text, says := range map[string]string{
		"@":                            "f: warning: no exit",
		"@XSS+":                        "f: warning: cages (1) and small monsters (2) don't match",
		"@XT":                          "f:1:3: warning: a teleport with no arrival",
		"@XAA":                         "f:1:4: warning: of 2 arrivals",
		"@XMM":                         "f:1:4: warning: of 2 big monsters",
		"@X\n *o0é":                    `f:2:3: warning: "o0é" is taken for lettering`,
		cleanBoard() + "500":           "f:17: warning: 500 is taken for the title",
		cleanBoard() + "T\n0\nhint\nx": "f:20: warning: everything after line 19 is ignored",
	} {
		file := sim.Level{Name: "f", Text: text}
		gameOf(t, file)
		if p := check(file); len(p) != 1 || !strings.HasPrefix(p[0].Error(), says) {
			t.Errorf("got %v, want %q", p, says)
		}
	}
}

func TestTitlesAndHintsLoseTheirControlCodes(t *testing.T) {
	s, _ := gameOf(t, sim.Level{Text: cleanBoard() + "a\x1b[2Jb\n0\nc\ad"}).Screen(1)
	if shown := s.Title() + s.Hint(); strings.ContainsAny(shown, "\x1b\a") || !strings.HasSuffix(shown, "d") {
		t.Errorf("shown as %q", shown)
	}
}

// FuzzScreen holds check to its word: what it passes can be played, by one or
// two, and undone to the start; what it fails is refused.
func FuzzScreen(f *testing.F) {
	for _, file := range goldenScreens(f) {
		f.Add(file.Text, "lljjLLJJhk.,slllljjjjuHHKK")
	}
	f.Add("S#\n#@T~O\nAMB\\>+&\n^X", "ll.jhsK")
	f.Add("\xff\xfe@\x00\t\x00X\x00\r\x00\n\x00", "llll")
	f.Fuzz(func(t *testing.T, text, keys string) {
		file := sim.Level{Name: "f", Text: text}
		valid := !slices.ContainsFunc(check(file), func(p sim.Problem) bool { return !p.Warning })
		game, err := Rules().New(sim.Setup{Levels: []sim.Level{file}})
		if valid != (err == nil) {
			t.Fatalf("check passes it: %t, but a game says: %v", valid, err)
		}
		if valid {
			playAndUndo(t, game.(*Game).clone(), keys, false)
			playAndUndo(t, game.(*Game), keys, true)
		}
	})
}

func playAndUndo(t *testing.T, g *Game, keys string, two bool) {
	const known = "hjkl.HJKL,su"
	press(g, "_", two)
	start := g.Rows()
	for _, key := range []byte(keys[:min(len(keys), 100)]) {
		if !strings.Contains(known, string(key)) {
			key = known[int(key)%len(known)]
		}
		if two || !strings.ContainsRune("HJKL,", rune(key)) {
			press(g, string(key), two)
		}
	}
	if g.now.outcome == sim.Won {
		return
	}
	press(g, strings.Repeat("u", g.Standing().Turns), two)
	if !slices.Equal(g.Rows(), start) {
		t.Errorf("undoing everything leaves %q", g.Rows())
	}
}
