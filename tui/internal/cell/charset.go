package cell

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Charset is which characters a terminal can show.
type Charset uint8

// The charsets, richest first.
const (
	UTF8 Charset = iota
	// DEC is ASCII and the VT100's graphics.
	DEC
	ASCII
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

// nearest returns r, or the most like it that the charset has.
func (c Charset) nearest(r rune) rune {
	for c != UTF8 && r >= utf8.RuneSelf {
		if c == DEC && strings.ContainsRune(DECGraphics, r) {
			break
		}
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

// unsafe reports whether a terminal might take r for a command.
func unsafe(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}
