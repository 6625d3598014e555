package cell

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Charset is which characters a terminal can show.
type Charset uint8

// The charsets.
const (
	UTF8 Charset = iota
	// DEC is ASCII and the VT100's graphics.
	DEC
	ASCII
	// CJK is UTF-8 on a terminal that draws characters of ambiguous width wide, as
	// East Asian ones may. It lacks those, which most symbols are.
	CJK
)

// Glyph is a symbol, of one cell or more, in each Charset. An empty DEC form
// means the ASCII one. Line drawing needs no Glyph: a Grid converts it.
type Glyph struct{ UTF8, DEC, ASCII string }

// In returns the form for a charset.
func (g Glyph) In(c Charset) string {
	switch {
	case c == UTF8:
		return g.UTF8
	case c == DEC && g.DEC != "":
		return g.DEC
	}
	return g.ASCII
}

// Line returns the line-drawing character that joins the given neighbours.
func Line(up, right, down, left bool) rune {
	i := 0
	for bit, joined := range [...]bool{up, right, down, left} {
		if joined {
			i |= 1 << bit
		}
	}
	return [...]rune{'·', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'}[i]
}

// DECGraphics are the characters that the DEC charset has beyond ASCII.
const DECGraphics = "─│┌┐└┘├┤┬┴┼◆▒°±·≤≥π≠£"

// standIns maps a character to a plainer one, which may have a stand-in too.
var standIns = func() map[rune]rune {
	m := map[rune]rune{}
	for standIn, fancy := range map[rune]string{
		'─': "━═╌┄", '│': "┃║╎┆", '┌': "╭┏╔", '┐': "╮┓╗", '└': "╰┗╚", '┘': "╯┛╝",
		'├': "┣╠", '┤': "┫╣", '┬': "┳╦", '┴': "┻╩", '┼': "╋╬",
		'▒': "█▓▀▄▌▐■", '·': "•░", '◆': "♦◇",
		'-': "─–—", '|': "│", '+': "┌┐└┘├┤┬┴┼±", '#': "▒≠", '.': "·…", '%': "◆", '*': "●★",
		'<': "←◀◂‹≤", '>': "→▶▸›≥", '^': "↑▲", 'v': "↓▼", 'x': "×", '\'': "‘’", '"': "“”",
		'o': "°○ø", 'O': "Ø", 's': "ß", 'l': "ł", 'L': "Ł£", 'a': "æ", 'A': "Æ", 'n': "π",
	} {
		for _, r := range fancy {
			m[r] = standIn
		}
	}
	return m
}()

func (c Charset) has(r rune) bool {
	switch {
	case r < utf8.RuneSelf || c == UTF8:
		return true
	case c == CJK:
		_, symbol := standIns[r]
		return !symbol && width.LookupRune(r).Kind() != width.EastAsianAmbiguous
	}
	return c == DEC && strings.ContainsRune(DECGraphics, r)
}

// hasAll reports whether the charset has every rune of a character.
func (c Charset) hasAll(char string) bool {
	return c == UTF8 || !strings.ContainsFunc(char, func(r rune) bool { return !c.has(r) })
}

// nearest returns r, or the most like it that the charset has.
func (c Charset) nearest(r rune) rune {
	for !c.has(r) {
		if standIn, ok := standIns[r]; ok {
			r = standIn
		} else if base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r))); base < utf8.RuneSelf {
			r = base
		} else {
			r = '?'
		}
	}
	return r
}
