package wanderer

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/schloorp/schloorp/sim"
)

// NewScreen returns an empty, untitled screen. The name is for messages.
func NewScreen(name string) Screen {
	s := Screen{name: name}
	for y := range int32(Height) {
		for x := range int32(Width) {
			s.SetTile(sim.Point{X: x, Y: y}, Blank)
		}
	}
	return s
}

// SetTile places a tile or lettering, and reports whether it could: p must be on
// the board and the character printable ASCII, as the classic game counts bytes.
// Placing a start moves it. A Blank in the last column is written as Filler, so
// that text editors don't trim the line.
func (s *Screen) SetTile(p sim.Point, tile rune) bool {
	return tile >= ' ' && tile <= '~' && s.CopyTile(p, tile)
}

// CopyTile is SetTile for a character that came from a screen, and so may be
// lettering of any alphabet.
func (s *Screen) CopyTile(p sim.Point, tile rune) bool {
	if !inside(p) || !unicode.IsPrint(tile) {
		return false
	}
	if tile == Player || tile == Partner {
		for _, old := range s.find(tile) {
			s.SetTile(old.point(), Blank)
		}
	}
	if tile == Blank && p.X == Width-1 {
		tile = Filler
	}
	s.rows[p.Y][p.X] = tile
	return true
}

// SetTitle names the screen, or with an empty title leaves it untitled.
func (s *Screen) SetTitle(title string) error {
	switch title = sim.CleanText(title, len(title)); {
	case title == s.Title():
	case len(title) > MaxTitleBytes:
		return fmt.Errorf("a title can be %d characters long at most", MaxTitleBytes)
	default:
		s.title = title
	}
	return nil
}

// SetMoveLimit sets the limit, or with 0 removes it.
func (s *Screen) SetMoveLimit(limit int) error {
	switch {
	case limit < 0 || limit > maxMoveLimit:
		return fmt.Errorf("a move limit is from 1 to %d, or 0 for none", maxMoveLimit)
	case limit == s.MoveLimit():
	case limit == 0:
		s.limit = ""
	default:
		s.limit = strconv.Itoa(limit)
	}
	return nil
}

// SetHint sets the line of advice, or with an empty one removes it.
func (s *Screen) SetHint(hint string) error {
	switch hint = sim.CleanText(hint, len(hint)); {
	case hint == s.Hint():
	case len(hint) > maxShownBytes:
		return fmt.Errorf("a hint can be %d characters long at most", maxShownBytes)
	default:
		_, after, _ := strings.Cut(s.rest, "\n")
		if s.rest = hint + "\n" + after; s.rest == "\n" {
			s.rest = ""
		}
	}
	return nil
}

// File returns the screen to be saved or played. If nothing has changed, that is
// the file as it was read. Otherwise it is in the classic game's layout, with
// full rows and LF line ends; so of a file that was in that layout already, only
// the edited bytes differ.
func (s *Screen) File() sim.Level {
	file := sim.Level{Name: s.name, Text: s.source}
	if read, err := Parse(file); s.source != "" && err == nil && read.content == s.content {
		return file
	}
	file.Text = s.text()
	if !utf8.ValidString(s.source) && !strings.Contains(s.source, "\x00") {
		// It was read as Latin-1, and stays so unless the new title can't.
		if latin, err := charmap.Windows1252.NewEncoder().String(file.Text); err == nil && !utf8.ValidString(latin) {
			file.Text = latin
		}
	}
	return file
}

func (c *content) text() string {
	var b strings.Builder
	for y := range c.rows {
		b.WriteString(string(c.rows[y][:]) + "\n")
	}
	if c.title == "" {
		b.WriteString(strings.Repeat("#", Width))
	}
	b.WriteString(c.title + "\n")
	switch {
	case c.limit != "":
		b.WriteString(c.limit + "\n")
	case strings.TrimSpace(c.rest) != "":
		b.WriteString("0\n")
	case c.rest != "":
		b.WriteString("\n")
	}
	b.WriteString(c.rest)
	return b.String()
}
